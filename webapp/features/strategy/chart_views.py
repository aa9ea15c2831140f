"""The strategy chart, the house edge and the index plays, for any table and rules."""

from functools import partial

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from webapp.coach.syllabus import INDEX_PLAYS
from webapp.components.assumptions import assumptions
from webapp.components.calculator_link import calculator_link
from webapp.components.chart_grid import grid
from webapp.components.house_edge import edge_of
from webapp.components.rule_selects import rule_selects
from webapp.computed import chart, index_plays
from webapp.counting.systems import SYSTEMS
from webapp.features.strategy.text import LETTERS
from webapp.felt.side_bets import side_bet_views
from webapp.forms import fields
from webapp.forms.rules import as_query, read_table, typed_shorthand
from webapp.odds.cells import Cell
from webapp.odds.strategy import Chart
from webapp.player.state import CASINO_TABLE
from webapp.rules import Deck, Rules
from webapp.rules.penetration import as_played, with_a_cut_card
from webapp.text.i18n import _
from webapp.text.names import MOVE_WORDS, SYSTEMS, TABLES, short_cell_name
from webapp.web import current
from webapp.web.links import Tab, link
from webapp.web.navigation import navigation
from webapp.web.rendering import render

blueprint = Blueprint("strategy", __name__)


@blueprint.get("/strategy")
def show() -> ResponseReturnValue:
    try:
        table, rules = read_table(request.args)
        wanted = request.args.get("system") if table == CASINO_TABLE else None
        system = fields.choice(wanted, _("Balanced system for index plays"), SYSTEMS) if wanted else None
    except fields.BadInput as error:
        return _page(CASINO_TABLE, alert=str(error)), 400
    whole, query = chart(rules), as_query(table, rules)
    plays = index_plays(with_a_cut_card(rules), SYSTEMS[system].tags) if system else ()
    named = [(short_cell_name(play.cell), play) for play in plays]
    return _page(
        table,
        system,
        link("strategy.show", **query, system=system),
        rules=rules,
        edge=edge_of(whole, rules),
        assumed=assumptions() if table == CASINO_TABLE else [],
        pocket_card=link("pocket_card.show", **query, at=table),
        blocks=grid(rules, whole.rows, partial(_square, table, rules, whole)),
        letters=LETTERS,
        side_bets=side_bet_views(Deck.of(rules.decks, rules.game).order) if rules.betting else [],
        systems=[
            Tab(str(SYSTEMS[key]), link("strategy.show", system=key, _anchor="indices", **query), key == system)
            for key in SYSTEMS
        ],
        system_names=SYSTEMS,
        move_names=MOVE_WORDS,
        drilled=named[:INDEX_PLAYS],
        undrilled=named[INDEX_PLAYS:],
        is_for_own_rules=as_played(rules) == as_played(current.casino_rules()),
    )


def _square(table: str, rules: Rules, whole: Chart, cell: Cell) -> tuple[Cell, str, str]:
    """A cell of the chart, with its play and its address in the calculator."""
    advice = whole.cells[cell]
    unsplit = advice.typical.is_pair and cell.row.kind != "pair" and rules.split_hands > 1
    return cell, advice.play, calculator_link(table, rules, advice.typical, cell.up, unsplit=unsplit)


def _page(table: str, system: str | None = None, here: str = "", alert: str = "", **answer: object) -> str:
    """Draw the page. The open tab links to `here`, and the others to the player's own rules."""
    player = current.player_if_any()
    hrefs = {key: navigation(player, key)["strategy"] for key in TABLES} | ({table: here} if here else {})
    return render(
        "strategy/strategy.html",
        alert,
        table,
        tabs=[Tab(str(name), hrefs[key], key == table) for key, name in TABLES.items()],
        selects=rule_selects(request.args) if table == CASINO_TABLE else None,
        shorthand=typed_shorthand(request.args),
        system=system,
        **answer,
    )
