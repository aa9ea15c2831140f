"""A player's answers and best score in the quiz on tables' signs."""

from webapp.features.guide.quiz import PAIRS, Quiz
from webapp.features.guide.shapes import TableQuiz
from webapp.store.courses import Course


def _dump(quiz: Quiz) -> TableQuiz:
    return TableQuiz(choices=dict(quiz.choices), attempt=quiz.attempt, best=quiz.best)


def _load(stored: TableQuiz) -> Quiz:
    """An answer to a pair that is no longer asked is dropped."""
    choices = {pair.key: stored.choices[pair.key] for pair in PAIRS if pair.key in stored.choices}
    return Quiz(choices=choices, attempt=stored.attempt, best=stored.best)


QUIZ = Course("quiz", Quiz(), TableQuiz, _dump, _load)
