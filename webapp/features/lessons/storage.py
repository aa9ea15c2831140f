"""How a player's place in the first lessons is stored. A lesson is stored as its key."""

from dataclasses import replace
from operator import attrgetter

from webapp.features.lessons.bookmark import Bookmark
from webapp.features.lessons.lessons import BY_KEY, LESSONS, Lesson, choices
from webapp.store.courses import Course
from webapp.store.formats.codec import Codec


def _checked(bookmark: Bookmark) -> Bookmark:
    """Another release may have had other lessons, which load as None. That costs only the hand that was open."""
    lesson, finished = bookmark.lesson, bookmark.finished.intersection(LESSONS)
    if lesson is None:
        return replace(bookmark, step=0, mistake=None, finished=finished)
    step = bookmark.step if 0 <= bookmark.step <= len(lesson.moves) else 0
    is_wrong = bookmark.mistake in choices(lesson, step) and bookmark.mistake is not lesson.moves[step]
    return replace(bookmark, step=step, mistake=bookmark.mistake if is_wrong else None, finished=finished)


LEARN = Course("learn", Bookmark(), checked=_checked, leaves={Lesson: Codec(str, attrgetter("key"), BY_KEY.get)})
