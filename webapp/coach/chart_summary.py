"""A chart reduced to the few rules that a beginner can remember."""

from itertools import groupby
from typing import NamedTuple

from webapp.coach.syllabus import cells_in, in_order
from webapp.computed import chart
from webapp.odds.cells import Cell, Column, Row, chart_columns
from webapp.rules import Move, Rules

_NOT_ALWAYS_ALLOWED = Move.DOUBLE, Move.SURRENDER


class RowRule(NamedTuple):
    exceptions: tuple[tuple[Move, tuple[Column, ...]], ...]
    """Each exceptional move, with the columns in which it is the play."""
    otherwise: Move | None
    """The move against every other up card, or None where only the exceptions are being taught."""
    fallbacks: tuple[tuple[tuple[Move, Move], tuple[Column, ...]], ...] = ()
    """Each exceptional move with the play of a hand that may not make it, where that is not `otherwise`."""


def lesson(rules: Rules, focus: str) -> list[tuple[list[Row], RowRule]]:
    """Each run of rows that play alike, with its rule. A row with a note has only the plays that the note changes."""
    whole, cells = chart(rules), cells_in(rules, focus)
    taught = {cell.row for cell in cells}

    def rule(row: Row) -> RowRule:
        against: dict[Move, tuple[Column, ...]] = {}
        for up in chart_columns(rules):
            if row == row.plain or Cell(row, up) in cells:
                move = whole.cells[Cell(row, up)].move
                against[move] = (*against.get(move, ()), up)
        if focus == "surrender":
            return RowRule(tuple(each for each in against.items() if each[0] is Move.SURRENDER), None)
        if row != row.plain:
            return RowRule(tuple(against.items()), None)
        usual = Move.HIT if Move.HIT in against else max(against, key=lambda move: len(against[move]))
        exceptions = {move: ups for move, ups in against.items() if move is not usual}
        fallbacks: dict[tuple[Move, Move], tuple[Column, ...]] = {}
        for move in _NOT_ALWAYS_ALLOWED:
            for up in exceptions.get(move, ()):
                advice = whole.cells[Cell(row, up)]
                instead = advice.among([each for each in advice.values if each not in _NOT_ALWAYS_ALLOWED])
                if instead is not usual:
                    fallbacks[move, instead] = (*fallbacks.get((move, instead), ()), up)
        return RowRule(tuple(exceptions.items()), usual, tuple(fallbacks.items()))

    # Rows that are not taught still part the runs on either side, whose titles would otherwise take them in.
    every = in_order({cell.row for cell in whole.cells})
    runs = groupby(every, lambda row: (row._replace(number=0), rule(row) if row in taught else None))
    return [(list(rows), shared) for (_, shared), rows in runs if shared and any(shared)]
