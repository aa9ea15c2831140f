from datetime import timedelta
from random import Random

from tests.simulation import NOW
from tests.tables.test_play import refused, seated
from webapp.counting.systems import SYSTEMS
from webapp.features.drills.model import practice
from webapp.features.drills.model.sittings import Drill, Plan
from webapp.player.refusals import Reason

RUNNING_COUNT = Plan(drill=Drill.RUNNING, table="casino", system="hi-lo")


def started(player):
    return practice.start(player, RUNNING_COUNT, {}, NOW, Random(1), may_end=True)


def answered(player, off_by=0):
    _, question = practice.open_question(player)
    count = question.start + SYSTEMS["hi-lo"].count(question.cards)
    return practice.answer(player, str(count + off_by), {}, NOW).player


def advanced(player):
    return practice.advance(player, {}, NOW, Random(2))


def test_a_sitting_is_scored_after_its_last_question_and_touches_no_table():
    before = seated()
    player, _ = started(before)
    for off_by in 0, 1, 0, -1, 0:
        player, records = advanced(answered(player, off_by))
    assert [(score.drill, score.at, score.asked, score.correct) for score in records] == [("running", NOW, 5, 3)]
    assert player.tables == before.tables
    with refused(Reason.NO_SITTING):
        advanced(player)


def test_a_question_is_answered_exactly_once():
    player, _ = started(seated())
    with refused(Reason.UNANSWERED):
        advanced(player)
    player = answered(player)
    with refused(Reason.NO_QUESTION):
        answered(player)


def test_each_question_is_new_and_timed_from_when_it_is_asked():
    player, later = answered(started(seated()).player), NOW + timedelta(seconds=30)
    following, _ = practice.advance(player, {}, later, Random(2))
    assert following.sitting.question != player.sitting.question
    assert following.sitting.asked == later


def test_a_sitting_that_has_ended_keeps_its_answers_for_the_summary():
    player, _ = started(seated())
    assert practice.finish(player, NOW).player.sitting is None
    (answer,) = practice.finish(answered(player, off_by=1), NOW).player.sitting.answers
    assert int(answer.given) == int(answer.right) + 1


def test_a_sitting_left_early_is_scored_only_if_something_was_answered():
    player, _ = started(seated())
    assert practice.finish(player, NOW).records == started(player).records == ()
    player = answered(player)
    (score,) = practice.finish(player, NOW).records
    assert (score.asked, score.correct) == (1, 1)
    assert started(player).records == (score,)
