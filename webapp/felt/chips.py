"""Chips by their denominations."""

from functools import lru_cache

from webapp.rules import Chips
from webapp.rules.seating import Seating

DENOMINATIONS = (1, 5, 10, 25, 100, 500, 1000, 5000, 25_000)
"""The stylesheet has a colour for each."""

_IN_THE_RACK = 5
_TALLEST_STACK = 8


@lru_cache(maxsize=256)
def in_the_rack(seating: Seating) -> tuple[int, ...]:
    """The denominations on offer: from the largest that makes up the minimum bet, as far as the maximum."""
    lowest, highest = seating.min_bet.tenths // 10, seating.max_bet.tenths // 10
    first = max(index for index, value in enumerate(DENOMINATIONS) if lowest % value == 0)
    allowed = [value for value in DENOMINATIONS if value <= highest]
    return tuple(allowed[max(0, min(first, len(allowed) - _IN_THE_RACK)) :][:_IN_THE_RACK])


@lru_cache(maxsize=1024)
def stack_of(amount: Chips) -> tuple[int, ...]:
    """The fewest chips that make an amount, from the bottom up. A very tall stack loses its smallest."""
    left, stack = -(-abs(amount.tenths) // 10), []
    for value in reversed(DENOMINATIONS):
        count, left = divmod(left, value)
        stack += [value] * min(count, _TALLEST_STACK)
    return tuple(stack[:_TALLEST_STACK])
