"""The guide's step on the learning path, which is complete once its quiz has been taken."""

from collections.abc import Iterator

from webapp.features.guide.storage import QUIZ
from webapp.player.state import Player
from webapp.text.i18n import _, pgettext
from webapp.web import current
from webapp.web.links import link
from webapp.web.path import Chapter, Milestone


def steps(_player: Player, table: str) -> Iterator[Milestone]:
    is_taken = current.course(QUIZ).best is not None
    yield Milestone(
        key="real-casino",
        chapter=Chapter.CASINO,
        title=_("In a real casino"),
        heading=_("Next: in a real casino"),
        about=_("Learn the hand signals and how to read a table’s sign, then take the quiz."),
        button=pgettext("button on the path", "Read"),
        href=link("real_casino.show", at=table),
        progress=pgettext("after “Done:”", "quiz taken") if is_taken else _("Signals, manners and a quiz"),
        done=int(is_taken),
        footnote="guide/before_you_go.html",
    )
