"""Every set of cards that a hand can draw without busting, listed once.

A hand's future depends on which cards it holds, not on their order. So the millions of sequences that a
recursion would walk collapse to at most 3,083 multisets of values, each linked to those one card larger.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]
Flags = NDArray[np.bool_]

VALUES = np.arange(1, 11)
_KEY_WEIGHTS = 32 ** np.arange(10, dtype=np.int64)


@dataclass(frozen=True, eq=False)
class Draws:
    """Multisets of card values, in order of their points with aces as 1. The first is the empty one."""

    counts: Integers
    """(draws, 10): how many cards of each value."""
    points: Integers
    """(draws,)"""
    sizes: Integers
    """(draws,)"""
    children: Integers
    """(draws, 10): the draw with one more card of each value, or `len(self)` where that is not listed."""
    levels: tuple[slice, ...]
    """The draws of 0, 1, 2 ... points."""

    def __len__(self) -> int:
        return len(self.counts)

    def totals(self, hard: int, has_ace: bool) -> tuple[Integers, NDArray[np.bool_]]:
        """(draws,) twice: the best total, and whether it is soft, when each draw joins a starting hand."""
        return _totals(self, hard, has_ace)

    def places_of(self, counts: Integers) -> Integers:
        """Where each of (..., 10) multisets is listed."""
        return _places(self.counts, counts @ _KEY_WEIGHTS)


@cache
def _totals(draws: Draws, hard: int, has_ace: bool) -> tuple[Integers, NDArray[np.bool_]]:
    points = draws.points + hard
    soft = ((draws.counts[:, 0] > 0) | has_ace) & (points <= 11)
    return points + 10 * soft, soft


@cache
def draws_within(points: int, cards: int = 21) -> Draws:
    """All multisets of at most `points` points and `cards` cards."""
    counts = np.zeros((1, 10), np.intp)
    for index, value in enumerate(VALUES):
        more = np.outer(np.arange(points // value + 1), np.arange(10) == index)
        counts = (counts[:, None] + more).reshape(-1, 10)
        counts = counts[(counts @ VALUES <= points) & (counts.sum(axis=1) <= cards)]
    counts = counts[np.argsort(counts @ VALUES, kind="stable")]

    children = _places(counts, (counts @ _KEY_WEIGHTS)[:, None] + _KEY_WEIGHTS)

    totals = counts @ VALUES
    edges = np.searchsorted(totals, np.arange(totals[-1] + 2)).tolist()
    return Draws(counts, totals, counts.sum(axis=1), children, tuple(map(slice, edges, edges[1:])))


def _places(listed: Integers, wanted: NDArray[np.int64]) -> Integers:
    """The place among `listed` of each wanted key, or `len(listed)` for one that is not there."""
    keys = listed @ _KEY_WEIGHTS
    by_key = np.argsort(keys)
    nearest = by_key[np.searchsorted(keys, wanted, sorter=by_key) % len(keys)]
    return np.where(keys[nearest] == wanted, nearest, len(keys))


def distinct_rows(counts: Integers) -> tuple[Integers, Integers]:
    """The distinct rows of `counts`, and where each of its rows is among them."""
    _, first, where = np.unique(counts @ _KEY_WEIGHTS[: counts.shape[1]], return_index=True, return_inverse=True)
    return counts[first], where
