"""The exact value of every move in one position."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import TypeVar

import numpy as np

from webapp.odds.draws import Floats, draws_within
from webapp.odds.splits import most_hands, split_hand_may, split_value
from webapp.odds.tree import Places, Tree
from webapp.rules import BlackjackError, Hand, Move, Rules
from webapp.rules.deck import Counts, points_in
from webapp.rules.moves import hand_moves
from webapp.rules.settlement import HALF, INSURANCE_PAYS, Finish, outcome_of, payout
from webapp.rules.tables import is_natural, peeks_under

Values = Mapping[Move, float]
"""Each move's expected return per initial bet."""

Chance = TypeVar("Chance", float, Floats)

NATURAL = Finish(21, natural=True)
SURRENDERED = Finish(16, surrendered=True)
_ROOT = slice(1)


class Obstacle(Enum):
    BUST = auto()
    TOO_THIN = auto()
    TOO_THIN_TO_SPLIT = auto()
    CERTAIN_NATURAL = auto()


class ImpossiblePosition(BlackjackError, ValueError):
    """A position that cannot arise, or cannot be played out. `webapp.text.refusals` words it for a page."""

    def __init__(self, obstacle: Obstacle, **facts: int) -> None:
        super().__init__(obstacle.name, facts)
        self.obstacle, self.facts = obstacle, facts


@dataclass(frozen=True, slots=True)
class Position:
    rules: Rules
    hand: Hand
    up: int
    """The value of the dealer's up card, 1 to 10."""
    unseen: Counts
    hand_count: int = 1
    """How many hands the player has, after splitting."""
    may_split: bool = True
    """Whether a pair may be split if the rules allow it, or is played as its total."""
    room: int | None = None
    """How many more hands the shoe is sure to finish, where that limits resplits."""


@dataclass(frozen=True, slots=True)
class Analysis:
    """The odds of a position. After a peek, all but `peeked` are conditional on the dealer having no natural."""

    values: Values
    bust: float
    """The chance that one more card busts the hand."""
    dealer: tuple[float, ...]
    """The dealer's chances of 17, 18, 19, 20, 21, a natural and a bust, if the player stands."""
    peeked: float
    """The chance, before the peek, that it ends the round."""


@lru_cache(maxsize=1024)
def analyse(position: Position) -> Analysis:
    """Value each move that the rules allow the hand, whether or not the player can afford it."""
    rules, hand, up, hand_count = position.rules, position.hand, position.up, position.hand_count
    moves = tuple(
        move for move in hand_moves(rules, hand, up, hand_count) if position.may_split or move is not Move.SPLIT
    )
    _check(position, moves)
    unseen, hard = np.array(position.unseen, float), hand.totals[0]
    tree = Tree(rules, up, unseen, draws_within(21 - hard), hard, hand.is_soft)
    (values,) = hand_values(rules, tree, _ROOT, [hand], [moves], hand_count)
    survives_peek = float(tree.survives_peek[0, 0])
    if Move.SPLIT in moves:
        values[Move.SPLIT] = (
            split_value(rules, hand.cards[0].points, up, unseen, hand_count, position.room) / survives_peek
        )

    *totals, two_card_21 = (tree.dealer[:, 0, 0] / survives_peek).tolist()
    natural = float(tree.natural_to_come[0, 0])
    if not rules.naturals:
        totals[-1] += two_card_21
    return Analysis(
        values={move: values[move] for move in moves},
        bust=max(0.0, 1 - float(tree.survives_a_card(_ROOT)[0, 0]) / survives_peek) if hard > 11 else 0.0,
        dealer=(*totals, natural, max(0.0, 1 - sum(totals) - natural)),
        peeked=1 - survives_peek,
    )


def hand_values(
    rules: Rules, tree: Tree, places: Places, hands: list[Hand], moves: list[tuple[Move, ...]], hand_count: int = 1
) -> list[dict[Move, float]]:
    """The values of each hand's `moves`, other than a split. The hands are at `places` in `tree`."""
    survives_peek = tree.survives_peek[0, places]
    natural_to_come = tree.natural_to_come[0, places]
    wanted = {move for legal in moves for move in legal}
    played = {Move.HIT: tree.hit, Move.STAND: tree.stand, Move.DOUBLE: tree.double}
    columns = {move: (value(places)[0] / survives_peek).tolist() for move, value in played.items() if move in wanted}
    if Move.SURRENDER in wanted:
        columns[Move.SURRENDER] = settled_value(rules, SURRENDERED, natural_to_come).tolist()
    for index, hand in enumerate(hands):
        if is_natural(rules, hand, hand_count):
            columns[Move.STAND][index] = settled_value(rules, NATURAL, float(natural_to_come[index]))
    return [
        {move: columns[move][index] for move in legal if move is not Move.SPLIT} for index, legal in enumerate(moves)
    ]


def settled_value(rules: Rules, hand: Finish, dealer_natural: Chance) -> Chance:
    """The value of a hand that does not wait for the dealer's draws, given the chance of a dealer's natural."""
    usual, against_natural = _settled_payouts(rules, hand)
    return usual + (against_natural - usual) * dealer_natural


@lru_cache(maxsize=256)
def _settled_payouts(rules: Rules, hand: Finish) -> tuple[float, ...]:
    return tuple([float(payout(rules, outcome_of(rules, hand, dealer))) for dealer in (Finish(17), NATURAL)])


def before_the_peek(value: float, peeked: float, natural: bool) -> float:
    """A hand's value as dealt, from its value after the peek. A dealer's natural pushes only with a natural."""
    return value * (1 - peeked) - (0 if natural else peeked)


def insurance_values(tens: float) -> Values:
    """The values of insuring and declining. `tens` is the share of ten-values among the unseen cards."""
    return {Move.INSURE: float(HALF) * ((INSURANCE_PAYS + 1) * tens - 1), Move.DECLINE: 0.0}


def best_move(values: Values) -> Move:
    return max(values, key=values.__getitem__)


def _check(position: Position, moves: tuple[Move, ...]) -> None:
    rules, hand, up, unseen = position.rules, position.hand, position.up, position.unseen
    if hand.is_bust:
        raise ImpossiblePosition(Obstacle.BUST, total=hand.total)
    # The dealer may draw on 16, and in any case holds a hole card that the player cannot draw.
    for_dealer, left = max(16 - up, 10), points_in(unseen)
    needs = {Obstacle.TOO_THIN: for_dealer + (21 - hand.totals[0] if Move.HIT in moves else 0)}
    if Move.SPLIT in moves:
        pair = hand.cards[0].points
        hands = most_hands(rules, pair, np.array(unseen, float), position.hand_count, position.room)
        for_hands = 30 * hands - 9 if split_hand_may(rules, pair, Move.HIT).any() else 11 * hands
        needs[Obstacle.TOO_THIN_TO_SPLIT] = for_dealer + for_hands - 2 * pair
    for obstacle, points in needs.items():
        if left <= points:
            raise ImpossiblePosition(obstacle, left=left, needed=points + 1)
    if peeks_under(rules, up) and unseen[10 - up] == sum(unseen):
        raise ImpossiblePosition(Obstacle.CERTAIN_NATURAL)
