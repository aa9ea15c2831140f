"""The exact house edge of a side bet, from the cards that are left by rank and suit."""

from functools import cache, lru_cache, reduce
from itertools import combinations_with_replacement
from math import factorial, perm, prod
from typing import NamedTuple

import numpy as np

from webapp.odds.draws import Floats, Integers
from webapp.rules.cards import CARDS
from webapp.rules.side_bets import PAY_TABLES, SideBet, combination_of

_REPEATS = np.arange(3.0)[:, None]


class _Winners(NamedTuple):
    cards: Integers
    """(cards that count, winning multisets): each one's number, plus 52 for each like it earlier in the multiset."""
    returns: Floats
    """(winning multisets,): the payout with the stake, times the number of orders."""


@lru_cache(maxsize=64)
def side_edge(bet: SideBet, unseen: bytes) -> float:
    """What a stake of one loses on average. `unseen` holds the number of each card that may be dealt, in any order."""
    winners, counts = _winners(bet), np.bincount(np.frombuffer(unseen, np.uint8), minlength=52)
    # A card drawn more often than it is there gives a factor of zero before any negative one.
    ways = reduce(np.multiply, (counts - _REPEATS).take(winners.cards))
    return 1 - float(ways @ winners.returns) / perm(len(unseen), len(winners.cards))


@cache
def _winners(bet: SideBet) -> _Winners:
    size, cards, returns = 2 if bet is SideBet.PAIRS else 3, [], []
    for numbers in combinations_with_replacement(range(52), size):
        # A pair takes no notice of the up card.
        if combination := combination_of(bet, CARDS[numbers[0]], CARDS[numbers[1]], CARDS[numbers[-1]]):
            orders = factorial(size) // prod(factorial(numbers.count(each)) for each in set(numbers))
            cards.append(numbers)
            returns.append(orders * (PAY_TABLES[bet][combination] + 1))
    places = [[each + 52 * numbers[:place].count(each) for place, each in enumerate(numbers)] for numbers in cards]
    return _Winners(np.array(places).T.copy(), np.array(returns, float))
