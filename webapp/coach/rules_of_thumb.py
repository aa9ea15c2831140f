"""The rule to remember for one decision: the patch of the chart around its cell that plays alike.

Surrenders, bonuses and free hands are laid over the chart, as teachers do. They have rules of their own, and do not cut
up the others.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from webapp.coach.verdicts import Decision
from webapp.computed import basic_move
from webapp.odds.cells import DOUBLED, FREE, Cell, Column, Row, chart_columns, row_of
from webapp.odds.strategy import every_row
from webapp.rules import Move, Rules
from webapp.rules.moves import HAND_MOVES
from webapp.rules.tables import cards_that_count

Item = TypeVar("Item")

_PLAYED_OUT = tuple(move for move in HAND_MOVES if move is not Move.SURRENDER)
_UNSPLIT_ACES = ("soft", 12)


class Patch(NamedTuple):
    """A block of the chart in which one move is the play: a run of totals, of columns and of numbers of cards."""

    move: Move
    rows: tuple[Row, ...]
    ups: tuple[Column, ...]
    spans_every_column: bool
    reaches_lowest: bool
    reaches_highest: bool
    fewest_cards: int
    most_cards: int
    """Like `fewest_cards`, 0 where there is no limit."""
    has_surrenders: bool
    """True if two cards should surrender somewhere in the patch instead."""
    exception: Row | None
    """A row of the same totals that plays otherwise somewhere in the patch, for a bonus or as a free hand."""
    instead: Move | None = None
    """The play if the patch's double is not allowed."""


class PairRule(NamedTuple):
    row: Row
    split_against: tuple[Column, ...]
    spans_every_column: bool
    has_surrenders: bool
    """Whether the pair should surrender in some of those columns instead."""
    exception: Row | None


def rule_of_thumb(rules: Rules, decision: Decision) -> Patch | PairRule:
    """The rule that gives the chart's play for this decision, which is not about insurance."""
    (row, up), right = decision.cell, decision.basic

    def plays_alike(other: Row) -> bool:
        return basic_move(rules, Cell(other, up), decision.values) is right

    if row.bonus and plays_alike(row.plain):
        row = row.plain
    if row.kind == "pair" and right is not Move.SURRENDER:
        if right is Move.SPLIT:
            if basic_move(rules, Cell(row, up), _PLAYED_OUT) is Move.SPLIT:
                return _pair_rule(rules, row)
        elif decision.move in (Move.SPLIT, right) and not row.bonus:
            return _pair_rule(rules, row)
        # The slip was not about splitting, so the total's rule says more, if the pair follows it.
        elif not row.bonus and plays_alike(as_total := row_of(rules, decision.hand, False, decision.stake).plain):
            row = as_total
    if row[:2] == ("hard", 21):
        row = row._replace(number=20)
    patch = _patch(rules, Cell(row, up), right is Move.SURRENDER)
    if patch.move is not right:
        return patch._replace(instead=right)
    return patch._replace(has_surrenders=patch.has_surrenders and Move.SURRENDER in decision.values)


@lru_cache(maxsize=512)
def _pair_rule(rules: Rules, row: Row) -> PairRule:
    columns = chart_columns(rules)
    ups = tuple(up for up in columns if basic_move(rules, Cell(row, up), _PLAYED_OUT) is Move.SPLIT)
    return PairRule(
        row,
        ups,
        spans_every_column=len(ups) == len(columns),
        has_surrenders=not _agree(rules, [row], ups, HAND_MOVES, Move.SPLIT),
        exception=_exception(rules, [row], ups, Move.SPLIT),
    )


@lru_cache(maxsize=4096)
def _patch(rules: Rules, cell: Cell, surrenders: bool) -> Patch:
    """Grow the patch from its cell: toward two cards, then across the columns, to more cards, and along the totals."""
    moves = HAND_MOVES if surrenders else _PLAYED_OUT
    move, known = basic_move(rules, cell, moves), {cell.row, *every_row(rules)}
    start, held = cell.row._replace(cards=0), cell.row.cards or 2

    def agrees(rows: Iterable[Row], ups: Iterable[Column], sizes: Sequence[int]) -> bool:
        return _agree(rules, [row for row in _sized(rows, sizes) if row in known], ups, moves, move)

    every_size, columns, kin = _sizes(rules, start, move), chart_columns(rules), _kin(rules, start)
    sizes = _run_around(held, range(2, held + 1), lambda size: agrees([start], [cell.up], [size]))
    # The dealer's hard totals do not run on into the soft ones.
    beside = [up for up in columns if isinstance(up, int) or isinstance(cell.up, int) or up.kind == cell.up.kind]
    ups = _run_around(cell.up, beside, lambda up: agrees([start], [up], sizes))
    if len(ups) == len(beside) and agrees([start], columns, sizes):
        ups = tuple(columns)
    sizes = _run_around(held, every_size, lambda size: agrees([start], ups, [size]))
    rows = _run_around(start, kin, lambda row: agrees([row], ups, sizes))
    has_two_cards = sizes[0] == 2
    return Patch(
        move,
        rows,
        ups,
        spans_every_column=len(ups) == len(columns),
        reaches_lowest=rows[0] == kin[0],
        reaches_highest=rows[-1] == kin[-1],
        fewest_cards=0 if has_two_cards else sizes[0],
        most_cards=sizes[-1] if sizes[-1] < every_size[-1] or sizes[0] == rules.charlie - 1 else 0,
        has_surrenders=has_two_cards and not _agree(rules, rows, ups, HAND_MOVES, move),
        exception=_exception(rules, _sized(rows, sizes), ups, move),
    )


def _agree(rules: Rules, rows: Sequence[Row], ups: Iterable[Column], moves: tuple[Move, ...], move: Move) -> bool:
    return all(basic_move(rules, Cell(row, up), moves) is move for up in ups for row in rows)


def _sizes(rules: Rules, row: Row, move: Move) -> range:
    """The numbers of cards that the chart tells apart, among the hands of `row` that may make `move`."""
    is_first_move = move is Move.SURRENDER or (move is Move.DOUBLE and not rules.variant.late_doubles)
    has_one_row = row.kind == "pair" or row.bonus or row.stake == DOUBLED
    return range(2, 3 if is_first_move or has_one_row else cards_that_count(rules))


def _kin(rules: Rules, row: Row) -> list[Row]:
    """The rows that one rule can cover together with `row`, from the lowest."""
    if row.kind == "pair" or row.bonus:
        return [row]
    alike = {each for each in every_row(rules) if each == row._replace(number=each.number)}
    return sorted({row, *[each for each in alike if each[:2] != _UNSPLIT_ACES]})


def _sized(rows: Iterable[Row], sizes: Sequence[int]) -> list[Row]:
    return [row._replace(cards=size if size > 2 else 0) for row in rows for size in sizes]


def _exception(rules: Rules, rows: Sequence[Row], ups: Sequence[Column], move: Move) -> Row | None:
    moves = HAND_MOVES if move is Move.SURRENDER else _PLAYED_OUT
    special = [row for row in every_row(rules) if row.bonus or row.stake == FREE]
    laid_over = [row for row in special if row._replace(bonus="", stake="") in rows]
    return next((row for row in laid_over if not _agree(rules, [row], ups, moves, move)), None)


def _run_around(start: Item, items: Sequence[Item], belongs: Callable[[Item], bool]) -> tuple[Item, ...]:
    first = last = items.index(start)
    while first and belongs(items[first - 1]):
        first -= 1
    while last + 1 < len(items) and belongs(items[last + 1]):
        last += 1
    return tuple(items[first : last + 1])
