"""A chart small enough for a wallet."""

from collections.abc import Sequence
from itertools import groupby

from webapp.odds.cells import UP_CARDS, Cell, Row
from webapp.odds.strategy import Chart
from webapp.text import names
from webapp.text.i18n import Message, plazy

_BLOCKS = {"hard": plazy("hands", "Hard"), "soft": plazy("hands", "Soft"), "pair": plazy("hands", "Pairs")}

Line = tuple[str, tuple[str, ...]]
"""A heading, and the play against each of the dealer's cards."""


def blocks(chart: Chart) -> dict[Message, list[Line]]:
    return {_BLOCKS[kind]: _merged(chart, list(rows)) for kind, rows in groupby(chart.rows, lambda row: row.kind)}


def _merged(chart: Chart, rows: Sequence[Row]) -> list[Line]:
    """Merge neighbouring rows that have the same plays."""

    def plays_of(row: Row) -> tuple[str, ...]:
        return tuple(chart.cells[Cell(row, up)].play for up in UP_CARDS)

    runs = [(plays, list(run)) for plays, run in groupby(rows, plays_of)]
    return [(_heading(run, is_last=run[-1] == rows[-1]), plays) for plays, run in runs]


def _heading(rows: Sequence[Row], is_last: bool) -> str:
    """Label merged rows: "13–14", or "2,2–3,3". The last totals, "17+", also stand for 21."""
    first, last = names.row_heading(rows[0]), names.row_heading(rows[-1])
    if is_last and rows[0].kind != "pair":
        return f"{first}+"
    return first if len(rows) == 1 else f"{first}–{last}"
