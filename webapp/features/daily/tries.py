"""A player's tries and streak.

A try belongs to the player's own date on which it began, and can be finished until the end of the next. So midnight
costs nobody a try or a streak, while a date that was never begun is gone.

Only a browser's script can tell its time zone. Without that, the date is UTC's, give or take a day: the next date's
challenge is on offer for as long as it could be the player's next day.
"""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from enum import Enum
from typing import NamedTuple

from webapp.coach.verdicts import cost_of, grade, options
from webapp.features.daily.draw import puzzles_of
from webapp.features.daily.puzzles import Puzzle
from webapp.player.school.recording import misses
from webapp.player.school.schedule import Miss
from webapp.player.state import CASINO_TABLE
from webapp.rules import BlackjackError, Chips, Move
from webapp.rules.money import NOTHING
from webapp.text.i18n import lazy

BET = 100
"""The chips that each hand is priced at."""
TRIES_KEPT = 14
ONE_DAY = timedelta(days=1)
_TWO_LONGEST_DAYS = timedelta(hours=49)
"""Two days in a row, of which one has the clocks put back."""


class Refusal(Enum):
    NOT_TODAYS = lazy("That page was for {day}, and that challenge is not open, so nothing was changed.")
    ALREADY_BEGUN = lazy("You have already started the challenge for {day}. This is where you left off.")
    ALREADY_ANSWERED = lazy("You have already answered that hand, perhaps in another tab. Your first answer stands.")
    NOT_REACHED = lazy("You have not reached that hand, so nothing was changed. This one comes first.")
    ALREADY_FINISHED = lazy("You have already finished the challenge for {day}. Your first answers stand.")
    EARLIER_UNFINISHED = lazy("Finish the challenge that you started yesterday, and then today’s opens.")
    NOT_BEGUN = lazy("You have not started the challenge for {day}, so that answer was not taken.")
    LAPSED = lazy("The challenge for {day} closed before you finished it, so nothing was changed.")


class Refused(BlackjackError):
    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason.name)
        self.reason = reason


class LocalTime(NamedTuple):
    utc: datetime
    offset: int | None = None
    """The minutes by which the player's clock is ahead of UTC, if that is known."""

    @property
    def day(self) -> date:
        return (self.utc + timedelta(minutes=self.offset or 0)).date()


@dataclass(frozen=True, slots=True)
class Try:
    """A player's one attempt at a date's challenge."""

    day: date
    began: LocalTime
    puzzles: tuple[Puzzle, ...]
    """The hands are stored, so that a release that draws differently changes no try."""
    moves: tuple[Move, ...] = ()
    costs: tuple[Chips, ...] = ()
    """What each move cost. It is empty until the last move, so that nothing can give a verdict away."""
    streak: int = 0
    """How many days in a row had been finished, with this one once it is."""

    def is_recent(self, now: LocalTime) -> bool:
        """Tell whether the try is from the player's today or yesterday, or may be if their zone is unknown or new."""
        days = abs(now.day - self.day).days
        if now.offset is not None and now.offset == self.began.offset:
            return days <= 1
        # A flight over the date line skips a date.
        has_travelled = None not in (now.offset, self.began.offset)
        return days <= 1 + has_travelled or abs(now.utc - self.began.utc) < _TWO_LONGEST_DAYS

    @property
    def is_finished(self) -> bool:
        return bool(self.costs)

    @property
    def number(self) -> int:
        """The number of the hand to be answered, from 1."""
        return len(self.moves) + 1

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[len(self.moves)]

    def misses(self, now: datetime) -> list[Miss]:
        """List the hands that were answered wrongly, for the trainer to ask again."""
        return [
            miss
            for puzzle, move in zip(self.puzzles, self.moves, strict=False)
            for miss in misses(CASINO_TABLE, puzzle.sight, grade(puzzle.sight, move), None, now)
        ]

    @property
    def marks(self) -> list[bool]:
        return [not cost for cost in self.costs]

    @property
    def lost(self) -> Chips:
        return sum(self.costs, NOTHING)


