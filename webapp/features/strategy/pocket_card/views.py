"""A strategy card to print, for any of Casino's rules."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from webapp.components.assumptions import assumptions
from webapp.components.rule_selects import rule_selects
from webapp.computed import chart
from webapp.features.strategy.pocket_card.display import CardView, card_view
from webapp.features.strategy.text import LETTERS
from webapp.forms import fields
from webapp.forms.rules import read_casino, typed_shorthand
from webapp.player.state import CASINO_TABLE
from webapp.rules import CASINO
from webapp.rules.penetration import off_the_top
from webapp.web import current
from webapp.web.navigation import navigation
from webapp.web.rendering import render

blueprint = Blueprint("pocket_card", __name__)


@blueprint.get("/pocket-card")
def show() -> ResponseReturnValue:
    try:
        rules = read_casino(request.args)
    except fields.BadInput as error:
        return _page(None, str(error)), 400
    return _page(card_view(rules, chart(rules)))


def _page(card: CardView | None, alert: str = "") -> str:
    player = current.player_if_any()
    own_rules = player.tables[CASINO_TABLE].game.rules if player else CASINO
    return render(
        "strategy/pocket_card.html",
        alert,
        card=card,
        letters=LETTERS,
        is_for_own_rules=card is not None and off_the_top(card.rules) == off_the_top(own_rules),
        selects=rule_selects(request.args),
        shorthand=typed_shorthand(request.args),
        own_card=navigation(player, current.table())["pocket_card"],
        assumed=assumptions() if card else [],
    )
