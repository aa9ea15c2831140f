"""The three tables."""

from functools import partial

from flask import Blueprint, abort, current_app, redirect, request
from flask.typing import ResponseReturnValue

from webapp.player import casino, play
from webapp.player.records import Change
from webapp.player.state import CASINO_TABLE, TABLES, Player
from webapp.rules import IllegalMove, Move
from webapp.views import typed, visit
from webapp.views.table_page import table_page
from webapp.views.templating import link, render

blueprint = Blueprint("tables", __name__)

_CONFIRMED = ("tally", "buy-in", "start-over")


@blueprint.get("/")
def home() -> ResponseReturnValue:
    player = visit.session().player()
    return redirect(link("tables.show", table=player.last_table if player else "classic"))


@blueprint.get("/how-to-play")
def how_to_play() -> str:
    return render("how_to_play.html")


@blueprint.get("/play/<table>")
def show(table: str) -> str:
    return table_page(_known(table))


@blueprint.post("/play/<table>")
def post(table: str) -> ResponseReturnValue:
    wish = request.form.get("do")
    then = link("tables.show", table=_known(table), done=wish if wish in _CONFIRMED else None)
    return visit.submit(table, partial(_other if wish else _move, table), then, partial(table_page, table))


def _move(table: str, player: Player) -> Change:
    move, game = typed.choice(request.form.get("move"), "The move", tuple(Move)), player.seats[table].game
    if objection := game.objection(move):
        raise IllegalMove(objection)
    bet = typed.bet(request.form.get("bet", "")) if move is Move.DEAL and game.rules.betting else None
    return play.play(player, table, move, bet, current_app.config["STACKED_CARDS"], visit.now())


def _other(table: str, player: Player) -> Change:
    starting_chips, now = current_app.config["STARTING_CHIPS"], visit.now()
    offered = ("hint", "buy-in", "start-over", "count") if table == CASINO_TABLE else ("hint", "tally")
    match typed.choice(request.form["do"], "The request", offered):
        case "hint":
            return play.hint(player, table)
        case "tally":
            return play.reset_tally(player, table)
        case "buy-in":
            return casino.buy_in(player, starting_chips, now)
        case "start-over":
            return casino.start_over(player, starting_chips, now)
        case _:
            return casino.answer_count(
                player, typed.whole_number(request.form.get("count", ""), "The count", -999, 999), now
            )


def _known(table: str) -> str:
    return table if table in TABLES else abort(404)