@dataclass(frozen=True, slots=True)
class Diary:
    """Everything that is stored of a player's daily challenges."""

    tries: tuple[Try, ...] = ()
    """The latest few tries, oldest first."""
    best_streak: int = 0

    def on(self, day: date) -> Try | None:
        return next((each for each in self.tries if each.day == day), None)

    def recent(self, now: LocalTime) -> Try | None:
        """The latest try, while it can still be finished or its streak added to."""
        return self.tries[-1] if self.tries and self.tries[-1].is_recent(now) else None

    def today(self, now: LocalTime) -> date:
        """The player's date. A journey west does not turn it back, and an unknown zone skips none."""
        if (latest := self.recent(now)) is None:
            return now.day
        day = max(now.day, latest.day)
        return min(day, latest.day + ONE_DAY) if now.offset is None else day

    def early_day(self, now: LocalTime) -> date | None:
        """The date after a finished today, if it may have begun for a player whose zone is unknown."""
        latest = self.current(now)
        may_have_begun = now.offset is None and latest and latest.is_finished and latest.day <= now.day
        return self.today(now) + ONE_DAY if may_have_begun else None

    def under_way(self, now: LocalTime) -> Try | None:
        latest = self.recent(now)
        return latest if latest and not latest.is_finished else None

    def current(self, now: LocalTime) -> Try | None:
        return self.under_way(now) or self.on(self.today(now))

    def streak(self, now: LocalTime) -> int:
        latest = self.recent(now)
        return latest.streak if latest else 0


def begin(diary: Diary, day: date, now: LocalTime) -> Diary:
    if diary.on(day):
        _open_try(diary, day, now)
        raise Refused(Refusal.ALREADY_BEGUN)
    if day not in (diary.today(now), diary.early_day(now)):
        raise Refused(Refusal.NOT_TODAYS)
    if diary.under_way(now):
        raise Refused(Refusal.EARLIER_UNFINISHED)
    return replace(diary, tries=(*diary.tries, Try(day, now, puzzles_of(day), streak=diary.streak(now)))[-TRIES_KEPT:])


def awaiting(diary: Diary, day: date, number: int, now: LocalTime) -> Try:
    """Return that date's try, or refuse unless it is waiting for the answer to that hand."""
    tried = _open_try(diary, day, now)
    if number != tried.number:
        raise Refused(Refusal.ALREADY_ANSWERED if number < tried.number else Refusal.NOT_REACHED)
    return tried


def answer(diary: Diary, before: Try, move: Move) -> Diary:
    """Record a move. The last one marks them all, and adds to the streak whatever the score."""
    after = replace(before, moves=(*before.moves, move))
    if len(after.moves) == len(after.puzzles):
        after = replace(after, costs=tuple(map(_cost, after.puzzles, after.moves)), streak=before.streak + 1)
    tries = tuple(after if each.day == after.day else each for each in diary.tries)
    return Diary(tries, max(diary.best_streak, after.streak))


def closed(before: Diary, after: Diary) -> Try | None:
    """Find the try that a change has finished or abandoned, whose mistakes may now be shown in the trainer."""
    latest = after.tries[-1]
    if latest.is_finished:
        return latest
    return next((each for each in before.tries[-1:] if each.day != latest.day and not each.is_finished), None)


def _open_try(diary: Diary, day: date, now: LocalTime) -> Try:
    tried = diary.on(day)
    if tried is None:
        raise Refused(Refusal.NOT_BEGUN if day == diary.today(now) else Refusal.NOT_TODAYS)
    if tried is not diary.under_way(now):
        raise Refused(Refusal.ALREADY_FINISHED if tried.is_finished else Refusal.LAPSED)
    return tried


def _cost(puzzle: Puzzle, move: Move) -> Chips:
    """Price a move, rounded as the coach quotes it, so that the ten prices add up to the score."""
    cost = BET * cost_of(options(puzzle.sight).values, move)
    return Chips(round(10 * cost) if cost < 10 else 10 * round(cost))
