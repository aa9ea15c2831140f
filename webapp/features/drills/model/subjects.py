"""What a sitting's summary remembers of a question."""

from dataclasses import dataclass
from enum import StrEnum

from webapp.odds.cells import Cell
from webapp.rules.cards import CARDS


class Kind(StrEnum):
    HAND = "hand"
    RUN = "run"
    TRAY = "tray"
    BET = "bet"
    COUNTDOWN = "countdown"
    ROUNDS = "rounds"


@dataclass(frozen=True, slots=True)
class Subject:
    kind: Kind
    cell: Cell | None = None
    count: float | None = None
    """An index play's count, the running count beside a tray, or how many rounds were counted."""
    decks_left: float | None = None
    deck_size: int = len(CARDS)
    """The size of a countdown's deck."""
