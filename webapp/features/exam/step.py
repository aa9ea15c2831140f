"""The two test-outs' steps on the learning path. A pass skips the steps that lead up to it."""

from collections.abc import Iterator

from webapp.features.exam.model.results import Outcome
from webapp.features.exam.model.terms import Version
from webapp.features.exam.storage import EXAMS
from webapp.player.state import Player
from webapp.text.i18n import _, pgettext
from webapp.web import current
from webapp.web.links import link
from webapp.web.path import Chapter, Milestone

# No test covers the manners of a real casino, so neither skips that chapter.
_UP_TO_STRATEGY = Chapter.BEGINNING, Chapter.PLAIN_TABLE, Chapter.STRATEGY


def steps(_player: Player, table: str) -> Iterator[Milestone]:
    exams = current.course(EXAMS)
    has_tested = bool(exams.passed) or any(each.outcome is not Outcome.GIVEN_UP for each in exams.results)

    def test(
        version: Version,
        covers: tuple[Chapter, ...],
        anchor: str | None,
        key: str,
        title: str,
        heading: str,
        about: str,
    ) -> Milestone:
        is_passed, is_under_way = exams.has_passed(version), exams.is_taking(version)
        outcome = pgettext("after “Done:”", "passed") if is_passed else _("Not passed yet")
        return Milestone(
            key=key,
            chapter=covers[-1],
            title=title,
            heading=heading,
            about=about,
            button=pgettext("button on the path", "Test"),
            href=link("test_out.table", at=table) if is_under_way else link("test_out.show", at=table, _anchor=anchor),
            progress=_("Under way") if is_under_way else outcome,
            done=int(is_passed),
            is_under_way=is_under_way,
            knows_the_game=has_tested,
            skips=covers,
        )

    yield test(
        Version.BEGINNER,
        covers=_UP_TO_STRATEGY,
        anchor=None,
        key="strategy-test",
        title=_("Strategy test-out"),
        heading=_("Next: strategy test-out"),
        about=_("Play 30 rounds with no coach, and see how you did."),
    )
    yield test(
        Version.COUNTER,
        covers=(*_UP_TO_STRATEGY, Chapter.COUNTING),
        anchor="for-counters",
        key="counting-test",
        title=_("Counter’s test-out"),
        heading=_("Next: counter’s test-out"),
        about=_("Count, bet and play a whole shoe with no aids, as you would in a casino."),
    )
