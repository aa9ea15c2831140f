"""A chart laid out in blocks of rows, for the strategy page, the mistakes' heat map and the trainer's mastery."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from webapp.odds.cells import UP_CARDS, Cell, Row
from webapp.wording import names

Square = TypeVar("Square")


class Block(NamedTuple, Generic[Square]):
    caption: str
    rows: list[tuple[str, list[Square]]]


def grid(rows: Iterable[Row], square: Callable[[Cell], Square]) -> list[Block[Square]]:
    return [
        Block(
            names.BLOCKS[kind], [(names.row_heading(row), [square(Cell(row, up)) for up in UP_CARDS]) for row in block]
        )
        for kind, block in groupby(rows, lambda row: row.kind)
    ]
