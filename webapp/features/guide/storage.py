"""How a player's answers and best score in the quiz on tables' signs are stored."""

from dataclasses import replace

from webapp.features.guide.quiz import PAIRS, Quiz
from webapp.store.courses import Course


def _checked(quiz: Quiz) -> Quiz:
    """An answer to a pair that is no longer asked is dropped."""
    if not set(quiz.choices.values()) <= {0, 1} or quiz.attempt < 1 or (quiz.best or 0) < 0:
        raise ValueError("an impossible choice, attempt or score")
    return replace(quiz, choices={pair.key: quiz.choices[pair.key] for pair in PAIRS if pair.key in quiz.choices})


QUIZ = Course("quiz", Quiz(), checked=_checked)
