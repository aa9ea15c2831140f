"""A player's tries and streak.

A try belongs to the date on which it began, and can be finished until the end of the next. So midnight costs nobody
a try or a streak, while a date that was never begun is gone.
"""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from enum import Enum, auto
from typing import NamedTuple

from webapp.rules import BlackjackError, Chips, Move
from webapp.rules.money import NOTHING
from webapp.training.daily.draw import puzzles_of
from webapp.training.daily.puzzles import Puzzle
from webapp.training.verdicts import cost_of, options

BET = 100
"""The chips that each hand is priced at."""
TRIES_KEPT = 14
ONE_DAY = timedelta(days=1)


class Refusal(Enum):
    NOT_TODAYS = auto()
    ALREADY_BEGUN = auto()
    ALREADY_ANSWERED = auto()
    NOT_REACHED = auto()
    ALREADY_FINISHED = auto()
    EARLIER_UNFINISHED = auto()
    NOT_BEGUN = auto()
    LAPSED = auto()


class Refused(BlackjackError):
    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason.name)
        self.reason = reason


class Status(Enum):
    NOT_BEGUN = auto()
    UNDER_WAY = auto()
    DONE = auto()


@dataclass(frozen=True, slots=True)
class Try:
    day: date
    puzzles: tuple[Puzzle, ...]
    """Kept, so that a release that draws differently changes no try."""
    moves: tuple[Move, ...] = ()
    costs: tuple[Chips, ...] = ()
    """Empty until the last move, so that nothing can give a verdict away."""
    streak: int = 0
    """How many dates in a row had been finished once this one was."""

    @property
    def is_finished(self) -> bool:
        return bool(self.costs)

    @property
    def number(self) -> int:
        """Of the hand to be answered, from 1."""
        return len(self.moves) + 1

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[len(self.moves)]

    @property
    def marks(self) -> list[bool]:
        return [not cost for cost in self.costs]

    @property
    def lost(self) -> Chips:
        return sum(self.costs, NOTHING)


@dataclass(frozen=True, slots=True)
class Diary:
    tries: tuple[Try, ...] = ()
    """The latest few, oldest first."""
    best_streak: int = 0

    def on(self, day: date) -> Try | None:
        return next((each for each in self.tries if each.day == day), None)

    def under_way(self, today: date) -> Try | None:
        """Tomorrow's counts too: the server on which it began may have a clock that is a moment ahead."""
        return next((each for each in self.tries if not each.is_finished and abs(today - each.day) <= ONE_DAY), None)

    def current(self, today: date) -> Try | None:
        return self.under_way(today) or self.on(today)

    def streak(self, today: date) -> int:
        """It stands for as long as it can still be added to."""
        latest = self.current(today)
        if latest and latest.is_finished:
            return latest.streak
        return self.streak_before(latest.day if latest else today)

    def streak_before(self, day: date) -> int:
        eve = self.on(day - ONE_DAY)
        return eve.streak if eve else 0


class Standing(NamedTuple):
    """What other pages may say of the challenge."""

    status: Status
    """Of today's, unless yesterday's is still under way."""
    answered: int
    streak: int
    best_streak: int


def standing(diary: Diary, today: date) -> Standing:
    latest = diary.current(today)
    status = Status.NOT_BEGUN if latest is None else Status.DONE if latest.is_finished else Status.UNDER_WAY
    return Standing(status, len(latest.moves) if latest else 0, diary.streak(today), diary.best_streak)


def date_at(now: datetime) -> date:
    return now.astimezone(UTC).date()


def opening(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


def begin(diary: Diary, day: date, today: date) -> Diary:
    if diary.on(day):
        _open_try(diary, day, today)
        raise Refused(Refusal.ALREADY_BEGUN)
    if day != today:
        raise Refused(Refusal.NOT_TODAYS)
    if diary.under_way(today):
        raise Refused(Refusal.EARLIER_UNFINISHED)
    return replace(diary, tries=(*diary.tries, Try(day, puzzles_of(day)))[-TRIES_KEPT:])


def awaiting(diary: Diary, day: date, number: int, today: date) -> Try:
    """That date's try, if it is waiting for the answer to that hand."""
    tried = _open_try(diary, day, today)
    if number != tried.number:
        raise Refused(Refusal.ALREADY_ANSWERED if number < tried.number else Refusal.NOT_REACHED)
    return tried


def answer(diary: Diary, before: Try, move: Move) -> Diary:
    """The last answer marks them all, and adds to the streak whatever the score."""
    after = replace(before, moves=(*before.moves, move))
    if len(after.moves) == len(after.puzzles):
        costs = tuple(map(_cost, after.puzzles, after.moves))
        after = replace(after, costs=costs, streak=diary.streak_before(after.day) + 1)
    tries = tuple(after if each.day == after.day else each for each in diary.tries)
    return Diary(tries, max(diary.best_streak, after.streak))


def _open_try(diary: Diary, day: date, today: date) -> Try:
    tried = diary.on(day)
    if tried is None:
        raise Refused(Refusal.NOT_BEGUN if day == today else Refusal.NOT_TODAYS)
    if tried is not diary.under_way(today):
        raise Refused(Refusal.ALREADY_FINISHED if tried.is_finished else Refusal.LAPSED)
    return tried


def _cost(puzzle: Puzzle, move: Move) -> Chips:
    """Rounded as the coach quotes it, so that the ten prices add up to the score."""
    cost = BET * cost_of(options(puzzle.sight).values, move)
    return Chips(round(10 * cost) if cost < 10 else 10 * round(cost))
