"""How values move with a balanced count, and the true counts at which the best play changes.

Counts may be fractional, so the exact method also values the average shoe at a given true count. Each hand is
valued in four such shoes, and a cubic through those values gives it at any count between. Doubling, splitting and
surrender are for two cards; hitting is weighed against standing over every hand that reaches the total.
"""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from statistics import NormalDist
from typing import NamedTuple, cast

import numpy as np
from numpy.polynomial.polynomial import polyfit, polyval

from webapp.odds.caching import CachedComputation, off_the_top
from webapp.odds.cells import INSURANCE, UP_CARDS, Cell, chart_rows
from webapp.odds.chart import basic_move, fresh_openings
from webapp.odds.draws import Floats, draws_within
from webapp.odds.openings import (
    ONE_CARD,
    Opening,
    drawn_chance,
    full_shoe,
    in_row,
    openings_and_margins,
    reaching,
    with_split,
)
from webapp.odds.position import Values, best_move, insurance_values
from webapp.rules import Move, Rules
from webapp.rules.deck import Counts, full_counts
from webapp.rules.moves import HAND_MOVES
from webapp.rules.tables import cut_card

Tags = tuple[int, ...]
"""What each value, ace to ten, adds to the running count."""

_NODES = np.array([-1.05, -0.35, 0.35, 1.05])
_DECK = np.array(full_counts(1))
# A counter's bet, in minimum bets, at each Hi-Lo true count: 1 up to +1, rising evenly to 12 at +5.
_SPREAD = (1, 5), (1, 12)


@dataclass(frozen=True, slots=True)
class IndexPlay:
    cell: Cell
    index: int
    below: Move
    above: Move
    """The play at the index or higher."""
    usual: Move
    """Which of the two is nearer to basic strategy."""
    drawn: bool
    """Whether it arises only with three or more cards, because two cards have a better move."""
    worth: float
    """What knowing it gains per round, in minimum bets, for a counter who bets 1 to 12 of them."""


class Curves(NamedTuple):
    """A cell's cubics in the true count."""

    moves: tuple[Move, ...]
    values: Floats
    """(moves, 4): each move's value with two cards."""
    margin: Floats | None
    """(4,): standing's lead over hitting, if any hand reaches the total."""


class IndexPlays(list[IndexPlay]):
    """With the curves that they come from, so that whoever has the set need value no hand again."""

    def __init__(self, plays: Iterable[IndexPlay], curves: Mapping[Cell, Curves]) -> None:
        super().__init__(plays)
        self.curves = curves


def count_range(tags: Tags) -> int:
    """The largest true count considered: 10 for Hi-Lo, and more for systems with larger tags."""
    return round(10 * math.sqrt(_DECK @ np.square(tags) / 40))


def counted_move(rules: Rules, tags: Tags, cell: Cell, true_count: float, moves: Collection[Move]) -> Move:
    """The play among `moves` that the indices give at this true count."""
    if cell.row == ("hard", 21):
        return Move.STAND
    values = _values(rules, tags, cell, np.array([_middle(tags, true_count)]))
    return best_move({move: float(value[0]) for move, value in values.items() if move in moves})


def unseen_at(rules: Rules, tags: Tags, fresh: Counts, true_count: int) -> Counts:
    """The average unseen cards at a true count, in fractions. `fresh` is a full shoe less the cards on show."""
    shortfall = _middle(tags, true_count) * sum(fresh) / 52 + np.dot(fresh, tags)
    unseen = fresh - shortfall * _DECK * tags / (_DECK @ np.square(tags))
    return cast(Counts, tuple(np.maximum(unseen, 0).tolist()))


@partial(CachedComputation, charts=5, ignores_cut_card=False, kept=16)
def index_plays(rules: Rules, tags: Tags) -> IndexPlays:
    """Every change of play within the count's range, the most valuable first."""
    cells = [INSURANCE, *(Cell(row, up) for up in UP_CARDS for row in chart_rows(rules))]
    return IndexPlays(
        _by_worth(play for cell in cells for play in plays_of(rules, tags, cell)),
        {cell: _cell_curves(off_the_top(rules), tags, cell) for cell in cells},
    )


