"""The daily challenge: the hand being asked, a finished try, and the days around it."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from flask import url_for

from webapp.coach import display
from webapp.coach.verdicts import grade
from webapp.components.calculator_link import calculator_link
from webapp.features.daily import text
from webapp.features.daily.puzzles import RULES, Puzzle, rating
from webapp.features.daily.tries import BET, ONE_DAY, Diary, LocalTime, Try
from webapp.felt import buttons
from webapp.felt.scene import scene
from webapp.player.state import CASINO_TABLE
from webapp.rules import Card, Hand, Move, Rules
from webapp.rules.penetration import off_the_top
from webapp.text import names
from webapp.web.links import link


class Explained(NamedTuple):
    level: str
    cards: Sequence[Card]
    totals: str
    up: Card
    chosen: str
    verdict: display.Verdict
    calculator: str


def address(day: date, table: str) -> str:
    return link("daily.dated", day=day.isoformat(), at=table)


def question_context(tried: Try, table: str, is_new: bool) -> dict[str, Any]:
    sight = tried.puzzle.sight
    return {
        "action": address(tried.day, table),
        "scene": scene(sight if is_new else sight.at_rest()),
        "buttons": buttons.answer_buttons(sight),
    }


def result_context(tried: Try) -> dict[str, Any]:
    return {
        "score": text.score(tried),
        "shared_score": text.shared_score(tried),
        "site_address": url_for("daily.show", _external=True),
        "hands": list(map(_explained, tried.puzzles, tried.moves)),
    }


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
        calculator=calculator_link(CASINO_TABLE, RULES, hand, Hand((puzzle.up,)), insurance=puzzle.is_insurance),
    )


def overview_context(diary: Diary, now: LocalTime, own_rules: Rules) -> dict[str, Any]:
    """Gather what the start page and the result page share."""
    current, today = diary.current(now), diary.today(now)
    return {
        "diary": diary,
        "now": now,
        "is_open": not (current and current.is_finished),
        "tomorrow": today + ONE_DAY,
        "week": [today - ago * ONE_DAY for ago in reversed(range(7))],
        "own_rules_differ": off_the_top(own_rules) != off_the_top(RULES),
        "bet": BET,
        "in_chips": text.in_chips,
        "marks_aloud": text.marks_aloud,
    }
