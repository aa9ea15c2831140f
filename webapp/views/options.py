"""The Casino table's rules, and the player's settings for the coach."""

from contextlib import suppress

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import TooManyRequests

from webapp.odds.chart import chart
from webapp.player import casino, preferences
from webapp.player.records import Change
from webapp.player.state import CASINO_TABLE, Coach, CountMode, Player
from webapp.rules.tables import cut_card
from webapp.training.counting import SYSTEMS
from webapp.views import rates, typed, visit
from webapp.views.rule_fields import FIELDS, PRESETS, as_typed, read_rules
from webapp.views.templating import link, render

blueprint = Blueprint("options", __name__)


@blueprint.get("/rules")
def rules(alert: str = "") -> str:
    player = visit.player()
    game, edge = player.seats[CASINO_TABLE].game, None
    with suppress(TooManyRequests):
        edge = rates.rationed(chart, game.rules).edge
    return render(
        "rules.html",
        alert,
        table=CASINO_TABLE,
        token=player.tokens["rules"].value,
        rules=game.rules,
        edge=edge,
        cut=cut_card(game.rules),
        mid_round=game.phase.is_open,
        presets=PRESETS,
        fields=FIELDS,
        chosen=as_typed(request.form, game.rules),
    )


@blueprint.post("/rules")
def change_rules() -> ResponseReturnValue:
    def act(player: Player) -> Change:
        if "preset" in request.form:
            _, chosen = PRESETS[typed.choice(request.form["preset"], "The preset", PRESETS)]
        else:
            chosen = read_rules(request.form, player.seats[CASINO_TABLE].game.rules)
        return casino.change_rules(player, chosen, visit.now())

    return visit.submit("rules", act, link("options.rules", done="rules"), rules)


@blueprint.get("/settings")
def settings(alert: str = "") -> str:
    player = visit.player()
    saved = {
        "coach": player.coach,
        "count": player.count_mode,
        "system": player.system,
        "shortcuts": "on" if player.shortcuts else "off",
    }
    chosen = {name: request.form.get(name, value) for name, value in saved.items()}
    return render("settings.html", alert, token=player.tokens["coach"].value, chosen=chosen, systems=SYSTEMS)


@blueprint.post("/settings")
def change_settings() -> ResponseReturnValue:
    def act(player: Player) -> Change:
        return preferences.set_help(
            player,
            coach=typed.choice(request.form.get("coach"), "The coach", tuple(Coach)),
            count_mode=typed.choice(request.form.get("count"), "The count", tuple(CountMode)),
            system=typed.choice(request.form.get("system"), "The counting system", SYSTEMS),
            shortcuts=typed.choice(request.form.get("shortcuts"), "Shortcut keys", ("on", "off")) == "on",
        )

    return visit.submit("coach", act, link("options.settings", done="coach"), settings)
