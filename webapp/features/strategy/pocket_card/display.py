"""A chart small enough for a wallet."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from webapp.components.signals import FACE_UP, Signal
from webapp.features.strategy.text import MEANINGS
from webapp.odds.cells import UP_CARDS, Cell, Row
from webapp.odds.strategy import Chart
from webapp.rules import Rules
from webapp.text import names
from webapp.text.i18n import Message, _, plazy

_BLOCKS = {"hard": plazy("hands", "Hard"), "soft": plazy("hands", "Soft"), "pair": plazy("hands", "Pairs")}


class Line(NamedTuple):
    heading: str
    plays: tuple[str, ...]
    """The play against each of the dealer's cards."""


class CardView(NamedTuple):
    rules: Rules
    title: str
    blocks: dict[Message, list[Line]]
    key: dict[str, Message]
    """The plays that this card uses, with their meanings."""
    signals: dict[str, Signal]
    edge: float


def card_view(rules: Rules, chart: Chart) -> CardView:
    blocks = {_BLOCKS[kind]: _merged(chart, list(rows)) for kind, rows in groupby(chart.rows, lambda row: row.kind)}
    used = {advice.play for advice in chart.cells.values()}
    return CardView(
        rules=rules,
        title=_title(rules),
        blocks=blocks,
        key={play: meaning for play, meaning in MEANINGS.items() if play in used},
        signals={key: signal for key, signal in FACE_UP.items() if key != "surrender" or rules.surrender},
        edge=chart.long_run.edge(rules),
    )


def _title(rules: Rules) -> str:
    """Name enough of the rules to tell two cards apart at a glance. The back has the rest."""
    dealer = _("dealer hits soft 17") if rules.soft17 == "hit" else _("dealer stands on soft 17")
    return " · ".join([names.decks(rules.decks), dealer, *([] if rules.hole_card else [_("no hole card")])])


def _merged(chart: Chart, rows: Sequence[Row]) -> list[Line]:
    """Merge neighbouring rows that have the same plays."""

    def plays_of(row: Row) -> tuple[str, ...]:
        return tuple(chart.cells[Cell(row, up)].play for up in UP_CARDS)

    runs = [(plays, list(run)) for plays, run in groupby(rows, plays_of)]
    return [Line(_heading(run, is_last=run[-1] == rows[-1]), plays) for plays, run in runs]


def _heading(rows: Sequence[Row], is_last: bool) -> str:
    """Label merged rows: "13–14", or "2,2–3,3". The last totals, "17+", also stand for 21."""
    first, last = names.row_heading(rows[0]), names.row_heading(rows[-1])
    if is_last and rows[0].kind != "pair":
        return f"{first}+"
    return first if len(rows) == 1 else f"{first}–{last}"
