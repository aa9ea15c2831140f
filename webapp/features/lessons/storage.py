"""A player's place in the first lessons."""

from webapp.features.lessons.bookmark import Bookmark
from webapp.features.lessons.lessons import BY_KEY, LESSONS, choices
from webapp.features.lessons.shapes import LessonBookmark
from webapp.store.courses import Course


def _dump(bookmark: Bookmark) -> LessonBookmark:
    return LessonBookmark(
        lesson=bookmark.lesson.key if bookmark.lesson else None,
        step=bookmark.step,
        mistake=bookmark.mistake,
        finished=[lesson.key for lesson in LESSONS if lesson in bookmark.finished],
    )


def _load(stored: LessonBookmark) -> Bookmark:
    """Another release may have had other lessons. A place that these lack costs only the hand that was open."""
    finished = frozenset(lesson for lesson in LESSONS if lesson.key in stored.finished)
    if stored.lesson not in BY_KEY:
        return Bookmark(lesson=None, finished=finished)
    lesson = BY_KEY[stored.lesson]
    step = stored.step if 0 <= stored.step <= len(lesson.moves) else 0
    wrong_moves = (move for move in choices(lesson, step) if move is not lesson.moves[step])
    mistake = next((move for move in wrong_moves if move == stored.mistake), None)
    return Bookmark(lesson=lesson, step=step, mistake=mistake, finished=finished)


LEARN = Course("learn", Bookmark(), LessonBookmark, _dump, _load)
