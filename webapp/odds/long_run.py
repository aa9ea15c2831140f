"""What a game costs a player who follows the chart, shoe after shoe.

That is more than the exact edge off the top, for two reasons. The chart's letters give up a little against the best
play for each hand. And a cut card deals more rounds from a shoe whose first rounds were short, which are those that
used up its tens.

For one strategy, the value of the next round is a martingale, so the cut card changes the mean by the covariance of
the number of rounds with the value of the cards left, over the mean number of rounds. To first order both are linear
in the cards dealt, and their slopes are taken from an endless shoe.
"""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np

from webapp.odds.cells import UP_CARDS, Cell, Row, row_of
from webapp.odds.draws import Floats
from webapp.odds.openings import Opening, full_shoe, opening_tree
from webapp.odds.position import NATURAL, SURRENDERED, before_the_peek
from webapp.rules import Hand, Move, Rules
from webapp.rules.cards import CARDS
from webapp.rules.deck import full_counts
from webapp.rules.moves import hand_moves, may_draw
from webapp.rules.settlement import Finish, outcome_of, payout, waits_for_dealer
from webapp.rules.tables import cut_card, dealer_draws, is_natural, peeks_under

Strategy = Callable[[Cell, tuple[Move, ...]], Move]
"""The move to make in a cell, of those that are allowed."""

_NUDGE = 1e-4
_SHARES = np.array(full_counts(1)) / 52
_SHOES = np.column_stack([_SHARES, _SHARES[:, None] * (1 - _NUDGE) + _NUDGE * np.eye(10)])
"""(values, 11): each value's share of an endless shoe, and then of ten shoes that are each a little richer in one."""
_DEALER_FINISHES = [*map(Finish, range(17, 23)), NATURAL]
_HIT_OR_STAND = Move.HIT, Move.STAND
_ONE_MORE_CARD: Floats = np.array([[0.0], [1], [0]])
_DOUBLED: Floats = np.array([[2.0], [1], [1]])


class LongRun(NamedTuple):
    fresh_edge: float
    """The house's edge over the chart off a fresh shoe. Only a split is valued at its best play."""
    cut_card_effect: float
    """What a cut card adds to that edge, if a shoe lasts many rounds."""
    round_cards: float
    """The mean number of cards in a round."""

    def edge(self, rules: Rules) -> float:
        """The house's edge per initial bet, with the cut card where `rules` put it."""
        rounds = cut_card(rules) / self.round_cards
        # The round that reaches the cut card adds about half a round, whatever its length.
        return self.fresh_edge + self.cut_card_effect * rounds / (rounds + 0.5)


def long_run(rules: Rules, columns: Mapping[int, list[Opening]], strategy: Strategy) -> LongRun:
    """What following `strategy` costs. `columns` has the openings against each up card, with their splits."""
    value = sum(_column_value(rules, up, columns[up], strategy) for up in UP_CARDS)
    values, cards = _averaged([_endless_round(rules, up, strategy) for up in range(1, 11)])
    covariance = _SHARES @ ((values[1:] - values[0]) * (cards[1:] - cards[0])) / _NUDGE**2
    return LongRun(-value, float(-covariance / cards[0] / (52 * rules.decks - 1)), float(cards[0]))


def _column_value(rules: Rules, up: int, column: list[Opening], strategy: Strategy) -> float:
    """The exact value of the rounds against one up card, weighted by their chance."""
    hits = cache(partial(_hits, rules, strategy, up=up))
    tree, places = opening_tree(rules, up, full_shoe(rules))
    tree.follow(np.array(list(map(hits, tree.totals.tolist(), tree.soft.tolist()))))
    value = 0.0
    for each, hit in zip(column, tree.hit(places)[0].tolist(), strict=True):
        move = _move(strategy, each.hand, up, tuple(each.values))
        played = hit / (1 - each.peeked) if move is Move.HIT else each.values[move]
        value += each.chance * before_the_peek(played, each.peeked, is_natural(rules, each.hand))
    return value


def _hits(rules: Rules, strategy: Strategy, total: int, is_soft: bool, up: int) -> bool:
    """Whether a hand that can only hit or stand takes a card."""
    cell = Cell(Row("soft" if is_soft else "hard", total), up)
    return total < 12 or (may_draw(rules, total) and strategy(cell, _HIT_OR_STAND) is Move.HIT)


