"""The stored shape of a player's place in the first lessons, which are named by their keys."""

from webapp.store.formats.shapes import Versioned


class LessonBookmark(Versioned, kw_only=True):
    lesson: str | None
    step: int
    mistake: str | None
    finished: list[str]
