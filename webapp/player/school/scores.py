"""The score of a finished drill, or of one count that was asked at the table."""

from dataclasses import dataclass
from datetime import datetime

from webapp.rules.cards import CARDS


@dataclass(frozen=True, slots=True, kw_only=True)
class Score:
    drill: str
    """The drill's name, or "table" for a count asked at the table."""
    subject: str
    """The focus, or the counting system."""
    at: datetime
    asked: int
    correct: int
    seconds: float
    """The mean time that an answer took."""
    deck_size: int = len(CARDS)
    """The size of a countdown's deck. Only times for decks of one size are compared."""
