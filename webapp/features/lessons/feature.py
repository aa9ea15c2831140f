"""What this feature registers with the app."""

from collections.abc import Iterator

from webapp.features.lessons import views
from webapp.features.lessons.lessons import LESSONS
from webapp.features.lessons.step import steps
from webapp.features.lessons.storage import LEARN
from webapp.text.i18n import plazy
from webapp.web import current
from webapp.web.feature import Feature, Fields, Page, Section


def _export() -> Iterator[tuple[str, Fields]]:
    if (bookmark := current.course(LEARN)).is_begun:
        finished = [lesson.key for lesson in LESSONS if lesson in bookmark.finished]
        yield "lessons", {"lesson": bookmark.lesson and bookmark.lesson.key, "finished": finished}


FEATURE = Feature(
    blueprints=[views.blueprint],
    pages=[
        Page("learn", "learn.show", under="train"),
        Page("how_to_play", "learn.how_to_play", Section.LEARN, plazy("page", "How to play")),
    ],
    forms=["learn"],
    steps=steps,
    courses=[LEARN],
    export=_export,
)
