"""The chance of each of the dealer's results, after each of many removals from the shoe at once.

The chance that the dealer draws a given multiset is (its number of legal orders) x (a falling factorial of
each value's unseen count) / (a falling factorial of the shoe's size). The numerator splits into a factor for
the low values and one for the high, and few distinct low and high parts make up all the multisets. Among
removals with equally many high cards, the denominator depends on the low part alone. So for each such block,
summing over the dealer's multisets is one matrix product: (low parts, multisets) by (multisets, high parts).
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from webapp.odds.draws import VALUES, Draws, Floats, Integers, distinct_rows, draws_within
from webapp.rules import Rules
from webapp.rules.tables import dealer_draws

OTHER_BUSTS, TWO_CARD_21 = -2, -1
"""The last two rows of `dealer_results`, after those of `Dealer.totals`."""

_LOW_VALUES = 2
# A block's temporary arrays grow with its low parts, and each server thread keeps the memory that they took.
_MOST_LOWS = 56
# (drawn, removed): how far a count has fallen before each of the dealer's draws.
_FALLEN = np.add.outer(np.arange(15), np.arange(27))


class Dealer(NamedTuple):
    """What the dealer shows, and the rules that bear on how that can end."""

    points: int
    has_ace: bool
    soft17: Literal["stand", "hit"]
    totals: tuple[int, ...]
    """The final totals to tell apart: 17 to 21, and any bust that does not pay as the others do."""
    completes: int
    """The value of the second card that would make 21, or 0 if none can."""
    peeks: bool


@dataclass(frozen=True, eq=False)
class _Endings:
    """The multisets on which the dealer ends, less a two-card 21, padded to equally many for each total."""

    lows: Integers
    """(low values, distinct low parts)"""
    highs: Integers
    """(high values, distinct high parts)"""
    stem_low: Integers
    """(stems,): a stem is a low part together with a multiset's length."""
    stem_length: Integers
    """(stems,)"""
    stem_of: Integers
    """(totals, multisets)"""
    high_of: Integers
    """(totals, multisets)"""
    orders: Floats
    """(totals, multisets, 1), zero for the padding."""


@dataclass(frozen=True, eq=False)
class _Block:
    lows: Integers
    """(block's low parts,): indices into the removals' low parts; likewise `highs`."""
    highs: Integers
    sizes: Integers
    """(block's low parts,): how many cards are removed in all."""


@dataclass(frozen=True, eq=False)
class _Removals:
    lows: Integers
    """(low values, distinct low parts)"""
    highs: Integers
    """(high values, distinct high parts)"""
    blocks: tuple[_Block, ...]
    cell_of: Integers
    """(removals,): the place in the blocks' products, flattened and joined."""
    aces: Integers
    """(removals,), like `tens` and `sizes`."""
    tens: Integers
    sizes: Integers


def dealer_results(dealer: Dealer, unseen: Floats, draws: Draws, extra: int = 1, cases: int = 1) -> Floats:
    """(endings, cases, draws): the chances of each of `dealer.totals`, of any other bust, and of a two-card 21.

    `unseen` is (10,). Each draw is removed from it, with 0 to `cases` - 1 more cards of the value `extra`.
    """
    endings = _endings(dealer)
    removals = _removals(draws, extra if cases > 1 else 1, cases)
    counts = unseen.tolist()
    low = _ways(counts[:_LOW_VALUES], endings.lows, removals.lows)
    high = _ways(counts[_LOW_VALUES:], endings.highs, removals.highs)
    per_sequence = _reciprocal_falling(sum(counts))

    products = []
    for block in removals.blocks:
        stems = low.take(block.lows, axis=1).take(endings.stem_low, axis=0)
        stems *= per_sequence.take(block.sizes, axis=1).take(endings.stem_length, axis=0)
        tops = high.take(block.highs, axis=1).take(endings.high_of, axis=0)
        tops *= endings.orders
        products.append((tops.transpose(0, 2, 1) @ stems.take(endings.stem_of, axis=0)).reshape(len(tops), -1))

    results = np.zeros((len(dealer.totals) + 2, len(removals.sizes)))
    results[:OTHER_BUSTS] = np.concatenate(products, axis=1).take(removals.cell_of, axis=1)
    if dealer.completes:
        gone = removals.tens if dealer.completes == 10 else removals.aces
        results[TWO_CARD_21] = (counts[dealer.completes - 1] - gone) * per_sequence[1].take(removals.sizes)
    results[OTHER_BUSTS] = 1 - results.sum(axis=0)
    return results.reshape(-1, cases, len(draws))


