"""A player's place in a tutorial. Each hand is rebuilt from its lesson, so nothing here touches a table."""

from dataclasses import dataclass, replace
from enum import Enum

from webapp.features.lessons.lessons import LESSONS, Lesson, choices
from webapp.player.refusals import ActionRefused
from webapp.rules import Move
from webapp.text import names
from webapp.text.i18n import lazy


class Refusal(Enum):
    HAND_OVER = lazy("That hand is over, so nothing was changed. Go on, or choose a lesson to play again.")
    NOT_OFFERED = lazy("“{move}” is not offered at this point of the lesson, so nothing was changed.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Bookmark:
    lesson: Lesson | None = LESSONS[0]
    """The open lesson, or None on the page that follows the last."""
    step: int = 0
    """How many of its moves have been made."""
    mistake: Move | None = None
    """The wrong move that was last tried at this step."""
    finished: frozenset[Lesson] = frozenset()
    """The lessons played to their end. A skipped one is not among them."""

    @property
    def done(self) -> int:
        return len(self.finished)


def try_move(bookmark: Bookmark, move: Move) -> Bookmark:
    """Play the move if it is right. A wrong one is only noted, and leaves the cards as they lie."""
    lesson, step = bookmark.lesson, bookmark.step
    if lesson is None or step == len(lesson.moves):
        raise ActionRefused(Refusal.HAND_OVER)
    if move not in choices(lesson, step):
        raise ActionRefused(Refusal.NOT_OFFERED, move=names.MOVES[move])
    if move is not lesson.moves[step]:
        return replace(bookmark, mistake=move)
    finished = bookmark.finished | {lesson} if step + 1 == len(lesson.moves) else bookmark.finished
    return Bookmark(lesson=lesson, step=step + 1, finished=finished)


def turn_to(bookmark: Bookmark, lesson: Lesson | None) -> Bookmark:
    """Open a lesson at its start, or with None the page that follows the last."""
    return Bookmark(lesson=lesson, finished=bookmark.finished)


def go_on(bookmark: Bookmark) -> Bookmark:
    """Open the next lesson, whether or not this one is finished."""
    return turn_to(bookmark, bookmark.lesson and bookmark.lesson.next)
