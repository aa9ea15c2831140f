"""A game's sheet. Its query is the simulator's, and an optional `name`."""

from flask import Blueprint, request

from webapp.coach.index_sets import indices_for
from webapp.features.planner.sheet.display import MOST_PLAYS, sheet
from webapp.features.planner.simulator.display import address
from webapp.forms.counts import indices_text
from webapp.forms.inquiries import read_inquiry
from webapp.forms.rules import limits_in
from webapp.text.names import MOVE_WORDS
from webapp.web import current
from webapp.web.rendering import render

blueprint = Blueprint("game_sheet", __name__)

_LONGEST_NAME = 100


@blueprint.get("/game-sheet")
def show() -> str:
    inquiry = read_inquiry(request.args)
    game = inquiry.game
    if not request.args.get("indices", "").strip() and (player := current.player_if_any()):
        game = game._replace(indices=indices_for(player.index_sets, game.rules, game.setup.system))
    name = " ".join(request.args.get("name", "").split())
    return render(
        "planner/game_sheet.html",
        name=name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME] + "…",
        game=game,
        inquiry=inquiry,
        has_limits=bool(limits_in(request.args)),
        sheet=sheet(inquiry._replace(game=game)),
        most_plays=MOST_PLAYS,
        move_names=MOVE_WORDS,
        simulator=address(request.args, indices=indices_text(game.indices)),
    )
