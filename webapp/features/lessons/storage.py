"""How a player's place in each tutorial is stored. A lesson is stored as its key."""

from dataclasses import replace
from functools import partial
from operator import attrgetter

from webapp.features.lessons.bookmark import Bookmark
from webapp.features.lessons.lessons import BY_KEY, TUTORIALS, Lesson, Tutorial, choices
from webapp.store.courses import Course
from webapp.store.formats.codec import Codec


def _checked(tutorial: Tutorial, bookmark: Bookmark) -> Bookmark:
    """Another release may have had other lessons, which load as None. That costs only the hand that was open."""
    lesson, finished = bookmark.lesson, bookmark.finished.intersection(tutorial.lessons)
    if lesson is None or lesson not in tutorial.lessons:
        return Bookmark(lesson=None, finished=finished)
    step = bookmark.step if 0 <= bookmark.step <= len(lesson.moves) else 0
    is_wrong = bookmark.mistake in choices(lesson, step) and bookmark.mistake is not lesson.moves[step]
    return replace(bookmark, step=step, mistake=bookmark.mistake if is_wrong else None, finished=finished)


BOOKMARKS = {
    tutorial: Course(
        f"learn-{tutorial.game}" if tutorial.game else "learn",
        Bookmark(lesson=tutorial.lessons[0]),
        checked=partial(_checked, tutorial),
        leaves={Lesson: Codec(str, attrgetter("key"), BY_KEY.get)},
    )
    for tutorial in TUTORIALS
}
