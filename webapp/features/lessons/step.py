"""The lessons' steps on the learning path."""

from collections.abc import Iterator

from webapp.features.lessons.lessons import BEGINNERS, Tutorial, tutorial_for
from webapp.features.lessons.storage import BOOKMARKS
from webapp.features.lessons.text.games import BLURBS
from webapp.player.state import CASINO_TABLE, Player
from webapp.text.i18n import _, ngettext, pgettext
from webapp.web import current
from webapp.web.links import link
from webapp.web.path import Chapter, Milestone


def steps(player: Player, table: str) -> Iterator[Milestone]:
    """The beginner's lessons, and then those of the Casino table's game, if it has its own."""
    about = _("Ten short hands teach you the game, in about five minutes.")
    yield _step("lessons", BEGINNERS, table, _("Your first hands"), _("Next: your first hands"), about)
    tutorial = tutorial_for(player.tables[CASINO_TABLE].game.rules)
    if tutorial.game:
        blurb = BLURBS[tutorial.game]
        heading = _("Next: {game}", game=blurb.name)
        yield _step("game-lessons", tutorial, table, str(blurb.name), heading, str(blurb.about))


def _step(key: str, tutorial: Tutorial, table: str, title: str, heading: str, about: str) -> Milestone:
    bookmark, total = current.course(BOOKMARKS[tutorial]), len(tutorial.lessons)
    return Milestone(
        key=key,
        chapter=Chapter.BEGINNING,
        title=title,
        heading=heading,
        about=about,
        button=pgettext("button on the path", "Learn"),
        href=link("learn.show", game=tutorial.game, at=table),
        progress=ngettext("{done} of {count} lesson", "{done} of {count} lessons", total, done=bookmark.done),
        done=bookmark.done,
        goal=total,
        # Whoever has skipped to the end is not sent back.
        knows_the_game=bookmark.lesson is None,
    )
