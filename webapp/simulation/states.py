"""Hands as a few states, found by dealing every card to every hand and merging those that the rules treat alike."""

from collections.abc import Callable, Hashable
from typing import Generic, NamedTuple, TypeVar

from webapp.odds.cells import Row, row_of
from webapp.rules import Hand, Move, Rules
from webapp.rules.cards import CARDS
from webapp.rules.moves import hand_moves
from webapp.rules.settlement import Finish, finish_of
from webapp.rules.tables import dealer_draws, is_natural

Key = TypeVar("Key", bound=Hashable)

VALUES = range(1, 11)
_BUST = 22


class State(NamedTuple):
    row: Row
    moves: tuple[tuple[Move, ...], ...]
    """The legal moves against each up card."""
    finish: Finish
    lone_card: tuple[int, int] | None = None
    """The only card of a hand that awaits its second, and how many hands its box has."""


class PlayerStates(NamedTuple):
    states: list[State]
    opening: list[list[int]]
    """(hands in the box, first card): the state."""
    after: list[list[int]]
    """(states, next card): the state."""


class DealerStates(NamedTuple):
    hands: list[Hand]
    """One hand for each state."""
    opening: list[list[int]]
    """(up card, second card): the state."""
    after: list[list[int]]
    draws: list[bool]


class _Numbering(Generic[Key]):
    """Numbers hands by their key, and remembers the first hand of each."""

    def __init__(self, key_of: Callable[[Hand, int], Key]) -> None:
        self._key_of = key_of
        self.numbers: dict[Key, int] = {}
        self.hands: list[tuple[Hand, int]] = []

    def of(self, values: tuple[int, ...], hand_count: int = 1) -> int:
        hand = Hand(tuple([CARDS[value - 1] for value in values]))
        number = self.numbers.setdefault(self._key_of(hand, hand_count), len(self.hands))
        if number == len(self.hands):
            self.hands.append((hand, hand_count))
        return number

    def successors(self) -> list[list[int]]:
        """(states, next card): the state. The list of hands grows as it is read, until no card leads anywhere new."""
        return [
            [self.of((*(card.points for card in hand.cards), value), hand_count) for value in VALUES]
            for hand, hand_count in self.hands
        ]


def player_states(rules: Rules) -> PlayerStates:
    def state_of(hand: Hand, hand_count: int) -> State:
        if hand.is_bust or len(hand.cards) == 1:
            lone_card = None if hand.is_bust else (hand.totals[0], hand_count)
            return State(Row("hard", _BUST), ((Move.STAND,),) * len(VALUES), Finish(_BUST), lone_card)
        moves = tuple([hand_moves(rules, hand, up, hand_count) for up in VALUES])
        return State(row_of(hand, Move.SPLIT in moves[0]), moves, finish_of(rules, hand, hand_count))

    numbering = _Numbering(state_of)
    opening = [[numbering.of((value,), max(hands, 1)) for value in VALUES] for hands in range(rules.split_hands + 1)]
    after = numbering.successors()
    return PlayerStates(list(numbering.numbers), opening, after)


def dealer_states(rules: Rules) -> DealerStates:
    numbering = _Numbering(lambda hand, _: (min(hand.total, _BUST), hand.is_soft, is_natural(rules, hand)))
    opening = [[numbering.of((up, second)) for second in VALUES] for up in VALUES]
    after, hands = numbering.successors(), [hand for hand, _ in numbering.hands]
    return DealerStates(hands, opening, after, [dealer_draws(rules, hand.total, hand.is_soft) for hand in hands])
