"""What a player does at the Casino table between rounds."""

from dataclasses import replace
from datetime import datetime
from typing import Literal

from webapp.player.records import Change, TopUp
from webapp.player.shoes import retired
from webapp.player.state import CASINO_TABLE, CountCheck, CountMode, NotNow, Player, Seat
from webapp.player.tokens import Token
from webapp.rules import Chips, Game, Rules
from webapp.rules.sight import see
from webapp.rules.tables import MIN_BET
from webapp.training.counting import SYSTEMS
from webapp.training.sittings import Score


def change_rules(player: Player, rules: Rules, now: datetime) -> Change:
    seat = _between_rounds(player, "change the rules")
    if rules == seat.game.rules:
        return Change(player)
    seat, records = retired(CASINO_TABLE, seat, now)
    seat = _cleared(seat, Game(rules, None, seat.game.bankroll, bet=seat.game.bet))
    return Change(player.seated(CASINO_TABLE, seat).with_token(CASINO_TABLE, Token()), records)


def buy_in_amount(starting_chips: Chips) -> Chips:
    return max(starting_chips, MIN_BET)


def buy_in(player: Player, starting_chips: Chips, now: datetime) -> Change:
    bankroll = _between_rounds(player, "buy in").game.bankroll
    if bankroll >= MIN_BET:
        raise NotNow("You can still cover the minimum bet, so there is no need to buy in.")
    return _topped_up(player, "buy-in", bankroll + buy_in_amount(starting_chips), now)


def start_over(player: Player, bankroll: Chips, now: datetime) -> Change:
    _between_rounds(player, "start over")
    return _topped_up(player, "start-over", bankroll, now)


def count_is_asked(player: Player) -> bool:
    """After the second round of a shoe, which even one deck reaches, and after every fifth from there."""
    seat = player.seats[CASINO_TABLE]
    due = seat.shoe is not None and seat.shoe.rounds % 5 == 2 and not seat.game.phase.is_open
    return due and player.count_mode is CountMode.ASKED and seat.count_check is None


def answer_count(player: Player, given: int, now: datetime) -> Change:
    if not count_is_asked(player):
        raise NotNow("The count is not being asked for now.")
    seat = player.seats[CASINO_TABLE]
    actual = SYSTEMS[player.system].running_count(seat.game.rules.decks, see(seat.game).unseen)
    score = Score(drill="table", subject=player.system, at=now, asked=1, correct=int(given == actual), seconds=0.0)
    seat = replace(seat, count_check=CountCheck(given, actual), last_move=None)
    return Change(player.seated(CASINO_TABLE, seat), (score,))


def _between_rounds(player: Player, wish: str) -> Seat:
    seat = player.seats[CASINO_TABLE]
    if seat.game.phase.is_open:
        raise NotNow(f"Finish the round at the Casino table before you {wish}.")
    return seat


def _topped_up(player: Player, kind: Literal["buy-in", "start-over"], bankroll: Chips, now: datetime) -> Change:
    seat = player.seats[CASINO_TABLE]
    game = seat.game
    record = TopUp(kind=kind, at=now, amount=bankroll - game.bankroll, bankroll=bankroll)
    seat = _cleared(seat, Game(game.rules, game.deck, bankroll, bet=game.bet))
    return Change(player.seated(CASINO_TABLE, seat), (record,))


def _cleared(seat: Seat, game: Game) -> Seat:
    return replace(seat, game=game, decisions=(), last_move=None)
