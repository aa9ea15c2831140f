"""A chart small enough for a wallet."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from webapp.components.signals import FACE_UP, Signal
from webapp.features.strategy import text
from webapp.odds.cells import UP_CARDS, Cell, Row
from webapp.odds.strategy import Chart
from webapp.rules import Rules


class Line(NamedTuple):
    heading: str
    plays: tuple[str, ...]
    """Against each up card."""


class CardView(NamedTuple):
    rules: Rules
    title: str
    blocks: dict[str, list[Line]]
    key: dict[str, str]
    """The plays that this card uses, with their meanings."""
    signals: dict[str, Signal]
    edge: float


def card_view(rules: Rules, chart: Chart) -> CardView:
    blocks = {text.BLOCKS[kind]: _merged(chart, list(rows)) for kind, rows in groupby(chart.rows, lambda row: row.kind)}
    used = {advice.play for advice in chart.cells.values()}
    return CardView(
        rules=rules,
        title=text.title(rules),
        blocks=blocks,
        key={play: meaning for play, meaning in text.PLAYS.items() if play in used},
        signals={key: signal for key, signal in FACE_UP.items() if key != "surrender" or rules.surrender},
        edge=chart.long_run.edge(rules),
    )


def _merged(chart: Chart, rows: Sequence[Row]) -> list[Line]:
    """Neighbours with the same plays share a line."""

    def plays_of(row: Row) -> tuple[str, ...]:
        return tuple(chart.cells[Cell(row, up)].play for up in UP_CARDS)

    runs = [(plays, list(run)) for plays, run in groupby(rows, plays_of)]
    return [Line(text.heading(run, is_last=run[-1] == rows[-1]), plays) for plays, run in runs]
