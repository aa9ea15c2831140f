"""The calculator's form and its result."""

from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from webapp.odds.position import Analysis, Position
from webapp.player.state import CASINO_TABLE
from webapp.rules import Card, Move
from webapp.rules.tables import is_natural
from webapp.views.forms.fields import MAX_FIELD, entered
from webapp.views.presenters import coaching
from webapp.views.presenters.plots import Bar
from webapp.views.presenters.rules import Select, rule_selects
from webapp.wording import names
from webapp.wording.rule_fields import HAND_COUNTS

_NATURAL, _BUST = 5, 6
"""Their places in `Analysis.dealer`."""


class CalculatorForm(NamedTuple):
    player: str
    dealer: str
    table: str
    hands: str
    hand_counts: dict[str, str]
    selects: list[Select]
    unseen: list[tuple[str, str]]
    """Each value's heading, and the count entered."""
    has_unseen: bool


class Calculation(NamedTuple):
    position: Position
    up: Card
    totals: str
    natural: bool
    after_peek: bool
    best: Move
    moves: list[tuple[coaching.Figure, Bar]]
    """The best first."""
    bust: float | None
    dealer: list[tuple[str, Bar]]


def calculator_form(query: MultiDict[str, str]) -> CalculatorForm:
    counts = [each[:MAX_FIELD] for each in [*query.getlist("unseen"), *[""] * 10][:10]]
    return CalculatorForm(
        player=entered(query, "player"),
        dealer=entered(query, "dealer"),
        table=entered(query, "table").strip().lower() or CASINO_TABLE,
        hands=entered(query, "hands").strip(),
        hand_counts=HAND_COUNTS,
        selects=rule_selects(query),
        unseen=[(names.value_heading(value), count) for value, count in enumerate(counts, 1)],
        has_unseen=any(counts),
    )


def calculation(position: Position, up: Card, analysis: Analysis) -> Calculation:
    figures = sorted(coaching.figures(analysis.values), key=lambda figure: -figure.value)
    widest = max(0.5, *map(abs, analysis.values.values()))
    return Calculation(
        position=position,
        up=up,
        totals=names.totals(position.hand, is_open=True),
        natural=is_natural(position.rules, position.hand, position.hand_count),
        after_peek=bool(analysis.peeked),
        best=figures[0].move,
        moves=[(figure, _from_the_middle(figure.value / widest)) for figure in figures],
        bust=analysis.bust if Move.HIT in analysis.values else None,
        dealer=[
            (names.DEALER_RESULTS[result], Bar(chance, "good" if result == _BUST else ""))
            for result, chance in enumerate(analysis.dealer)
            if chance or result != _NATURAL
        ],
    )


def _from_the_middle(share: float) -> Bar:
    return Bar(share / 2, "good", 0.5) if share > 0 else Bar(-share / 2, "bad", 0.5 + share / 2)
