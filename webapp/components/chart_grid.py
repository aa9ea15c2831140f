"""A chart laid out in blocks of rows, for the strategy page, the mistakes' heat map and the trainer's mastery."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from webapp.odds.cells import Cell, Column, Row, chart_columns
from webapp.rules import Rules
from webapp.text import names
from webapp.text.i18n import lazy

Square = TypeVar("Square")

_DEALERS_TOTALS = {
    "hard": lazy("Dealer has hard {low} to {high}"),
    "soft": lazy("Dealer has soft {low} to {high}"),
}
_LOWEST_THAT_CAN_BUST = 12


class Columns(NamedTuple):
    """As many of a chart's columns as fit a phone side by side."""

    title: str
    """What the dealer has. Up cards need no title."""
    ups: list[Column]

    @property
    def headings(self) -> list[str]:
        return [str(up.number) if isinstance(up, Row) else names.value_heading(up) for up in self.ups]


class Block(NamedTuple, Generic[Square]):
    caption: str
    columns: Columns
    rows: list[tuple[str, list[Square]]]
    footnotes: list[str]


def column_groups(rules: Rules) -> list[Columns]:
    """The up cards, or where both of the dealer's cards show, the low hard, the high hard and the soft totals."""
    columns = chart_columns(rules)
    if not (totals := [up for up in columns if isinstance(up, Row)]):
        return [Columns("", columns)]
    runs = [list(run) for _key, run in groupby(totals, lambda up: (up.kind, up.number < _LOWEST_THAT_CAN_BUST))]
    return [
        Columns(_DEALERS_TOTALS[run[0].kind].format(low=run[0].number, high=run[-1].number), [*run]) for run in runs
    ]


def grid(rules: Rules, rows: Iterable[Row], square: Callable[[Cell], Square]) -> list[Block[Square]]:
    """A block for each kind of row against each group of columns."""
    kinds = {kind: list(block) for kind, block in groupby(rows, lambda row: row.kind)}
    # Where pairs have rows of their own, a total that only a pair makes needs explaining.
    footnotes = names.UNSPLIT_PAIRS if "pair" in kinds else {}

    def block(kind: str, columns: Columns) -> Block[Square]:
        lines, notes = [], []
        for row in kinds[kind]:
            note = footnotes.get(Row(kind, row.number))
            lines.append((names.row_heading(row) + "*" * bool(note), [square(Cell(row, up)) for up in columns.ups]))
            notes += [str(note)] if note else []
        return Block(str(names.BLOCKS[kind]), columns, lines, notes)

    return [block(kind, columns) for kind in kinds for columns in column_groups(rules)]