def plays_of(rules: Rules, tags: Tags, cell: Cell) -> list[IndexPlay]:
    """One cell's index plays. They cost one up card's columns, never the whole set."""
    if (whole := index_plays.if_ready(rules, tags)) and cell in whole.curves:
        return [play for play in whole if play.cell == cell]
    if cell == INSURANCE:
        return _by_worth(_changes(rules, tags, cell, (Move.INSURE, Move.DECLINE), 1 / 13))
    fresh, row = off_the_top(rules), cell.row
    # Hard 4, hard 20 and soft 12 are dealt only as pairs, which have rows of their own.
    own = [each for each in in_row(row, fresh_openings(fresh, cell.up)) if each.hand.is_pair == (row.kind == "pair")]
    dealt = sum(each.chance * (1 - each.peeked) for each in own)
    plays = {(play.below, play.above): play for play in _changes(rules, tags, cell, HAND_MOVES, dealt)}
    for play in _changes(rules, tags, cell, (Move.HIT, Move.STAND), drawn_chance(fresh, cell.up, row)):
        same = plays.get((play.below, play.above))
        plays[play.below, play.above] = (
            replace(same, worth=same.worth + play.worth) if same else replace(play, drawn=True)
        )
    return _by_worth(plays.values())


def deciding_play(rules: Rules, tags: Tags, cell: Cell, true_count: int, moves: Collection[Move]) -> IndexPlay | None:
    """The index play that gives the counted move among `moves`: the nearest, if there are two."""

    def decides(play: IndexPlay) -> bool:
        below, above, here = (
            counted_move(rules, tags, cell, count, moves) for count in (play.index - 1, play.index, true_count)
        )
        return (below, above) == (play.below, play.above) and here is (above if true_count >= play.index else below)

    plays = filter(decides, plays_of(rules, tags, cell))
    return min(plays, key=lambda play: abs(true_count + 0.5 - play.index), default=None)


def _by_worth(plays: Iterable[IndexPlay]) -> list[IndexPlay]:
    return sorted(plays, key=lambda play: -play.worth)


def _middle(tags: Tags, true_count: float) -> float:
    """Players round a true count down, so each whole count stands for the middle of its step."""
    limit = count_range(tags)
    return min(max(math.floor(true_count), -limit - 1), limit) + 0.5


def _changes(rules: Rules, tags: Tags, cell: Cell, moves: Collection[Move], frequency: float) -> Iterator[IndexPlay]:
    """The counts at which the best of `moves` changes."""
    if not frequency:
        return
    counts = np.arange(-count_range(tags) - 1, count_range(tags) + 1, dtype=np.float64)
    by_move = {move: values for move, values in _values(rules, tags, cell, counts + 0.5).items() if move in moves}
    names, values = list(by_move), np.array(list(by_move.values()))  # (moves, steps)
    best, basic = values.argmax(axis=0), basic_move(rules, cell, names)
    for step in np.flatnonzero(np.diff(best)).tolist():
        below, above, index = names[best[step]], names[best[step + 1]], int(counts[step + 1])
        upward = below is basic or (above is not basic and index > 0)
        bets = np.interp(counts * 10 / count_range(tags), *_SPREAD)
        gains = (values[best[step + 1]] - values[best[step]]) * _count_chances(rules, tags) * bets
        gain = gains[step + 1 :].sum() if upward else -gains[: step + 1].sum()
        yield IndexPlay(cell, index, below, above, below if upward else above, False, frequency * float(gain))


def _values(rules: Rules, tags: Tags, cell: Cell, counts: Floats) -> dict[Move, Floats]:
    """Each move's (counts,) values with two cards, except that all the total's hands part hitting from standing."""
    whole = index_plays.if_ready(rules, tags)
    curves = whole.curves[cell] if whole and cell in whole.curves else _cell_curves(off_the_top(rules), tags, cell)
    values = dict(zip(curves.moves, np.asarray(polyval(counts, curves.values.T), float), strict=True))
    if curves.margin is not None:
        better, margin = np.maximum(values[Move.HIT], values[Move.STAND]), polyval(counts, curves.margin)
        values[Move.HIT], values[Move.STAND] = better - np.maximum(margin, 0), better + np.minimum(margin, 0)
    return values


