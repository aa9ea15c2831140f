"""The exact house edge of a side bet, from the cards that are left by rank and suit."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from itertools import combinations_with_replacement, product
from math import factorial, perm, prod
from typing import NamedTuple

import numpy as np

from webapp.odds.draws import Floats, Integers
from webapp.rules.cards import CARDS
from webapp.rules.side_bets import PAY_TABLES, RED_SUITS, Combination, SideBet, combination_of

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
    size, places, returns = 2 if bet is SideBet.PAIRS else 3, [], []
    for numbers, combination in sorted(_winning_multisets(bet, size).items()):
        orders = factorial(size) // prod([factorial(numbers.count(each)) for each in set(numbers)])
        places.append([each + 52 * numbers[:place].count(each) for place, each in enumerate(numbers)])
        returns.append(orders * (PAY_TABLES[bet][combination] + 1))
    return _Winners(np.array(places).T.copy(), np.array(returns, float))


def _winning_multisets(bet: SideBet, size: int) -> dict[tuple[int, ...], Combination]:
    """Every set of card numbers that wins. Only a shared suit or colour matters, so few need be judged."""
    alike = defaultdict(list)
    for suits in product(range(4), repeat=size):
        alike[len(set(suits)) == 1, len({suit in RED_SUITS for suit in suits}) == 1].append(suits)

    def numbers(ranks: Sequence[int], suits: Sequence[int]) -> tuple[int, ...]:
        return tuple(sorted([13 * suit + rank for rank, suit in zip(ranks, suits, strict=True)]))

    winners = {}
    for ranks, choices in product(combinations_with_replacement(range(13), size), alike.values()):
        cards = [CARDS[number] for number in numbers(ranks, choices[0])]
        # A pair takes no notice of the up card.
        if combination := combination_of(bet, cards[0], cards[1], cards[-1]):
            winners.update({numbers(ranks, suits): combination for suits in choices})
    return winners
