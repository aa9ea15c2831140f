from datetime import timedelta
from random import Random

from tests.simulation import NOW
from tests.tables.test_play import refused, seated
from webapp.counting.systems import SYSTEMS
from webapp.features.drills.model import practice
from webapp.features.drills.model.practice import Drills
from webapp.features.drills.model.refusals import Refusal
from webapp.features.drills.model.sittings import Drill, Plan

RUNNING_COUNT = Plan(drill=Drill.RUNNING, table="casino", system="hi-lo")


def started(drills):
    return practice.start(drills, seated(), RUNNING_COUNT, {}, NOW, Random(1), may_end=True)


def answered(drills, off_by=0):
    _, question = practice.open_question(drills)
    count = question.start + SYSTEMS["hi-lo"].count(question.cards)
    return practice.answer(drills, str(count + off_by), {}, NOW).drills


def advanced(drills):
    return practice.advance(drills, seated(), {}, NOW, Random(2))


def test_a_sitting_is_scored_after_its_last_question():
    drills, _ = started(Drills())
    for off_by in 0, 1, 0, -1, 0:
        drills, records = advanced(answered(drills, off_by))
    assert [(score.drill, score.at, score.asked, score.correct) for score in records] == [("running", NOW, 5, 3)]
    with refused(Refusal.NO_SITTING):
        advanced(drills)


def test_a_question_is_answered_exactly_once():
    drills, _ = started(Drills())
    with refused(Refusal.UNANSWERED):
        advanced(drills)
    drills = answered(drills)
    with refused(Refusal.NO_QUESTION):
        answered(drills)


def test_each_question_is_new_and_timed_from_when_it_is_asked():
    drills, later = answered(started(Drills()).drills), NOW + timedelta(seconds=30)
    following, _ = practice.advance(drills, seated(), {}, later, Random(2))
    assert following.sitting.question != drills.sitting.question
    assert following.sitting.asked == later


def test_a_sitting_that_has_ended_keeps_its_answers_for_the_summary():
    drills, _ = started(Drills())
    assert practice.finish(drills, NOW).drills.sitting is None
    (answer,) = practice.finish(answered(drills, off_by=1), NOW).drills.sitting.answers
    assert int(answer.given) == int(answer.right) + 1


def test_a_sitting_left_early_is_scored_only_if_something_was_answered():
    drills, _ = started(Drills())
    assert practice.finish(drills, NOW).records == started(drills).records == ()
    drills = answered(drills)
    (score,) = practice.finish(drills, NOW).records
    assert (score.asked, score.correct) == (1, 1)
    assert started(drills).records == (score,)
