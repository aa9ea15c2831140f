"""How the values of a cell's moves change with a balanced count.

Counts may be fractional, so the exact method also values the average shoe at a given true count. Each hand is
valued in four such shoes, and a cubic through those values gives it at any count between. Doubling, splitting and
surrender are for two cards; hitting is weighed against standing over every hand that reaches the total.
"""

from functools import lru_cache
from typing import NamedTuple, cast

import numpy as np
from numpy.polynomial.polynomial import polyfit, polyval

from webapp.counting.systems import Tags, count_range, squared_tags, step_middle
from webapp.odds.cells import INSURANCE, Cell
from webapp.odds.draws import Floats, draws_within
from webapp.odds.openings import ONE_CARD, Opening, full_shoe, in_row, openings_and_margins, reaching, with_split
from webapp.odds.position import Values, insurance_values
from webapp.odds.strategy import fresh_openings
from webapp.rules import Move, Rules
from webapp.rules.deck import Counts, full_counts

_NODES = np.array([-1.05, -0.35, 0.35, 1.05])
"""The true counts of the four shoes, as shares of the count's range."""
_DECK = np.array(full_counts(1))


class Curves(NamedTuple):
    """A cell's cubics in the true count."""

    moves: tuple[Move, ...]
    values: Floats
    """(moves, 4): each move's value with two cards."""
    margin: Floats | None
    """(4,): standing's lead over hitting, if any hand reaches the total."""

    def at(self, counts: Floats) -> dict[Move, Floats]:
        """Each move's (counts,) values with two cards. The gap between hitting and standing is over all hands."""
        values = dict(zip(self.moves, np.asarray(polyval(counts, self.values.T), float), strict=True))
        if self.margin is not None:
            better, margin = np.maximum(values[Move.HIT], values[Move.STAND]), polyval(counts, self.margin)
            values[Move.HIT], values[Move.STAND] = better - np.maximum(margin, 0), better + np.minimum(margin, 0)
        return values


def unseen_at(rules: Rules, tags: Tags, fresh: Counts, true_count: int) -> Counts:
    """The average unseen cards at a true count, in fractions. `fresh` is a full shoe less the cards on show."""
    shortfall = step_middle(tags, true_count) * sum(fresh) / 52 + np.dot(fresh, tags)
    unseen = fresh - shortfall * _DECK * tags / squared_tags(tags)
    return cast(Counts, tuple(np.maximum(unseen, 0).tolist()))


@lru_cache(maxsize=1200)
def cell_curves(rules: Rules, tags: Tags, cell: Cell) -> Curves:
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
    """Fit a cubic to each move's values at the nodes. `unseen` is (nodes, 10)."""
    fit = polyfit(_true_counts(tags, unseen), [list(each.values()) for each in values], len(_NODES) - 1)
    return dict(zip(values[0], np.asarray(fit, float).T, strict=True))


def _true_counts(tags: Tags, unseen: Floats) -> Floats:
    """The true count of each row of (..., 10) unseen cards, with the cards on the table counted as seen."""
    counts: Floats = -(unseen @ tags) * 52 / unseen.sum(axis=-1)
    return counts


def _shoes(rules: Rules, tags: Tags) -> Floats:
    """(nodes, 10): the average shoe at each node. Each value is short in proportion to its tag."""
    short: Floats = np.outer(_NODES * count_range(tags), tags) / squared_tags(tags)
    return full_shoe(rules) * (1 - short)


@lru_cache(maxsize=10)
def _columns(rules: Rules, tags: Tags, up: int) -> list[tuple[list[Opening], Floats]]:
    return [openings_and_margins(rules, up, shoe) for shoe in _shoes(rules, tags)]
