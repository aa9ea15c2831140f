"""What this feature registers with the app."""

from collections.abc import Iterator

from webapp.features.guide import views
from webapp.features.guide.quiz import Quiz
from webapp.features.guide.step import steps
from webapp.features.guide.storage import QUIZ
from webapp.text.i18n import plazy
from webapp.web import current
from webapp.web.feature import Feature, Fields, Page, Section


def _export() -> Iterator[tuple[str, Fields]]:
    if (quiz := current.course(QUIZ)) != Quiz():
        yield "quiz", {"attempt": quiz.attempt, "best": quiz.best, "choices": dict(quiz.choices)}


FEATURE = Feature(
    blueprints=[views.blueprint],
    pages=[Page("real_casino", "real_casino.show", Section.LEARN, plazy("page", "In a casino"))],
    forms=["quiz"],
    steps=steps,
    courses=[QUIZ],
    export=_export,
)
