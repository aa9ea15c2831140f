"""The commitments in force, the player's phrase, and the proof of each retired shoe."""

import re
import shlex

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from webapp.player import shoes
from webapp.player.records import Change, RetiredShoe
from webapp.player.state import CASINO_TABLE, Player
from webapp.rules.notation import write_cards
from webapp.rules.shuffle import commitment
from webapp.store import history
from webapp.views import paging, typed, visit
from webapp.views.templating import link, render

blueprint = Blueprint("fairness", __name__)

_PAGE = 10


@blueprint.get("/fairness")
def show(alert: str = "") -> str:
    player = visit.player()
    retired, older = paging.page_of(history.shoes(visit.database(), visit.owner(), _PAGE + 1, paging.before()), _PAGE)
    in_force = [
        {
            "table": table,
            "in_play": seat.commitment if seat.shoe else "",
            "next": commitment(seat.next_seed),
            "phrase_came_later": seat.phrase_came_later,
        }
        for table, seat in player.seats.items()
    ]
    casino = player.seats[CASINO_TABLE]
    return render(
        "fairness.html",
        alert,
        token=player.tokens["phrase"].value,
        phrase=request.form.get("phrase", player.phrase),
        in_force=in_force,
        retire_token=player.tokens[CASINO_TABLE].value if casino.shoe else "",
        mid_round=casino.game.phase.is_open,
        proofs=[_proof(shoe) for _, shoe in retired],
        older=older,
    )


@blueprint.post("/fairness")
def post() -> ResponseReturnValue:
    def set_phrase(player: Player) -> Change:
        if "phrase" not in request.form:
            raise typed.BadInput("That form had no phrase field, so nothing was changed.")
        return shoes.set_phrase(player, typed.phrase(request.form["phrase"]))

    def retire(player: Player) -> Change:
        return shoes.retire_early(player, CASINO_TABLE, visit.now())

    if request.form.get("do") == "retire":
        return visit.submit(CASINO_TABLE, retire, link("fairness.show", done="retire"), show)
    return visit.submit("phrase", set_phrase, link("fairness.show", done="phrase"), show)


@blueprint.get("/fairness/<promise>")
def shoe(promise: str) -> str:
    player = visit.session().player()
    if player is None or not re.fullmatch("[0-9a-f]{64}", promise):
        abort(404)
    for _, retired in history.shoes(visit.database(), visit.owner(), 1, commitment=promise):
        return render("shoe.html", proof=_proof(retired))
    if all(seat.commitment != promise for seat in player.seats.values()):
        abort(404)
    return render("shoe.html", promise=promise)


def _proof(shoe: RetiredShoe) -> dict[str, object]:
    order, dealt = shoe.order, len(shoe.dealt)
    phrase = f" --phrase={shlex.quote(shoe.phrase)}" if shoe.phrase else ""
    return {
        "shoe": shoe,
        "matches": order[:dealt] == shoe.dealt,
        "dealt": write_cards(shoe.dealt),
        "order": write_cards(order[:dealt]),
        "rest": write_cards(order[dealt:]),
        "command": f"blackjack verify --seed {shoe.seed} --commitment {shoe.commitment} --decks {shoe.decks}{phrase}",
    }
