"""The rule to remember for one decision: the patch of the chart around its cell that plays alike.

Surrender is laid over the chart, as teachers do. Its few cells have rules of their own, and do not cut up the others.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from webapp.coach.verdicts import Decision
from webapp.computed import basic_move
from webapp.odds.cells import UP_CARDS, Cell, Row, chart_rows, row_of
from webapp.rules import Move, Rules
from webapp.rules.moves import HAND_MOVES

Item = TypeVar("Item")

_PLAYED_OUT = tuple(move for move in HAND_MOVES if move is not Move.SURRENDER)
_UNSPLIT_ACES = Row("soft", 12)


class Patch(NamedTuple):
    """A rectangle of the chart in which one move is the play."""

    move: Move
    rows: tuple[Row, ...]
    ups: tuple[int, ...]
    reaches_lowest: bool
    reaches_highest: bool
    has_surrenders: bool
    """True if two cards should surrender somewhere in the patch instead."""
    instead: Move | None = None
    """The play if the patch's double is not allowed."""


class PairRule(NamedTuple):
    value: int
    split_against: tuple[int, ...]
    has_surrenders: bool
    """Whether the pair should surrender against some of those up cards instead."""


def rule_of_thumb(rules: Rules, decision: Decision) -> Patch | PairRule:
    """The rule that gives the chart's play for this decision, which is not about insurance."""
    (row, up), right = decision.cell, decision.basic
    if row.kind == "pair" and right is not Move.SURRENDER:
        if right is Move.SPLIT or decision.move in (Move.SPLIT, right):
            return _pair_rule(rules, row)
        # The slip was not about splitting, so the total's rule says more, if the pair follows it.
        as_total = row_of(rules, decision.hand, False, decision.stake)
        row = as_total if basic_move(rules, Cell(as_total, up), decision.values) is right else row
    patch = _patch(rules, Cell(Row("hard", 20) if row == Row("hard", 21) else row, up), right is Move.SURRENDER)
    if patch.move is not right:
        return patch._replace(instead=right)
    return patch._replace(has_surrenders=patch.has_surrenders and Move.SURRENDER in decision.values)


@lru_cache(maxsize=512)
def _pair_rule(rules: Rules, row: Row) -> PairRule:
    ups = tuple(up for up in UP_CARDS if basic_move(rules, Cell(row, up), _PLAYED_OUT) is Move.SPLIT)
    return PairRule(row.number, ups, any(basic_move(rules, Cell(row, up), HAND_MOVES) is Move.SURRENDER for up in ups))


@lru_cache(maxsize=4096)
def _patch(rules: Rules, cell: Cell, surrenders: bool) -> Patch:
    moves = HAND_MOVES if surrenders else _PLAYED_OUT
    move = basic_move(rules, cell, moves)

    def agrees(row: Row, up: int) -> bool:
        return basic_move(rules, Cell(row, up), moves) is move

    ups = _run_around(cell.up, UP_CARDS, lambda up: agrees(cell.row, up))
    kin = [row for row in chart_rows(rules) if row.kind == cell.row.kind and (row != _UNSPLIT_ACES or row == cell.row)]
    is_pair = cell.row.kind == "pair"
    rows = (cell.row,) if is_pair else _run_around(cell.row, kin, lambda row: all(agrees(row, up) for up in ups))
    others = {basic_move(rules, Cell(row, up), HAND_MOVES) for row in rows for up in ups} - {move}
    return Patch(move, rows, ups, rows[0] == kin[0], rows[-1] == kin[-1], has_surrenders=bool(others))


def _run_around(start: Item, items: Sequence[Item], belongs: Callable[[Item], bool]) -> tuple[Item, ...]:
    first = last = items.index(start)
    while first and belongs(items[first - 1]):
        first -= 1
    while last + 1 < len(items) and belongs(items[last + 1]):
        last += 1
    return tuple(items[first : last + 1])
