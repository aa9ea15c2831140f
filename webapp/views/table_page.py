"""Everything on a table's page, drawn from what the player may see."""

import math
from typing import NamedTuple

from flask import current_app, request

from webapp.player.casino import buy_in_amount, count_is_asked
from webapp.player.state import Coach, CountMode, Player, Seat
from webapp.rules import Chips, Move, chips
from webapp.rules.sight import Sight, see
from webapp.rules.tables import MIN_BET, cut_card
from webapp.training.counting import SYSTEMS
from webapp.training.verdicts import options
from webapp.training.words import signed
from webapp.views import coaching, typed, visit
from webapp.views.scene import scene
from webapp.views.templating import render

_CHIPS = (5, 10, 25, 100, 500)
_FIRST_BET = chips(10)


class ShoeGauge(NamedTuple):
    size: int
    discarded: int
    left: int
    cut: int
    news: str


def table_page(table: str, alert: str = "") -> str:
    player = visit.player()
    seat = player.seats[table]
    sight = see(seat.game)
    # A page that only repeats the table, with a refusal or another bet, deals no cards again.
    last = None if alert or "bet" in request.args else seat.last_move
    graded = seat.decisions[-1] if seat.decisions and player.coach is not Coach.OFF else None
    shows_values = sight.phase.is_open and (seat.hinted or player.coach is Coach.BEFORE)
    return render(
        "table.html",
        alert,
        table=table,
        token=player.tokens[table].value,
        scene=scene(sight, last),
        is_open=sight.phase.is_open,
        can_deal=Move.DEAL in sight.legal_moves,
        buttons=coaching.hand_buttons(sight),
        insurance=coaching.insurance_buttons(sight),
        verdict=coaching.verdict(graded, sight.rules.betting) if graded else None,
        figures=coaching.figures(options(sight).values) if shows_values else None,
        coach=player.coach,
        commitment=seat.commitment,
        stacked=bool(seat.shoe.stack if seat.shoe else current_app.config["STACKED_CARDS"]),
        **(_casino(player, seat, sight) if sight.rules.betting else {"tally": seat.tally}),
    )


def _casino(player: Player, seat: Seat, sight: Sight) -> dict[str, object]:
    fields = request.form if request.method == "POST" else request.args
    return {
        "bankroll": sight.bankroll,
        "starting_chips": current_app.config["STARTING_CHIPS"],
        "buy_in": buy_in_amount(current_app.config["STARTING_CHIPS"]),
        "bet": fields.get("bet", str(_usual_bet(sight)))[: typed.MAX_FIELD],
        "chips": tuple((value, not sight.phase.is_open and chips(value) <= sight.bankroll) for value in _CHIPS),
        "gauge": _gauge(seat, sight),
        "count": _count(player, sight) if player.count_mode is CountMode.SHOWN else "",
        "count_asked": count_is_asked(player),
        "count_typed": fields.get("count", "")[: typed.MAX_FIELD],
        "count_check": seat.count_check,
    }


def _usual_bet(sight: Sight) -> Chips:
    """The last bet again, or as much of it as is left."""
    last = sight.bet or _FIRST_BET
    return last if sight.phase.is_open else max(MIN_BET, min(last, chips(sight.bankroll.tenths // 10)))


def _gauge(seat: Seat, sight: Sight) -> ShoeGauge:
    size, cut = 52 * sight.rules.decks, cut_card(sight.rules)
    if seat.shoe is None:
        return ShoeGauge(size, 0, size, cut, "Shuffle next" if sight.hands else "")
    left = sum(sight.unseen) - sight.phase.is_open
    on_the_felt = sum(len(hand.cards) for hand in (*sight.hands, sight.dealer)) + sight.phase.is_open
    return ShoeGauge(size, size - left - on_the_felt, left, cut, "Just shuffled" if seat.shoe.rounds == 1 else "")


def _count(player: Player, sight: Sight) -> str:
    system = SYSTEMS[player.system]
    running, true = system.running_count(sight.rules.decks, sight.unseen), system.true_count(sight.unseen)
    # Rounded down, so that the figure shown reaches an index exactly when the count does.
    return f"{system.name} {signed(running)}" + (
        "" if true is None else f", true {signed(math.floor(true * 10) / 10, 1)}"
    )
