"""A player's test-outs: the one under way, the last one's errors, and past results."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum

from webapp.counting.systems import system_named
from webapp.features.exam.model import exam
from webapp.features.exam.model.exam import Exam
from webapp.features.exam.model.results import Outcome, Result
from webapp.features.exam.model.terms import Part, Terms, Version, terms_for
from webapp.player.refusals import ActionRefused
from webapp.player.state import CASINO_TABLE, Player
from webapp.rules import Chips, IllegalMove, Move
from webapp.rules.shuffle import new_seed
from webapp.text.i18n import lazy

RESULTS_KEPT = 20


class ExamRefusal(Enum):
    UNDER_WAY = lazy("A test is already under way. Finish it, or give it up, before you start another.")
    NONE_UNDER_WAY = lazy("That test has ended, perhaps in another tab, so nothing was changed.")
    TERMS_CHANGED = lazy(
        "Your table, count, indices or ramp has changed since that page was drawn. Read the new terms, then start."
    )
    COUNT_FIRST = lazy("Give the count before the next deal.")
    COUNT_NOT_ASKED = lazy("That count is not being asked for now.")
    OVER = lazy("The test is over, and your result is ready.")
    NOT_OVER = lazy("The test is not over yet. Play on, or give it up.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Exams:
    under_way: Exam | None = None
    last: Exam | None = None
    """The test that ended most recently, kept so that its errors can be replayed."""
    results: tuple[Result, ...] = ()
    """Past results, the latest first."""
    passed: frozenset[Version] = frozenset()
    """The versions ever passed, even if the result is no longer kept."""

    def has_passed(self, version: Version) -> bool:
        return version in self.passed

    def games_passed(self, version: Version) -> list[str]:
        """The games in which a result that is still kept passed this version, the latest first."""
        return [each.rules.game for each in self.results if each.version is version and each.outcome is Outcome.PASSED]

    def is_taking(self, version: Version) -> bool:
        return self.under_way is not None and self.under_way.terms.version is version


def terms_on_offer(player: Player, version: Version) -> Terms:
    game = player.tables[CASINO_TABLE].game
    return terms_for(
        version, game.rules, game.seating, system_named(player.system), player.plan, player.indices_at(game.rules)
    )


def start(exams: Exams, terms: Terms) -> Exams:
    if exams.under_way:
        raise ActionRefused(ExamRefusal.UNDER_WAY)
    return replace(exams, under_way=exam.begin(terms, new_seed()))


def ready_for(exams: Exams, move: Move) -> Exam:
    """The test under way, if it allows that move now."""
    taken = _under_way(exams)
    if taken.is_over:
        raise ActionRefused(ExamRefusal.OVER)
    if taken.question:
        raise ActionRefused(ExamRefusal.COUNT_FIRST)
    if objection := taken.game.objection(move):
        raise IllegalMove(objection)
    return taken


def deal(exams: Exams, bet: Chips) -> Exams:
    return replace(exams, under_way=exam.deal(ready_for(exams, Move.DEAL), bet))


def play(exams: Exams, move: Move) -> Exams:
    return replace(exams, under_way=exam.play(ready_for(exams, move), move))


def give_running_count(exams: Exams, given: float) -> Exams:
    return replace(exams, under_way=exam.give_running_count(asking(exams, Part.RUNNING), given))


def give_true_count(exams: Exams, given: float) -> Exams:
    return replace(exams, under_way=exam.give_true_count(asking(exams, Part.TRUE), given))


def finish(exams: Exams, now: datetime) -> Exams:
    if not _under_way(exams).is_over:
        raise ActionRefused(ExamRefusal.NOT_OVER)
    return leave(exams, now)


def leave(exams: Exams, now: datetime) -> Exams:
    """End the test and record its result. One that is not over is given up."""
    taken = _under_way(exams)
    result = exam.result(taken, now)
    passed = exams.passed | {result.version} if result.outcome is Outcome.PASSED else exams.passed
    return Exams(last=taken, results=(result, *exams.results)[:RESULTS_KEPT], passed=passed)


def _under_way(exams: Exams) -> Exam:
    if exams.under_way is None:
        raise ActionRefused(ExamRefusal.NONE_UNDER_WAY)
    return exams.under_way


def asking(exams: Exams, part: Part) -> Exam:
    if (taken := _under_way(exams)).question is not part:
        raise ActionRefused(ExamRefusal.COUNT_NOT_ASKED)
    return taken
