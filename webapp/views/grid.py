"""A chart laid out in blocks of rows, for the strategy page, the mistakes' heat map and the trainer's mastery."""

from itertools import groupby
from typing import NamedTuple

from webapp.odds.cells import UP_CARDS, Cell
from webapp.odds.chart import chart
from webapp.rules import Rules
from webapp.training.syllabus import is_drilled
from webapp.views import rates
from webapp.views.calculator import calculator_link

_CAPTIONS = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}


class Square(NamedTuple):
    cell: Cell
    play: str
    link: str


class Block(NamedTuple):
    caption: str
    rows: list[tuple[str, list[Square]]]


def grid(table: str, rules: Rules, linked: bool = False, drilled: bool = False) -> list[Block]:
    """With `linked`, each square opens its commonest hand in the calculator. `drilled` keeps the trainer's rows."""
    whole = rates.rationed(chart, rules)

    def square(cell: Cell) -> Square:
        advice = whole.cells[cell]
        return Square(cell, advice.play, calculator_link(table, rules, advice.examples[0], cell.up) if linked else "")

    def heading(kind: str, number: int) -> str:
        single = "A" if number == 1 else number
        return f"{single},{single}" if kind == "pair" else str(number)

    shown = [row for row in whole.rows if not drilled or is_drilled(rules, row)]
    return [
        Block(_CAPTIONS[kind], [(heading(*row), [square(Cell(row, up)) for up in UP_CARDS]) for row in rows])
        for kind, rows in groupby(shown, lambda row: row.kind)
    ]
