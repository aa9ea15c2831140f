from datetime import timedelta
from random import Random

import pytest

from tests.simulation import NOW
from webapp.odds.removal import betting_correlation
from webapp.player import practice
from webapp.player.state import newcomer
from webapp.rules import CASINO, Rules, chips
from webapp.store import formats
from webapp.store.formats import shapes
from webapp.store.mapping import load
from webapp.store.mapping.players import dump_player, load_player
from webapp.training import path, questions
from webapp.training.counting import SYSTEMS
from webapp.training.lessons import lesson
from webapp.training.marking import mark
from webapp.training.schedule import Level, Review, Topic, by_urgency, level, reviewed
from webapp.training.sittings import Drill, Plan
from webapp.training.syllabus import cells_in, index_topics
from webapp.wording import lessons

HI_LO = SYSTEMS["hi-lo"]
A, B, C, D = (Topic("casino", name) for name in "ABCD")


def test_a_cell_is_learnt_then_mastered_over_days_and_a_miss_undoes_it():
    first = reviewed(None, A, "H", True, NOW)
    second = reviewed(first, A, "H", True, first.due)
    missed = reviewed(second, A, "H", False, second.due)
    assert [level(each, "H") for each in (None, first, second, missed)] == ["new", "learnt", "mastered", "missed"]
    assert timedelta(days=1) <= first.due - NOW < second.due - first.due
    assert missed.due - second.due == timedelta(minutes=1)
    assert level(second, "S") is Level.NEW


def test_a_miss_at_the_table_weakens_the_memory():
    learnt = reviewed(None, A, "H", True, NOW)
    missed = Review(A, learnt.due, True, learnt.memory)
    assert reviewed(missed, A, "H", True, learnt.due).due < reviewed(learnt, A, "H", True, learnt.due).due


def test_due_mistakes_come_first_then_reviews_then_new_cells():
    reviews = {
        A: reviewed(None, A, "H", True, NOW),
        C: reviewed(None, C, "H", True, NOW - timedelta(30)),
        D: Review(D, NOW, True),
    }
    assert by_urgency(dict.fromkeys([A, B, C, D], "H"), reviews, NOW) == [D, C, B, A]


def test_costly_and_common_cells_come_first():
    order = [str(cell) for cell in cells_in(CASINO, "everything")]
    assert order.index("hard 13 v 6") < order.index("pair 2 v 7") and order.index("hard 19 v T") < order.index(
        "hard 12 v 4"
    )


def test_a_lesson_retells_the_chart():
    def told(focus):
        return {lessons.rows_title(rows): lessons.row_rule(rule) for rows, rule in lesson(CASINO, focus)}

    assert told("hard")["Hard 13 or 14"] == "Stand against 2 to 6; otherwise hit."
    assert told("pairs")["Pair of 9s"] == "Stand against 7, 10 or ace; otherwise split."
    assert told("surrender") == {"Hard 15": "Surrender against 10.", "Hard 16": "Surrender against 9 to ace."}


@pytest.mark.parametrize("rules", [CASINO, Rules(decks=1, soft17="hit", double="10-11", peek=False)])
def test_every_cell_can_be_asked_and_its_answer_is_the_charts(rules):
    for cell, advice in cells_in(rules, "everything").items():
        question = questions.chart_question(A, rules, cell, Random(1))
        marked = mark(question, advice.move, HI_LO)
        assert (marked.correct, marked.right) == (True, advice.move), cell


def test_every_index_question_has_the_answer_that_its_index_gives():
    for play in index_topics(CASINO, HI_LO).values():
        for seed in range(8):
            question = questions.index_question(A, CASINO, HI_LO, play, Random(seed))
            assert mark(question, play.above if question.true_count >= play.index else play.below, HI_LO).correct


def test_following_the_trainers_advice_completes_the_path():
    player, reviews, scores, now, random = newcomer(chips(1000)), {}, [], NOW, Random(3)

    def apply(change):
        for record in change.records:
            reviews.update({record.topic: record}) if isinstance(record, Review) else scores.append(record)
        assert load(formats.encode(dump_player(change.player)), shapes.Player, load_player) == change.player
        return change.player

    def stages():
        return path.strategy_stages("casino", CASINO, reviews) + path.counting_stages(HI_LO, reviews, scores)

    for _ in range(30):
        stage = path.next_step(stages(), "casino", reviews, now).stage
        plan = Plan(drill=stage.drill, table="casino", system="hi-lo", focus=stage.focus)
        player = apply(practice.start(player, plan, reviews, now, random))
        while question := player.sitting.question:
            now += timedelta(seconds=4)
            guess = question.moves[0] if plan.drill in (Drill.STRATEGY, Drill.INDICES) else "0"
            answer = guess if random.random() < 0.02 else mark(question, guess, HI_LO).right
            player = apply(practice.advance(apply(practice.answer(player, answer, reviews, now)), reviews, now, random))
    assert [stage.focus for stage in stages() if not stage.is_complete] == ["everything"]


# Published betting correlations are rounded, and made for slightly different games.
@pytest.mark.parametrize(
    ("key", "published"), [("hi-lo", 0.97), ("ko", 0.98), ("hi-opt-2", 0.91), ("omega-2", 0.92), ("zen", 0.96)]
)
def test_betting_correlations(key, published):
    assert betting_correlation(CASINO, SYSTEMS[key].tags) == pytest.approx(published, abs=0.025)
    assert SYSTEMS[key].is_balanced == (key != "ko")