@lru_cache(maxsize=1200)
def _cell_curves(rules: Rules, tags: Tags, cell: Cell) -> Curves:
    by_move = _curves(rules, tags, cell)
    margin = _margin_curve(rules, tags, cell) if Move.HIT in by_move else None
    return Curves(tuple(by_move), np.array(list(by_move.values())), margin)


def _margin_curve(rules: Rules, tags: Tags, cell: Cell) -> Floats | None:
    """The (4,) coefficients of standing's lead over hitting, over every hand that reaches the total, if any does."""
    chances = reaching(rules, cell.up, cell.row)
    if not len(hands := np.flatnonzero(chances)):
        return None
    weights = chances[hands] / chances.sum()
    unseen = _shoes(rules, tags)[:, None] - ONE_CARD[cell.up - 1] - draws_within(21).counts[hands]  # (nodes, hands, 10)
    margins = [margins[hands] @ weights for _, margins in _columns(rules, tags, cell.up)]
    return np.asarray(polyfit(_true_counts(tags, unseen) @ weights, margins, len(_NODES) - 1), float)


def _curves(rules: Rules, tags: Tags, cell: Cell) -> dict[Move, Floats]:
    """Each move's value as the (4,) coefficients of a cubic in the true count."""
    shoes = _shoes(rules, tags)
    if cell == INSURANCE:
        unseen = shoes - ONE_CARD[0]
        return _fitted(tags, unseen, [insurance_values(each[9] / each.sum()) for each in unseen])

    hands = in_row(cell.row, fresh_openings(rules, cell.up))
    columns = [in_row(cell.row, column) for column, _ in _columns(rules, tags, cell.up)]
    curves = []
    for fresh, *at_nodes in zip(hands, *columns, strict=True):
        if cell.row.kind == "pair":
            at_nodes = [with_split(rules, pair, shoe) for pair, shoe in zip(at_nodes, shoes, strict=True)]
        shown = ONE_CARD[[cell.up - 1, *(card.points - 1 for card in fresh.hand.cards)]].sum(axis=0)
        curves.append(_fitted(tags, shoes - shown, [each.values for each in at_nodes]))
    weights = [each.chance for each in hands]
    return {move: np.average([each[move] for each in curves], axis=0, weights=weights) for move in curves[0]}


def _fitted(tags: Tags, unseen: Floats, values: list[Values]) -> dict[Move, Floats]:
    """`unseen` is (nodes, 10)."""
    fit = polyfit(_true_counts(tags, unseen), [list(each.values()) for each in values], len(_NODES) - 1)
    return dict(zip(values[0], np.asarray(fit, float).T, strict=True))


def _true_counts(tags: Tags, unseen: Floats) -> Floats:
    """Of (..., 10) unseen cards. They include the cards on the table, as a player's count does."""
    counts: Floats = -(unseen @ tags) * 52 / unseen.sum(axis=-1)
    return counts


def _shoes(rules: Rules, tags: Tags) -> Floats:
    """(nodes, 10): the average shoe at each node. Each value is short in proportion to its tag."""
    short: Floats = np.outer(_NODES * count_range(tags), tags) / (_DECK @ np.square(tags))
    return full_shoe(rules) * (1 - short)


@lru_cache(maxsize=10)
def _columns(rules: Rules, tags: Tags, up: int) -> list[tuple[list[Opening], Floats]]:
    return [openings_and_margins(rules, up, shoe) for shoe in _shoes(rules, tags)]


@lru_cache(maxsize=32)
def _count_chances(rules: Rules, tags: Tags) -> Floats:
    """(steps,): how often each whole true count occurs before the cut card, by the normal approximation."""
    size, per_card, limit = 52 * rules.decks, _DECK @ np.square(tags) / 52, count_range(tags)
    depths = np.linspace(3, max(cut_card(rules), 3), 40)
    spreads = np.sqrt(per_card * depths * (size - depths) / (size - 1)) * 52 / (size - depths)
    below = np.mean(
        [[NormalDist(0, each).cdf(count) for count in range(-limit, limit + 1)] for each in spreads], axis=0
    )
    chances: Floats = np.diff(below, prepend=0, append=1)
    return chances
