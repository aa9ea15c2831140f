"""The daily challenge: the hand being asked, a finished try, and the days around it."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from flask import url_for

from webapp.coach import display
from webapp.coach.verdicts import grade
from webapp.components.calculator_link import calculator_link
from webapp.features.daily import text
from webapp.features.daily.puzzles import RULES, Puzzle, rating
from webapp.features.daily.tries import BET, ONE_DAY, Diary, LocalTime, Try
from webapp.felt import buttons
from webapp.felt.scene import Scene, scene
from webapp.player.state import CASINO_TABLE
from webapp.rules import Card, Move, Rules
from webapp.rules.penetration import off_the_top
from webapp.text import names, numbers
from webapp.text.i18n import _, ngettext
from webapp.web.links import link

_WEEK = 7


class QuestionView(NamedTuple):
    day: str
    action: str
    number: int
    length: int
    question: str
    progress: str
    rules: Rules
    scene: Scene
    buttons: tuple[buttons.Button, ...]


class Marks(NamedTuple):
    signs: str
    aloud: str


class Explained(NamedTuple):
    level: str
    cards: Sequence[Card]
    totals: str
    up: Card
    chosen: str
    verdict: display.Verdict
    calculator: str


class ResultView(NamedTuple):
    day: str
    right: int
    lost: str
    is_perfect: bool
    score: str
    shared_score: str
    marks: Marks
    shared_streak: str
    address: str
    hands: list[Explained]


class WeekDay(NamedTuple):
    weekday: str
    name: str
    right: int | None
    """How many hands were right, if that day's try was finished."""
    outcome: str
    is_today: bool


class EarlierTry(NamedTuple):
    name: str
    href: str
    is_shown: bool
    marks: Marks | None
    """The ten ticks and crosses, if the try was finished."""
    outcome: str


class DrawnFor(NamedTuple):
    """When a page was drawn and which date it assumed, for the script to check against the player's time zone."""

    now: datetime
    today: date | None
    """The date assumed, or None if the page asks the player whether a new day has begun."""


class Overview(NamedTuple):
    """What the start page and the result page share."""

    today: str
    action: str
    is_open: bool
    """Whether there are hands to answer now."""
    tomorrow: str
    early_action: str
    """The address that starts tomorrow's challenge, if the player's zone is unknown and it may have begun there."""
    drawn_for: DrawnFor
    streak: int
    best_streak: int
    week: list[WeekDay]
    recent: list[EarlierTry]
    rules: Rules
    own_rules_differ: bool
    bet: int = BET


def address(day: date, table: str) -> str:
    return link("daily.dated", day=day.isoformat(), at=table)


def question_view(tried: Try, today: date, table: str, is_new: bool) -> QuestionView:
    sight = tried.puzzle.sight
    return QuestionView(
        day=text.day_name(tried.day),
        action=address(tried.day, table),
        number=tried.number,
        length=len(tried.puzzles),
        question=text.question(tried.puzzle),
        progress=text.progress(tried, today),
        rules=RULES,
        scene=scene(sight if is_new else sight.at_rest()),
        buttons=buttons.answer_buttons(sight),
    )


def result_view(tried: Try) -> ResultView:
    return ResultView(
        day=text.day_name(tried.day),
        right=sum(tried.marks),
        lost=text.in_chips(tried.lost),
        is_perfect=not tried.lost,
        score=text.score(tried),
        shared_score=text.shared_score(tried),
        marks=_marks(tried),
        shared_streak=ngettext("Streak: {count} day", "Streak: {count} days", tried.streak),
        address=url_for("daily.show", _external=True),
        hands=list(map(_explained, tried.puzzles, tried.moves)),
    )


def _explained(puzzle: Puzzle, move: Move) -> Explained:
    sight, hand = puzzle.sight, puzzle.hand
    labels = {button.move: button.label for button in buttons.answer_buttons(sight)}
    return Explained(
        level=str(text.LEVELS[rating(puzzle).level]),
        cards=hand.cards,
        totals=names.totals(hand, not hand.is_21),
        up=puzzle.up,
        chosen=labels[move],
        verdict=display.verdict(grade(sight, move), RULES, posed=True),
        calculator=calculator_link(CASINO_TABLE, RULES, hand, puzzle.up.points, insurance=puzzle.is_insurance),
    )


def drawn_for(diary: Diary, now: LocalTime) -> DrawnFor:
    return DrawnFor(now.utc, None if diary.early_day(now) else diary.today(now))


def overview(diary: Diary, now: LocalTime, own_rules: Rules, table: str, shown: date | None = None) -> Overview:
    """Sum up the streak and the recent days. `shown` is the date whose result is on the page, if any."""
    current, today, early = diary.current(now), diary.today(now), diary.early_day(now)
    return Overview(
        today=text.day_name(today),
        action=link("daily.start", day=today.isoformat(), at=table),
        is_open=not (current and current.is_finished),
        tomorrow=text.day_name(today + ONE_DAY),
        early_action=link("daily.start", day=early.isoformat(), at=table) if early else "",
        drawn_for=drawn_for(diary, now),
        streak=diary.streak(now),
        best_streak=diary.best_streak,
        week=[_week_day(diary, today - ago * ONE_DAY, now) for ago in reversed(range(_WEEK))],
        recent=[_earlier_try(diary, each, now, table, shown) for each in reversed(diary.tries)],
        rules=RULES,
        own_rules_differ=off_the_top(own_rules) != off_the_top(RULES),
    )


def _week_day(diary: Diary, day: date, now: LocalTime) -> WeekDay:
    tried = diary.on(day)
    if tried and tried.is_finished:
        right = sum(tried.marks)
        outcome = _("{right} of {asked} right", right=right, asked=len(tried.marks))
    else:
        right, outcome = None, _why_no_score(diary, day, now)
    return WeekDay(numbers.day(day, "EEE"), text.day_name(day), right, outcome, day == diary.today(now))


def _earlier_try(diary: Diary, tried: Try, now: LocalTime, table: str, shown: date | None) -> EarlierTry:
    return EarlierTry(
        name=numbers.day(tried.day, _("EEE d MMM")),
        href=address(tried.day, table),
        is_shown=tried.day == shown,
        marks=_marks(tried) if tried.is_finished else None,
        outcome=text.in_chips(tried.lost) if tried.is_finished else _why_no_score(diary, tried.day, now),
    )


def _why_no_score(diary: Diary, day: date, now: LocalTime) -> str:
    tried = diary.on(day)
    if day == diary.today(now) or (tried and tried is diary.under_way(now)):
        return _("Still open")
    return _("Not finished") if tried else _("Not played")


def _marks(tried: Try) -> Marks:
    return Marks("".join("✓" if each else "✗" for each in tried.marks), text.marks_aloud(tried.marks))
