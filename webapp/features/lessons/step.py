"""The lessons' step on the learning path."""

from collections.abc import Iterator

from webapp.features.lessons.lessons import BEGINNERS
from webapp.features.lessons.storage import BOOKMARKS
from webapp.player.state import Player
from webapp.text.i18n import _, ngettext, pgettext
from webapp.web import current
from webapp.web.links import link
from webapp.web.path import Chapter, Milestone


def steps(_player: Player, table: str) -> Iterator[Milestone]:
    bookmark, total = current.course(BOOKMARKS[BEGINNERS]), len(BEGINNERS.lessons)
    yield Milestone(
        key="lessons",
        chapter=Chapter.BEGINNING,
        title=_("Your first hands"),
        heading=_("Next: your first hands"),
        about=_("Ten short hands teach you the game, in about five minutes."),
        button=pgettext("button on the path", "Learn"),
        href=link("learn.show", at=table),
        progress=ngettext("{done} of {count} lesson", "{done} of {count} lessons", total, done=bookmark.done),
        done=bookmark.done,
        goal=total,
        # Whoever has skipped to the end is not sent back.
        knows_the_game=bookmark.lesson is None,
    )
