"""Where the current player stands in each course, as the path needs it."""

from webapp.features.drills.model import practice
from webapp.features.drills.path.journey import Errand, Milestone
from webapp.features.exam.model.results import Outcome
from webapp.features.exam.model.terms import Version
from webapp.features.exam.storage import EXAMS
from webapp.features.guide.storage import QUIZ
from webapp.features.lessons.storage import LEARN
from webapp.player.state import Player
from webapp.web import current


def milestones(player: Player, has_drilled: bool) -> dict[Errand, Milestone]:
    """Whoever has skipped to the lessons' end, or gone straight to a drill or a test, is not sent back to them."""
    bookmark, exams = current.course(LEARN), current.course(EXAMS)
    has_tested = bool(exams.passed) or any(each.outcome is not Outcome.GIVEN_UP for each in exams.results)
    knows_the_game = has_drilled or has_tested or bookmark.lesson is None

    def test(errand: Errand, version: Version) -> Milestone:
        return Milestone(errand, int(exams.has_passed(version)), is_open=exams.is_taking(version))

    every = (
        Milestone(Errand.LESSONS, bookmark.done, bookmark.total, is_waived=knows_the_game),
        test(Errand.STRATEGY_TEST, Version.BEGINNER),
        Milestone(Errand.REAL_CASINO, int(current.course(QUIZ).best is not None)),
        Milestone(Errand.RAMP, int(practice.objection_to_bets(player) is None)),
        test(Errand.COUNTING_TEST, Version.COUNTER),
    )
    return {each.errand: each for each in every}
