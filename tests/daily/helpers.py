"""A clock to set, and the answers to a date's challenge."""

from datetime import UTC, date, datetime, timedelta

from webapp.coach.verdicts import advice
from webapp.features.daily.draw import puzzles_of

DAY = date(2027, 3, 14)


class Clock:
    def __init__(self, monkeypatch):
        self.now = datetime(DAY.year, DAY.month, DAY.day, 23, 58, tzinfo=UTC)
        monkeypatch.setattr("webapp.web.current.now", lambda: self.now)

    def wait(self, **time):
        self.now += timedelta(**time)


def answers(day=DAY, wrong=()):
    """The coach's moves, but for the hands whose numbers are in `wrong`."""
    moves = []
    for number, puzzle in enumerate(puzzles_of(day), 1):
        right = advice(puzzle.sight, None).move
        moves.append(next(move for move in puzzle.sight.legal_moves if (move is right) != (number in wrong)))
    return moves
