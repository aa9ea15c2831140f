"""The exact value of every move in one position."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from webapp.odds.dealer import TWO_CARD_21
from webapp.odds.draws import Integers, draws_within
from webapp.odds.splits import most_hands, split_value
from webapp.odds.tree import Tree
from webapp.rules import BlackjackError, Hand, Move, Rules
from webapp.rules.deck import Counts, points_in
from webapp.rules.moves import hand_moves
from webapp.rules.tables import is_natural, natural_payout

Values = Mapping[Move, float]
"""Each move's expected return per initial bet."""

_ROOT = np.array([0])


class ImpossiblePosition(BlackjackError, ValueError):
    """A position that cannot arise, or cannot be played out."""


@dataclass(frozen=True, slots=True)
class Position:
    rules: Rules
    hand: Hand
    up: int
    """The value of the dealer's up card, 1 to 10."""
    unseen: Counts
    held: int = 1
    """How many hands the player has, after splitting."""


@dataclass(frozen=True, slots=True)
class Analysis:
    """After a peek, everything but `peeked` is conditional on the dealer having no natural."""

    values: Values
    bust: float
    """The chance that one more card busts the hand."""
    dealer: tuple[float, ...]
    """If the player stands, the dealer's chances of 17, 18, 19, 20, 21, a natural and a bust."""
    peeked: float
    """The chance, before the peek, that it ends the round."""


@lru_cache(maxsize=1024)
def analyse(position: Position) -> Analysis:
    """Value each move that the rules allow the hand, whether or not the player can afford it."""
    rules, hand, up, held = position.rules, position.hand, position.up, position.held
    moves = hand_moves(rules, hand, held)
    _check(position, moves)
    unseen, hard = np.array(position.unseen, float), hand.totals[0]
    tree = Tree(rules, up, unseen, draws_within(21 - hard), hard, hand.is_soft)
    (values,) = hand_values(rules, tree, _ROOT, [hand], [moves], held)
    goes_on = float(tree.goes_on[0, 0])
    if Move.SPLIT in moves:
        values[Move.SPLIT] = split_value(rules, hand.cards[0].points, up, unseen, held) / goes_on

    *totals, two_card_21 = (tree.dealer[:, 0, 0] / goes_on).tolist()
    natural = two_card_21 if rules.naturals and not rules.peek else 0.0
    if not rules.naturals:
        totals[-1] += two_card_21
    return Analysis(
        values={move: values[move] for move in moves},
        bust=max(0.0, 1 - float(tree.survives(_ROOT)[0, 0]) / goes_on) if hard > 11 else 0.0,
        dealer=(*totals, natural, max(0.0, 1 - sum(totals) - natural)),
        peeked=1 - goes_on,
    )


def hand_values(
    rules: Rules, tree: Tree, places: Integers, hands: list[Hand], moves: list[tuple[Move, ...]], held: int = 1
) -> list[dict[Move, float]]:
    """For each of `hands`, found at `places` in `tree`, the values of its `moves` other than a split."""
    goes_on = tree.goes_on[0, places]
    natural_to_come = tree.dealer[TWO_CARD_21, 0, places] * (rules.naturals and not rules.peek)
    columns = {
        Move.HIT: (tree.hit(places)[0] / goes_on).tolist(),
        Move.STAND: (tree.stand(places)[0] / goes_on).tolist(),
        Move.DOUBLE: (tree.double(places)[0] / goes_on).tolist(),
        Move.SURRENDER: (-0.5 - 0.5 * natural_to_come).tolist(),
    }
    for index, hand in enumerate(hands):
        if is_natural(rules, hand, held):
            columns[Move.STAND][index] = float(natural_payout(rules)) * (1 - float(natural_to_come[index]))
    return [
        {move: columns[move][index] for move in legal if move is not Move.SPLIT} for index, legal in enumerate(moves)
    ]


def before_the_peek(value: float, peeked: float, natural: bool) -> float:
    """A hand's value as dealt, from its value after the peek. A dealer's natural pushes only with a natural."""
    return value * (1 - peeked) - (0 if natural else peeked)


def insurance_values(tens: float) -> Values:
    """`tens` is the share of ten-values among the unseen cards. Half a bet at 2:1 returns 1.5 bets."""
    return {Move.INSURE: 1.5 * tens - 0.5, Move.DECLINE: 0.0}


def best_move(values: Values) -> Move:
    return max(values, key=values.__getitem__)


def _check(position: Position, moves: tuple[Move, ...]) -> None:
    rules, hand, up, unseen = position.rules, position.hand, position.up, position.unseen
    if hand.is_bust:
        raise ImpossiblePosition(f"That hand is bust with {hand.total}, so it has no move left.")
    # The dealer may draw on 16, and in any case holds a hole card that the player cannot draw.
    for_dealer, left = max(16 - up, 10), points_in(unseen)
    needs = {"finish the hand": for_dealer + (21 - hand.totals[0] if Move.HIT in moves else 0)}
    if Move.SPLIT in moves:
        pair = hand.cards[0].points
        hands = most_hands(rules, pair, np.array(unseen, float), position.held)
        needs["finish a split"] = for_dealer + (11 * hands if pair == 1 else 30 * hands - 9) - 2 * pair
    for purpose, points in needs.items():
        if left <= points:
            raise ImpossiblePosition(
                f"The shoe is too thin to {purpose}: the unseen cards hold {left} points, with aces as 1, "
                f"and it takes {points + 1} to be sure that they last."
            )
    if rules.peek and up in (1, 10) and unseen[10 - up] == sum(unseen):
        raise ImpossiblePosition("Every unseen card gives the dealer a natural, so the hand would never be played.")
