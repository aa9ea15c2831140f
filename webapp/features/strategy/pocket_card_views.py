"""A strategy card to print, for any of Casino's rules."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from webapp.components.assumptions import assumptions
from webapp.components.rule_selects import rule_selects
from webapp.components.signals import FACE_UP
from webapp.computed import chart
from webapp.features.strategy.pocket_card import blocks
from webapp.features.strategy.text import LETTERS, MEANINGS
from webapp.forms import fields
from webapp.forms.rules import read_casino, typed_shorthand
from webapp.rules.penetration import off_the_top
from webapp.text import names
from webapp.web import current
from webapp.web.navigation import navigation
from webapp.web.rendering import render

blueprint = Blueprint("pocket_card", __name__)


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
        blocks=blocks(whole),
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
    return render("strategy/pocket_card.html", alert, selects=selects, shorthand=shorthand, **card)
