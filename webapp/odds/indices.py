"""How values move with a balanced count, and the true counts at which the best play changes.

Counts may be fractional, so the exact method also values the average shoe at a given true count. Each hand is
valued in four such shoes, and a cubic through those values gives it at any count between.
"""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from statistics import NormalDist

import numpy as np
from numpy.polynomial.polynomial import polyfit, polyval

from webapp.odds.caching import CachedComputation, off_the_top
from webapp.odds.cells import INSURANCE, UP_CARDS, Cell, chart_rows
from webapp.odds.chart import basic_move, fresh_openings
from webapp.odds.draws import Floats
from webapp.odds.openings import ONE_CARD, Opening, drawn_chances, full_shoe, in_row, openings, with_split
from webapp.odds.position import Values, best_move, insurance_values
from webapp.rules import Move, Rules
from webapp.rules.deck import full_counts
from webapp.rules.moves import HAND_MOVES
from webapp.rules.tables import cut_card

Tags = tuple[int, ...]
"""What each value, ace to ten, adds to the running count."""

_NODES = np.array([-1.05, -0.35, 0.35, 1.05])
_DECK = np.array(full_counts(1))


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
    """What knowing it gains per round, in flat bets."""


def count_range(tags: Tags) -> int:
    """The largest true count considered: 10 for Hi-Lo, and more for systems with larger tags."""
    return round(10 * math.sqrt(_DECK @ np.square(tags) / 40))


def values_at(rules: Rules, tags: Tags, cell: Cell, true_count: float) -> Values:
    """A cell's values at a true count that is rounded down, as players do: the middle of that step."""
    limit = count_range(tags)
    middle = min(max(math.floor(true_count), -limit - 1), limit) + 0.5
    return {move: float(polyval(middle, curve)) for move, curve in _curves(off_the_top(rules), tags, cell).items()}


def counted_move(rules: Rules, tags: Tags, cell: Cell, true_count: float, moves: Collection[Move]) -> Move:
    """The play among `moves` that the indices give at this true count."""
    if cell.row == ("hard", 21):
        return Move.STAND
    return best_move({move: value for move, value in values_at(rules, tags, cell, true_count).items() if move in moves})


@partial(CachedComputation, charts=5, ignores_cut_card=False)
def index_plays(rules: Rules, tags: Tags) -> list[IndexPlay]:
    """Every change of play within the count's range, the most valuable first."""
    fresh, shoe, chances = off_the_top(rules), full_shoe(rules), _count_chances(rules, tags)
    found = list(_changes(rules, tags, INSURANCE, (Move.INSURE, Move.DECLINE), 1 / 13, chances))
    for up in UP_CARDS:
        drawn = drawn_chances(fresh, up, shoe)
        for row in chart_rows(rules):
            cell, hands = Cell(row, up), in_row(row, fresh_openings(fresh, up))
            # Hard 4, hard 20 and soft 12 are dealt only as pairs, which have rows of their own.
            own = [each for each in hands if each.hand.is_pair == (row.kind == "pair")]
            dealt = sum(each.chance * (1 - each.peeked) for each in own)
            plays = {(play.below, play.above): play for play in _changes(rules, tags, cell, HAND_MOVES, dealt, chances)}
            for play in _changes(rules, tags, cell, (Move.HIT, Move.STAND), drawn.get(row, 0), chances):
                same = plays.get((play.below, play.above))
                plays[play.below, play.above] = (
                    replace(same, worth=same.worth + play.worth) if same else replace(play, drawn=True)
                )
            found += plays.values()
    return sorted(found, key=lambda play: -play.worth)


def _changes(
    rules: Rules, tags: Tags, cell: Cell, moves: Collection[Move], frequency: float, chances: Floats
) -> Iterator[IndexPlay]:
    """The counts at which the best of `moves` changes. `chances` is (steps,), of each whole true count."""
    if not frequency:
        return
    curves = {move: curve for move, curve in _curves(off_the_top(rules), tags, cell).items() if move in moves}
    names, counts = list(curves), np.arange(-count_range(tags) - 1, count_range(tags) + 1)
    values = polyval(counts + 0.5, np.array(list(curves.values())).T)  # (moves, steps)
    best, basic = values.argmax(axis=0), basic_move(rules, cell, names)
    for step in np.flatnonzero(np.diff(best)).tolist():
        below, above, index = names[best[step]], names[best[step + 1]], int(counts[step + 1])
        upward = below is basic or (above is not basic and index > 0)
        gains = (values[best[step + 1]] - values[best[step]]) * chances
        gain = gains[step + 1 :].sum() if upward else -gains[: step + 1].sum()
        yield IndexPlay(cell, index, below, above, below if upward else above, False, frequency * float(gain))


@lru_cache(maxsize=1200)
def _curves(rules: Rules, tags: Tags, cell: Cell) -> dict[Move, Floats]:
    """Each move's value as the (4,) coefficients of a cubic in the true count."""
    shoes = _shoes(rules, tags)
    if cell == INSURANCE:
        unseen = shoes - ONE_CARD[0]
        return _fitted(tags, unseen, [insurance_values(each[9] / each.sum()) for each in unseen])

    hands = in_row(cell.row, fresh_openings(rules, cell.up))
    columns = [in_row(cell.row, column) for column in _columns(rules, tags, cell.up)]
    curves = []
    for fresh, *at_nodes in zip(hands, *columns, strict=True):
        if cell.row.kind == "pair":
            at_nodes = [with_split(rules, pair, shoe) for pair, shoe in zip(at_nodes, shoes, strict=True)]
        shown = ONE_CARD[[cell.up - 1, *(card.points - 1 for card in fresh.hand.cards)]].sum(axis=0)
        curves.append(_fitted(tags, shoes - shown, [each.values for each in at_nodes]))
    weights = [each.chance for each in hands]
    return {move: np.average([each[move] for each in curves], axis=0, weights=weights) for move in curves[0]}


def _fitted(tags: Tags, unseen: Floats, values: list[Values]) -> dict[Move, Floats]:
    """`unseen` is (nodes, 10). Its true count includes the cards on the table, as a player's does."""
    true_counts = -(unseen @ tags) * 52 / unseen.sum(axis=1)
    fit = polyfit(true_counts, [list(each.values()) for each in values], len(_NODES) - 1)
    return dict(zip(values[0], np.asarray(fit, float).T, strict=True))


def _shoes(rules: Rules, tags: Tags) -> Floats:
    """(nodes, 10): the average shoe at each node. Each value is short in proportion to its tag."""
    short: Floats = np.outer(_NODES * count_range(tags), tags) / (_DECK @ np.square(tags))
    return full_shoe(rules) * (1 - short)


@lru_cache(maxsize=10)
def _columns(rules: Rules, tags: Tags, up: int) -> list[list[Opening]]:
    return [openings(rules, up, shoe) for shoe in _shoes(rules, tags)]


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
