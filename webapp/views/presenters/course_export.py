"""The lines of `/export.jsonl` for the player's courses. None gives away a question or a card that is still to come."""

from collections.abc import Iterator
from typing import NamedTuple

from webapp.player.exams import Exams
from webapp.player.learning import Bookmark
from webapp.rules.notation import write_cards
from webapp.training.daily.tries import Diary, Try
from webapp.training.exams.results import Result
from webapp.training.quiz import Quiz
from webapp.training.tutorial import LESSONS
from webapp.views.presenters.jsonl import Fields, line, rule_fields


class Courses(NamedTuple):
    lessons: Bookmark
    quiz: Quiz
    daily: Diary
    exams: Exams


def course_lines(courses: Courses) -> Iterator[bytes]:
    """A course that was never begun has none."""
    bookmark, quiz, diary, exams = courses
    if bookmark.is_begun:
        finished = [lesson.key for lesson in LESSONS if lesson in bookmark.finished]
        yield line("lessons", {"lesson": bookmark.lesson and bookmark.lesson.key, "finished": finished})
    if quiz != Quiz():
        yield line("quiz", {"attempt": quiz.attempt, "best": quiz.best, "choices": dict(quiz.choices)})
    if diary.tries:
        yield line("daily", {"best_streak": diary.best_streak, "tries": list(map(_try, diary.tries))})
    if exams.results:
        yield line("test-out", {"passed": sorted(exams.passed), "results": list(map(_result, exams.results[::-1]))})


def _try(tried: Try) -> Fields:
    return {
        "date": tried.day,
        "streak": tried.streak if tried.is_finished else None,
        "lost_tenths": tried.lost.tenths if tried.is_finished else None,
        "answers": [
            {"hand": write_cards(puzzle.hand.cards), "dealer": puzzle.up.code, "move": move}
            for puzzle, move in zip(tried.puzzles, tried.moves, strict=False)
        ],
    }


def _result(result: Result) -> Fields:
    return {
        "version": result.version,
        "outcome": result.outcome,
        "at": result.at,
        "rules": rule_fields(result.rules),
        "other_players": result.others,
        "system": result.system,
        "rounds": result.rounds,
        "staked_tenths": result.staked.tenths,
        "parts": [
            {
                "part": score.part,
                "asked": score.asked,
                "errors": score.errors,
                "allowed": score.allowed,
                "cost": score.cost,
            }
            for score in result.scores
        ],
    }