def _ways(counts: list[float], drawn: Integers, removed: Integers) -> Floats:
    """(drawn parts, removed parts): the product over some values of their falling factorials."""
    ways: Floats = _falling(counts[0]).take(removed[0], axis=1).take(drawn[0], axis=0)
    for value in range(1, len(counts)):
        ways *= _falling(counts[value]).take(removed[value], axis=1).take(drawn[value], axis=0)
    return ways


@lru_cache(maxsize=512)
def _falling(count: float) -> Floats:
    """(drawn, removed): in how many orders `drawn` cards come from `count` less `removed`."""
    return np.vstack([np.ones(_FALLEN.shape[1]), np.cumprod(count - _FALLEN, axis=0)])


@lru_cache(maxsize=512)
def _reciprocal_falling(count: float) -> Floats:
    sequences = _falling(count)
    reciprocal: Floats = np.divide(1, sequences, out=np.zeros_like(sequences), where=sequences > 0)
    return reciprocal


@cache
def _removals(draws: Draws, extra: int, cases: int) -> _Removals:
    counts = (np.outer(np.arange(cases), extra == VALUES)[:, None] + draws.counts).reshape(-1, 10)
    lows, low_of = distinct_rows(counts[:, :_LOW_VALUES])
    highs, high_of = distinct_rows(counts[:, _LOW_VALUES:])
    high_cards = counts[:, _LOW_VALUES:].sum(axis=1)

    blocks, cell_of, cells = [], np.empty(len(counts), np.intp), 0
    for cards, members in _blocks(high_cards, low_of):
        block_lows, column = np.unique(low_of[members], return_inverse=True)
        block_highs, row = np.unique(high_of[members], return_inverse=True)
        blocks.append(_Block(block_lows, block_highs, lows[block_lows].sum(axis=1) + cards))
        cell_of[members] = cells + row * len(block_lows) + column
        cells += len(block_lows) * len(block_highs)
    aces, tens = counts[:, 0].copy(), counts[:, 9].copy()
    return _Removals(lows.T.copy(), highs.T.copy(), tuple(blocks), cell_of, aces, tens, counts.sum(axis=1))


def _blocks(high_cards: Integers, low_of: Integers) -> Iterator[tuple[int, NDArray[np.bool_]]]:
    """Divide the removals into blocks. Yield each block's number of high cards, and which removals it has."""
    for cards in range(high_cards.max() + 1):
        has_them = high_cards == cards
        lows = np.flatnonzero(np.bincount(low_of[has_them]))
        for some in np.array_split(lows, -(-len(lows) // _MOST_LOWS)):
            yield cards, has_them & (low_of >= some[0]) & (low_of <= some[-1])


@cache
def _endings(dealer: Dealer) -> _Endings:
    rules, draws = Rules(soft17=dealer.soft17), draws_within(dealer.totals[-1] - dealer.points)
    totals, soft = draws.totals(dealer.points, dealer.has_ace)
    keeps_drawing = np.array([dealer_draws(rules, *hand) for hand in zip(totals.tolist(), soft.tolist(), strict=True)])
    orders = np.zeros(len(draws) + 1)
    orders[0] = 1
    for level in draws.levels:
        np.add.at(orders, draws.children[level], (orders[level] * keeps_drawing[level])[:, None])
    orders = orders[:-1] * ~keeps_drawing * ~((totals == 21) & (draws.sizes == 1) & bool(dealer.completes))

    by_total = [np.flatnonzero((orders > 0) & (totals == total)) for total in dealer.totals]
    shape = len(by_total), max(map(len, by_total))
    stands = np.concatenate([np.pad(each, (0, shape[1] - len(each))) for each in by_total])
    is_padding = np.arange(shape[1]) >= [[len(each)] for each in by_total]
    lows, low_of = distinct_rows(draws.counts[stands, :_LOW_VALUES])
    highs, high_of = distinct_rows(draws.counts[stands, _LOW_VALUES:])
    stems, stem_of = distinct_rows(np.stack([draws.sizes[stands], low_of], axis=1))
    return _Endings(
        lows=lows.T.copy(),
        highs=highs.T.copy(),
        stem_low=stems[:, 1].copy(),
        stem_length=stems[:, 0].copy(),
        stem_of=stem_of.reshape(shape),
        high_of=high_of.reshape(shape),
        orders=(orders[stands].reshape(shape) * ~is_padding)[:, :, None],
    )
