"""Where a player's mistakes fall on the chart."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from webapp.coach.luck_and_skill import Habit
from webapp.components.chart_grid import Block, grid
from webapp.odds.cells import Cell
from webapp.odds.strategy import Chart
from webapp.rules import Rules
from webapp.text import names

_SHADES = 3


class HeatSquare(NamedTuple):
    play: str
    times: int
    shade: int


class MistakesMap(NamedTuple):
    blocks: list[Block[HeatSquare]]
    """Empty if no mistake has a square."""
    uncharted: list[tuple[str, int]]
    """The name of each hand that has no square, with its number of mistakes."""


def mistakes_map(habits: Sequence[Habit], rules: Rules, chart: Chart) -> MistakesMap:
    charted, uncharted = Counter[Cell](), Counter[Cell]()
    for habit in habits:
        if square := _square_for(habit.cell, chart):
            charted[square] += habit.times
        else:
            uncharted[habit.cell] += habit.times

    def heat(cell: Cell) -> HeatSquare:
        return HeatSquare(chart.cells[cell].play, charted[cell], math.ceil(_SHADES * charted[cell] / worst))

    worst = max(charted.values(), default=0)
    blocks = grid(rules, chart.rows, heat) if charted else []
    return MistakesMap(blocks, [(names.cell_name(cell), times) for cell, times in uncharted.most_common()])


def _square_for(cell: Cell, chart: Chart) -> Cell | None:
    """The printed cell that gives this one's play. A hand that its cards or a bonus make an exception has none."""
    plain = Cell(cell.row.plain, cell.up)
    if cell not in chart.cells or plain.row not in chart.rows:
        return None
    own = chart.cells[cell]
    return plain if chart.cells[plain].among(own.values) is own.move else None
