"""A chart laid out in blocks of rows, for the strategy page, the mistakes' heat map and the trainer's mastery."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from webapp.odds.cells import UP_CARDS, Cell, Row
from webapp.text import names

Square = TypeVar("Square")


class Block(NamedTuple, Generic[Square]):
    caption: str
    rows: list[tuple[str, list[Square]]]
    footnotes: list[str]


def grid(rows: Iterable[Row], square: Callable[[Cell], Square]) -> list[Block[Square]]:
    kinds = {kind: list(block) for kind, block in groupby(rows, lambda row: row.kind)}
    # Where pairs have rows of their own, a total that only a pair makes needs explaining.
    footnotes = names.UNSPLIT_PAIRS if "pair" in kinds else {}

    def line(row: Row) -> tuple[str, list[Square]]:
        mark = "*" if row in footnotes else ""
        return names.row_heading(row) + mark, [square(Cell(row, up)) for up in UP_CARDS]

    return [
        Block(
            str(names.BLOCKS[kind]),
            [line(row) for row in block],
            [str(footnotes[row]) for row in block if row in footnotes],
        )
        for kind, block in kinds.items()
    ]
