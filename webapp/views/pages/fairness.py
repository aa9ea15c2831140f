"""The commitments in force, the player's phrase, and the proof of each retired shoe."""

import re

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from webapp.player import shoes
from webapp.player.records import Change
from webapp.player.state import CASINO_TABLE, Player
from webapp.store import history
from webapp.views.forms import fields, paging
from webapp.views.presenters.fairness import in_force, proof
from webapp.views.presenters.links import link
from webapp.views.web import current, posting
from webapp.views.web.rendering import render

blueprint = Blueprint("fairness", __name__)

_PAGE = 10


@blueprint.get("/fairness")
def show(alert: str = "") -> str:
    player = current.player()
    newest = history.shoes(current.database(), current.owner(), _PAGE + 1, paging.before(request.args))
    retired, older = paging.page_of(newest, _PAGE)
    casino = player.tables[CASINO_TABLE]
    return render(
        "fairness/index.html",
        alert,
        token=player.tokens["phrase"].value,
        phrase=request.form.get("phrase", player.phrase),
        in_force=in_force(player),
        retire_token=player.tokens[CASINO_TABLE].value if casino.shoe else "",
        shoe_has_other_phrase=casino.shoe is not None and casino.shoe.phrase != player.phrase,
        phrase_is_spent=bool(player.phrase) and not any(state.phrase_came_later for state in player.tables.values()),
        at=current.came_from(),
        mid_round=casino.game.phase.is_open,
        proofs=[proof(shoe) for _, shoe in retired],
        older=older,
    )


@blueprint.post("/fairness")
def post() -> ResponseReturnValue:
    def set_phrase(player: Player) -> Change:
        if "phrase" not in request.form:
            raise fields.BadInput("That form had no phrase field, so nothing was changed.")
        phrase = fields.phrase(request.form["phrase"])
        return shoes.set_phrase(player, phrase, current.sessions().knows_phrase(current.session(), phrase))

    def retire(player: Player) -> Change:
        return shoes.retire_early(player, CASINO_TABLE, current.now())

    if request.form.get("do") == "retire":
        return posting.submit(CASINO_TABLE, retire, link("fairness.show", done="retire"), show)
    done = "phrase" if request.form.get("phrase", "").strip() else "phrase-cleared"
    return posting.submit("phrase", set_phrase, link("fairness.show", done=done), show)


@blueprint.get("/fairness/<commitment>")
def shoe(commitment: str) -> str:
    player = current.known_player()
    if player is None or not re.fullmatch("[0-9a-f]{64}", commitment):
        abort(404)
    for _, retired in history.shoes(current.database(), current.owner(), 1, commitment=commitment):
        return render("fairness/shoe.html", proof=proof(retired))
    if all(state.commitment != commitment for state in player.tables.values()):
        abort(404)
    return render("fairness/shoe.html", proof=None, commitment=commitment)
