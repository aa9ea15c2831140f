"""The Casino table's rules."""

from contextlib import suppress

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import TooManyRequests

from webapp.odds.chart import chart
from webapp.player import casino
from webapp.player.records import Change
from webapp.player.state import CASINO_TABLE, Player
from webapp.views.forms import fields
from webapp.views.forms.rules import PRESETS, read_rules
from webapp.views.presenters.links import link
from webapp.views.presenters.rules import rules_view
from webapp.views.web import computing, current, posting
from webapp.views.web.rendering import render

blueprint = Blueprint("rules", __name__)


@blueprint.get("/rules")
def show(alert: str = "") -> str:
    player = current.player()
    game, edge = player.tables[CASINO_TABLE].game, None
    with suppress(TooManyRequests):
        edge = computing.result_of(chart, game.rules).edge
    view, token = rules_view(game.rules, edge, request.form), player.tokens["rules"].value
    return render("settings/rules.html", alert, CASINO_TABLE, view=view, token=token, mid_round=game.phase.is_open)


@blueprint.post("/rules")
def change() -> ResponseReturnValue:
    def act(player: Player) -> Change:
        if "preset" in request.form:
            _, chosen = PRESETS[fields.choice(request.form["preset"], "The preset", PRESETS)]
        else:
            chosen = read_rules(request.form, player.tables[CASINO_TABLE].game.rules)
        return casino.change_rules(player, chosen, current.now())

    return posting.submit("rules", act, link("rules.show", done="rules"), show)
