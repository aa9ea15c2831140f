"""A strategy card to print, for any of Casino's rules."""

from collections.abc import Sequence
from itertools import groupby

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from webapp.components.assumptions import assumptions
from webapp.components.rule_selects import rule_selects
from webapp.components.signals import FACE_UP
from webapp.computed import chart
from webapp.features.strategy.text import LETTERS, MEANINGS
from webapp.forms import fields
from webapp.forms.rules import read_casino, typed_shorthand
from webapp.odds.cells import UP_CARDS, Cell, Row
from webapp.odds.strategy import Chart
from webapp.rules.penetration import off_the_top
from webapp.text import names
from webapp.text.i18n import plazy
from webapp.web import current
from webapp.web.navigation import navigation
from webapp.web.rendering import render

blueprint = Blueprint("pocket_card", __name__)

_BLOCKS = {"hard": plazy("hands", "Hard"), "soft": plazy("hands", "Soft"), "pair": plazy("hands", "Pairs")}


@blueprint.get("/pocket-card")
def show() -> ResponseReturnValue:
    try:
        rules = read_casino(request.args)
    except fields.BadInput as error:
        return _page(str(error)), 400
    whole = chart(rules)
    used = {advice.play for advice in whole.cells.values()}
    return _page(
        rules=rules,
        decks=names.decks(rules.decks),
        blocks={_BLOCKS[kind]: _merged(whole, list(rows)) for kind, rows in groupby(whole.rows, lambda row: row.kind)},
        letters=LETTERS,
        legend={play: meaning for play, meaning in MEANINGS.items() if play in used},
        signals={key: signal for key, signal in FACE_UP.items() if key != "surrender" or rules.surrender},
        edge=whole.long_run.edge(rules),
        is_for_own_rules=off_the_top(rules) == off_the_top(current.casino_rules()),
        own_card=navigation(current.player_if_any(), current.table())["pocket_card"],
        assumed=assumptions(),
    )


def _page(alert: str = "", **card: object) -> str:
    selects, shorthand = rule_selects(request.args), typed_shorthand(request.args)
    return render("strategy/pocket_card.html", alert, current.table(), selects=selects, shorthand=shorthand, **card)


def _merged(whole: Chart, rows: Sequence[Row]) -> list[tuple[str, tuple[str, ...]]]:
    """Merge neighbouring rows that have the same plays, into a heading and a play for each up card."""

    def plays_of(row: Row) -> tuple[str, ...]:
        return tuple(whole.cells[Cell(row, up)].play for up in UP_CARDS)

    runs = [(plays, list(run)) for plays, run in groupby(rows, plays_of)]
    return [(_heading(run, is_last=run[-1] == rows[-1]), plays) for plays, run in runs]


def _heading(rows: Sequence[Row], is_last: bool) -> str:
    """Label merged rows: "13–14", or "2,2–3,3". The last totals, "17+", also stand for 21."""
    first, last = names.row_heading(rows[0]), names.row_heading(rows[-1])
    if is_last and rows[0].kind != "pair":
        return f"{first}+"
    return first if len(rows) == 1 else f"{first}–{last}"
