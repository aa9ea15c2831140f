"""The two test-outs' steps on the learning path. A pass skips the steps that lead up to it."""

from collections.abc import Iterator

from webapp.features.exam.model.results import Outcome
from webapp.features.exam.model.terms import Version
from webapp.features.exam.storage import EXAMS
from webapp.player.state import Player
from webapp.text.i18n import _, lazy, pgettext
from webapp.web import current
from webapp.web.links import link
from webapp.web.path import Chapter, Milestone

# No test covers the manners of a real casino, so neither skips that chapter.
_UP_TO_STRATEGY = Chapter.BEGINNING, Chapter.PLAIN_TABLE, Chapter.STRATEGY
_ABOUT = {
    Version.BEGINNER: lazy("Play 30 rounds with no coach, and see how you did."),
    Version.COUNTER: lazy("Count, bet and play a whole shoe with no aids, as you would in a casino."),
}


def steps(_player: Player, table: str) -> Iterator[Milestone]:
    exams = current.course(EXAMS)
    has_tested = bool(exams.passed) or any(each.outcome is not Outcome.GIVEN_UP for each in exams.results)
    for version in Version:
        is_counted = version is Version.COUNTER
        is_passed, is_under_way = exams.has_passed(version), exams.is_taking(version)
        covers = (*_UP_TO_STRATEGY, Chapter.COUNTING) if is_counted else _UP_TO_STRATEGY
        terms_page = link("test_out.show", at=table, _anchor="for-counters" if is_counted else None)
        outcome = pgettext("after “Done:”", "passed") if is_passed else _("Not passed yet")
        yield Milestone(
            key="counting-test" if is_counted else "strategy-test",
            chapter=covers[-1],
            title=_("Counter’s test-out") if is_counted else _("Strategy test-out"),
            heading=_("Next: counter’s test-out") if is_counted else _("Next: strategy test-out"),
            about=str(_ABOUT[version]),
            button=pgettext("button on the path", "Test"),
            href=link("test_out.table", at=table) if is_under_way else terms_page,
            progress=_("Under way") if is_under_way else outcome,
            done=int(is_passed),
            is_under_way=is_under_way,
            knows_the_game=has_tested,
            skips=covers,
        )