def _move(strategy: Strategy, hand: Hand, up: int, moves: tuple[Move, ...]) -> Move:
    return strategy(Cell(row_of(hand, Move.SPLIT in moves), up), moves) if len(moves) > 1 else Move.STAND


def _endless_round(rules: Rules, up: int, strategy: Strategy) -> Floats:
    """(2, shoes): the value and the number of cards of a round against `up`. No pair is split twice."""
    *endings, dealer_cards = _endless_dealer(rules.soft17, up)
    peeked = endings[-1] * peeks_under(rules, up)
    chances = np.array([*endings[:-1], endings[-1] - peeked]) / (1 - peeked)

    # Each of these three is (3, shoes): a hand's value, the cards that it takes, and whether the dealer must play.
    @cache
    def finished(hand: Finish) -> Floats:
        value = [float(payout(rules, outcome_of(rules, hand, dealer))) for dealer in _DEALER_FINISHES] @ chances
        return np.array([value, 0 * value, 0 * value + waits_for_dealer(rules, hand)])

    @cache
    def drawn(total: int, is_soft: bool, may_hit: bool) -> Floats:
        """A hand that takes a card, and then goes on by the strategy if it `may_hit`."""
        after = [
            drawn(new, soft, True)
            if may_hit and _hits(rules, strategy, new, soft, up)
            else finished(Finish(min(new, 22)))
            for new, soft in _after_each_card(total, is_soft)
        ]
        return _averaged(after) + _ONE_MORE_CARD

    def played(hand: Hand, hand_count: int = 1) -> Floats:
        match _move(strategy, hand, up, hand_moves(rules, hand, up, hand_count)):
            case Move.HIT:
                return drawn(hand.total, hand.is_soft, True)
            case Move.DOUBLE:
                return drawn(hand.total, hand.is_soft, False) * _DOUBLED
            case Move.SURRENDER:
                return finished(SURRENDERED)
            case Move.SPLIT:
                value, cards, waits = _averaged(
                    [played(each, rules.split_hands) for each in _with(hand.cards[0].points)]
                )
                return np.array([2 * value, 2 + 2 * cards, 1 - (1 - waits) ** 2])
        return finished(Finish(hand.total, is_natural(rules, hand, hand_count)))

    value, cards, waits = _averaged([_averaged(list(map(played, _with(first)))) for first in range(1, 11)])
    lost_to_the_peek = peeked * (1 - 2 * _SHOES[0] * _SHOES[9])
    return np.array([(1 - peeked) * value - lost_to_the_peek, 4 + (1 - peeked) * cards + waits * (dealer_cards - 1)])


@lru_cache(maxsize=20)
def _endless_dealer(soft17: str, up: int) -> Floats:
    """(8, shoes): the chance of each of `_DEALER_FINISHES`, and then the number of cards after the up card."""
    rules, rows = Rules(soft17="hit") if soft17 == "hit" else Rules(), np.eye(8)[:, :, None] * np.ones(_SHOES.shape[1])

    @cache
    def drawn(total: int, is_soft: bool, is_up_card: bool) -> Floats:
        after = [
            drawn(new, soft, False)
            if dealer_draws(rules, new, soft)
            else rows[_DEALER_FINISHES.index(Finish(min(new, 22), is_up_card and new == 21))]
            for new, soft in _after_each_card(total, is_soft)
        ]
        return _averaged([each + rows[-1] for each in after])

    return drawn(11 if up == 1 else up, up == 1, True)


def _averaged(by_card: list[Floats]) -> Floats:
    """(figures, shoes): the mean over the next card, given such an array for each of its values."""
    mean: Floats = np.einsum("vfs,vs->fs", by_card, _SHOES)
    return mean


@cache
def _after_each_card(total: int, is_soft: bool) -> list[tuple[int, bool]]:
    """The total, and whether it is soft, after a card of each value."""
    points = [(total - 10 * is_soft + value, is_soft or value == 1) for value in range(1, 11)]
    return [(hard + 10, True) if has_ace and hard <= 11 else (hard, False) for hard, has_ace in points]


@cache
def _with(first: int) -> list[Hand]:
    """The two-card hands that start with this value."""
    return [Hand((CARDS[first - 1], second)) for second in CARDS[:10]]
