"""What the player stakes on a deal, and which of that a table takes."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.rules.errors import InvalidAmount
from webapp.rules.money import NOTHING, Chips, chips
from webapp.rules.seating import MOST_BOXES, MOST_SEATS, Seating
from webapp.rules.side_bets import MOST_SIDE_BET, SideBet
from webapp.rules.tables import Rules

Bets = Chips | Sequence[Chips | None] | None


class Wager(NamedTuple):
    bets: tuple[Chips, ...] = ()
    """On each box in playing order. Nothing leaves a box empty."""
    pairs: Chips = NOTHING
    """On each box that is played; likewise `poker`."""
    poker: Chips = NOTHING

    @property
    def played(self) -> list[Chips]:
        """The bets of the boxes that are dealt to. A table without bets deals to one."""
        return [bet for bet in self.bets if bet.tenths] or [NOTHING]

    @property
    def side_stakes(self) -> list[tuple[SideBet, Chips]]:
        return [each for each in ((SideBet.PAIRS, self.pairs), (SideBet.POKER, self.poker)) if each[1].tenths]

    @property
    def main_total(self) -> Chips:
        return Chips(sum([bet.tenths for bet in self.bets]))

    @property
    def total(self) -> Chips:
        return self.main_total + (self.pairs + self.poker) * len(self.played)


def wager_of(bets: Bets) -> Wager:
    """From a program's argument: one bet, or one for each box."""
    each = bets if isinstance(bets, Sequence) and not isinstance(bets, str | bytes) else [] if bets is None else [bets]
    for bet in each:
        if not (isinstance(bet, Chips) or bet in (None, 0)):
            raise InvalidAmount(f"A bet is in chips, such as chips(10), not {bet!r}.")
    return Wager(tuple([bet or NOTHING for bet in each]))


def check_wager(rules: Rules, seating: Seating, wager: Wager, bankroll: Chips) -> None:
    if not rules.betting:
        if any(wager.bets) or wager.side_stakes:
            raise InvalidAmount("This table takes no bets.")
        return
    if not wager.bets:
        raise InvalidAmount("This table needs a bet, such as chips(10).")
    if len(wager.bets) > MOST_BOXES:
        raise InvalidAmount(f"You can bet on {MOST_BOXES} boxes at most.")
    if len(wager.played) > seating.boxes:
        raise InvalidAmount(
            f"The table has {MOST_SEATS} seats and {seating.others} other players, "
            f"so you cannot play {len(wager.played)} boxes."
        )
    for bet in wager.played:
        _check_bet(seating, bet)
    for _, stake in wager.side_stakes:
        if stake.tenths % 10 or not chips(1) <= stake <= chips(MOST_SIDE_BET):
            raise InvalidAmount(f"A side bet is 1 to {MOST_SIDE_BET} whole chips, and {stake} is not.")
    if wager.total > bankroll and wager.total == wager.played[0]:
        raise InvalidAmount(f"You cannot bet {wager.total}: you have only {bankroll} chips.")
    if wager.total > bankroll:
        raise InvalidAmount(f"Those bets come to {wager.total}, and you have only {bankroll} chips.")


def _check_bet(seating: Seating, bet: Chips) -> None:
    if bet.tenths % 10:
        raise InvalidAmount(f"Bets are whole chips, and {bet} is not.")
    if bet < seating.min_bet:
        raise InvalidAmount(f"The minimum bet is {seating.min_bet} chips.")
    if bet > seating.max_bet:
        raise InvalidAmount(f"The maximum bet is {seating.max_bet} chips.")
