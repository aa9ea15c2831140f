"""The cells of a strategy chart, and which of them a hand falls in."""

from typing import NamedTuple

from webapp.rules import Hand, Rules
from webapp.rules.cards import RANK_CODES

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)


class Row(NamedTuple):
    kind: str
    """One of "hard", "soft", "pair" or "insurance"."""
    number: int
    """The total, or the value of the pair's cards."""

    def __str__(self) -> str:
        return f"{self.kind} {RANK_CODES[self.number - 1] if self.kind == 'pair' else self.number}"


class Cell(NamedTuple):
    row: Row
    up: int

    def __str__(self) -> str:
        return "insurance" if self == INSURANCE else f"{self.row} v {RANK_CODES[self.up - 1]}"


INSURANCE = Cell(Row("insurance", 0), 1)

_HARD = [Row("hard", total) for total in range(4, 22)]
_SOFT = [Row("soft", total) for total in range(12, 22)]
_PAIRS = [Row("pair", value) for value in UP_CARDS]
BY_NAME = {
    str(cell): cell for cell in [INSURANCE, *(Cell(row, up) for row in _HARD + _SOFT + _PAIRS for up in UP_CARDS)]
}


def chart_rows(rules: Rules) -> list[Row]:
    """The rows that two cards can make and that leave a choice."""
    soft = _SOFT if rules.on_21 == "ask" else _SOFT[:-1]
    return _HARD[:-1] + soft + (_PAIRS if rules.split_hands > 1 else [])


def row_of(hand: Hand, splittable: bool) -> Row:
    """The chart's row for a hand. A pair that cannot be split uses its total's row."""
    if splittable:
        return Row("pair", hand.cards[0].points)
    return Row("soft" if hand.is_soft else "hard", hand.total)
