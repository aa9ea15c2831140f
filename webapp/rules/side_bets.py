"""The side bets, which the first cards settle."""

from enum import StrEnum
from typing import NamedTuple

from webapp.rules.cards import Card
from webapp.rules.money import Chips

MOST_SIDE_BET = 100


class SideBet(StrEnum):
    PAIRS = "pairs"
    POKER = "poker"


class Combination(StrEnum):
    SAME_SUIT = "same-suit"
    SAME_COLOUR = "same-colour"
    MIXED = "mixed"
    SUITED_TRIPS = "suited-trips"
    STRAIGHT_FLUSH = "straight-flush"
    TRIPS = "trips"
    STRAIGHT = "straight"
    FLUSH = "flush"


PAY_TABLES = {
    SideBet.PAIRS: {Combination.SAME_SUIT: 25, Combination.SAME_COLOUR: 12, Combination.MIXED: 6},
    SideBet.POKER: {
        Combination.SUITED_TRIPS: 100,
        Combination.STRAIGHT_FLUSH: 40,
        Combination.TRIPS: 30,
        Combination.STRAIGHT: 10,
        Combination.FLUSH: 5,
    },
}
"""What each combination pays for a stake of 1."""

RED_SUITS = (1, 2)
_QUEEN_KING_ACE = [0, 11, 12]


class SideResult(NamedTuple):
    bet: SideBet
    seat: int
    stake: Chips
    combination: Combination | None

    @property
    def net(self) -> Chips:
        return -self.stake if self.combination is None else self.stake * PAY_TABLES[self.bet][self.combination]


def combination_of(bet: SideBet, first: Card, second: Card, up: Card) -> Combination | None:
    return _pair(first, second) if bet is SideBet.PAIRS else _three_cards(first, second, up)


def _pair(first: Card, second: Card) -> Combination | None:
    if first.number % 13 != second.number % 13:
        return None
    if first == second:
        return Combination.SAME_SUIT
    same_colour = (first.number // 13 in RED_SUITS) == (second.number // 13 in RED_SUITS)
    return Combination.SAME_COLOUR if same_colour else Combination.MIXED


def _three_cards(*cards: Card) -> Combination | None:
    ranks = low, middle, high = sorted(card.number % 13 for card in cards)
    suited = len({card.number // 13 for card in cards}) == 1
    if low == high:
        return Combination.SUITED_TRIPS if suited else Combination.TRIPS
    if (low + 1, middle + 1) == (middle, high) or ranks == _QUEEN_KING_ACE:
        return Combination.STRAIGHT_FLUSH if suited else Combination.STRAIGHT
    return Combination.FLUSH if suited else None
