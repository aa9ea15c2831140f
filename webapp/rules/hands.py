"""Hands and their totals."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from webapp.rules.cards import Card
from webapp.rules.errors import InvalidCard
from webapp.rules.money import NOTHING, Chips


@dataclass(frozen=True, slots=True)
class Hand:
    """The cards that the player or the dealer holds."""

    cards: tuple[Card, ...] = ()
    totals: tuple[int, ...] = field(init=False, repr=False, compare=False)
    """The total with aces as 1, then with one ace as 11 if that does not bust."""

    def __post_init__(self) -> None:
        try:
            cards = tuple(self.cards)
            points = [card.points for card in cards]
        except (AttributeError, TypeError):
            raise InvalidCard(f"A hand is a sequence of cards, not {self.cards!r}.") from None
        hard = sum(points)
        object.__setattr__(self, "cards", cards)
        object.__setattr__(self, "totals", (hard, hard + 10) if 1 in points and hard <= 11 else (hard,))

    @property
    def total(self) -> int:
        return self.totals[-1]

    @property
    def is_soft(self) -> bool:
        return len(self.totals) == 2

    @property
    def is_21(self) -> bool:
        return self.total == 21

    @property
    def is_bust(self) -> bool:
        return self.total > 21

    @property
    def is_pair(self) -> bool:
        return len(self.cards) == 2 and self.cards[0].points == self.cards[1].points


class Outcome(StrEnum):
    WIN = "win"
    LOSE = "lose"
    PUSH = "push"
    BLACKJACK = "blackjack"
    SURRENDER = "surrender"


class Stake(NamedTuple):
    """What rides on a hand, counted in its box's first bets."""

    paid: int = 1
    free: int = 0
    """The bets that the house has put up."""
    has_first_bet: bool = True
    """Whether the box's own first bet is among them. After a split, only the first hand has it."""

    @property
    def doubles(self) -> int:
        return (self.paid + self.free).bit_length() - 1

    def doubled(self, is_free: bool) -> "Stake":
        whole = self.paid + self.free
        return self._replace(free=self.free + whole) if is_free else self._replace(paid=self.paid + whole)

    @staticmethod
    def of_a_split(is_free: bool) -> "Stake":
        """The stake of the new hand that a split makes."""
        return Stake(int(not is_free), int(is_free), has_first_bet=False)


ONE_BET = Stake()


@dataclass(frozen=True, slots=True)
class PlayerHand(Hand):
    """A hand with its stake and, once the round is over, its outcome and what it won or lost."""

    stake: Chips = NOTHING
    """The player's own chips on it."""
    outcome: Outcome | None = None
    net: Chips = NOTHING
    seat: int = field(default=0, repr=False)
    """The seat's number in playing order, among all those dealt to. The hands of a split share theirs."""
    bets: Stake = field(default=ONE_BET, repr=False)
