from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from tests.games import casino, hand, random_play
from tests.simulation import NOW
from webapp.coach.chart_summary import lesson
from webapp.coach.syllabus import cells_in, index_topics
from webapp.coach.text import chart_summary
from webapp.coach.verdicts import grade, options
from webapp.computed import betting_correlation, chart, index_plays
from webapp.counting.removal import insurance_correlation
from webapp.counting.systems import SYSTEMS
from webapp.features.drills import text
from webapp.features.drills.model import mistakes, practice, questions, trays
from webapp.features.drills.model.marking import mark
from webapp.features.drills.model.sittings import Drill, Plan
from webapp.features.drills.path import progress as path
from webapp.features.drills.storage import DRILLS
from webapp.odds.cells import cell_named
from webapp.odds.position import best_move
from webapp.player.casino import change_rules
from webapp.player.school.recording import misses
from webapp.player.school.schedule import Level, Review, Topic, by_urgency, level, reviewed, with_hand
from webapp.player.school.scores import Score
from webapp.player.state import newcomer
from webapp.rules import CASINO, CLASSIC, FIRST_TO_21, Move, Rules, chips
from webapp.rules.sight import see
from webapp.rules.tables import cut_card

HI_LO = SYSTEMS["hi-lo"]
A, B, C, D = (Topic("casino", name) for name in "ABCD")


def random_rules(seed):
    pick = Random(seed).choice
    return Rules(
        decks=pick([1, 2]),
        soft17=pick(["stand", "hit"]),
        double=pick(["any", "9-11", "10-11"]),
        das=pick([True, False]),
        split_hands=pick([2, 3]),
        surrender=pick([True, False]),
        peek=pick([True, False]),
    )


SOME_RULES = [CASINO, random_rules(1), random_rules(4)]


class Learner:
    """A player, with what the store would keep for them."""

    def __init__(self, rules=CASINO):
        self.player, self.reviews, self.scores, self.now, self.random = newcomer(chips(1000)), {}, [], NOW, Random(3)
        self.drills = practice.Drills()
        self.choose(rules)

    def choose(self, rules):
        self.player = change_rules(self.player, rules, self.now).player

    def progress(self, table="casino"):
        return path.progress(table, self.player.rules_in_force, HI_LO, self.reviews, self.scores, self.now)

    def play(self, table, sight, move, system=None):
        decision = grade(sight, move, system=system)
        found = misses(table, sight, decision, system, self.now)
        for miss in found:
            before = self.reviews.get(miss.topic)
            hands = with_hand(before.hands if before else (), miss.hand)
            self.reviews[miss.topic] = Review(miss.topic, miss.at, True, before and before.memory, hands)
        return {miss.hand.key: decision for miss in found}

    def sit(self, drill, focus, table="casino", slips=0.0):
        """Returns the questions that were asked."""
        plan, asked = Plan(drill=drill, table=table, system="hi-lo", focus=focus), []
        self.apply(practice.start(self.drills, self.player, plan, self.reviews, self.now, self.random))
        while question := self.drills.sitting.question:
            asked.append(question)
            self.now += timedelta(seconds=4)
            guess = question.moves[0] if drill in (Drill.STRATEGY, Drill.INDICES) else "0"
            answer = guess if self.random.random() < slips else mark(question, guess, HI_LO).right
            self.apply(practice.answer(self.drills, answer, self.reviews, self.now))
            assert DRILLS.decoded(DRILLS.record(self.drills).data) == self.drills
            self.apply(practice.advance(self.drills, self.player, self.reviews, self.now, self.random))
        return asked

    def follow(self, table="casino", slips=0.0):
        stage = self.progress(table).next.step
        return self.sit(stage.drill, stage.focus, table, slips)

    def catch_up(self, table="casino"):
        """Each sitting that is offered must clear as much of what waits as it has questions."""
        asked = []
        while (coming := self.progress(table).next).waiting:
            sitting = self.follow(table)
            after = self.progress(table).next
            left = after.waiting if (after.why, after.step.drill) == (coming.why, coming.step.drill) else 0
            assert left == max(coming.waiting - len(sitting), 0)
            asked += sitting
        return asked

    def apply(self, change):
        self.drills = change.drills
        for record in change.records:
            self.reviews.update({record.topic: record}) if isinstance(record, Review) else self.scores.append(record)


def blunder(rules):
    """A counter who has played at random at every table, often short of chips; and what the coach last said."""
    learner, told, random = Learner(rules), {}, Random(5)
    shoes = [("classic", CLASSIC, None), ("first-to-21", FIRST_TO_21, None)] * 3 + [("casino", rules, HI_LO)] * 200
    for number, (table, played, system) in enumerate(shoes):
        for before, move, _ in random_play(played, random, 60 if number % 3 == 0 else 1000):
            if move is not Move.DEAL:
                told |= learner.play(table, see(before), move, system)
            missed = [each for review in learner.reviews.values() for each in review.hands]
            kinds = [(each.system, len(each.hands) > 1, len(each.hands[0].cards) > 2) for each in missed]
            if len(told) >= 40 and all(map(any, zip(*kinds, strict=True))):
                return learner, told
    raise AssertionError("the mistakes lack an index play, a split hand or a hand of three cards")


@pytest.mark.parametrize("rules", SOME_RULES)
def test_every_mistake_is_asked_as_it_was_played_and_then_reviewed(rules):
    learner, told = blunder(rules)
    assert learner.progress().mistakes == len(told)
    asked = learner.catch_up()
    assert len(asked) == len(told) == len({question.missed.key for question in asked})
    for question in asked:
        decision = told[question.missed.key]
        assert (question.hand, set(question.moves)) == (decision.hand, set(decision.values))
        count = question.true_count
        shown = options(question.sight).values if count is None else question.values_at(count)[0]
        for move in decision.taught, best_move(shown), decision.move:
            assert mark(question, move, HI_LO).correct == (move is not decision.move)
    learner.now += timedelta(days=4)
    assert all(learner.catch_up(table) for table in ("casino", "classic", "first-to-21"))


@pytest.mark.parametrize(("old", "new"), list(zip(SOME_RULES, SOME_RULES[1:] + SOME_RULES[:1], strict=True)))
def test_after_a_change_of_rules_a_mistake_keeps_its_own_and_teaches_nothing_of_the_new_chart(old, new):
    learner, told = blunder(old)
    learner.choose(new)
    asked = [question for question in learner.catch_up() if question.topic.table == "casino"]
    assert asked and {question.rules for question in asked} == {old}
    assert all(mark(question, told[question.missed.key].taught, HI_LO).correct for question in asked)
    assert set(learner.progress().levels.values()) == {Level.NEW}


def test_only_my_mistakes_asks_a_hand_under_other_rules_and_no_other_hand_clears_it():
    learner = Learner()
    learner.play("casino", see(casino("T T 6 9")), Move.STAND)
    learner.choose(new := Rules(surrender=False))
    asked = learner.sit(Drill.STRATEGY, "hard")
    assert (asked[0].topic.name, {question.rules for question in asked}) == ("hard 16 v T", {new})
    (question,) = learner.catch_up()
    assert Move.SURRENDER in question.moves


def test_a_move_that_was_wrong_in_its_shoe_is_not_excused_by_a_fresh_one():
    learner, sight = Learner(), see(casino("8 T 4 9 4").hit())
    assert grade(sight, Move.STAND).correct
    learner.play("casino", sight._replace(unseen=(24, 24, 24, 22, 24, 24, 24, 23, 24, 40)), Move.STAND)
    (question,) = learner.catch_up()
    marked = mark(question, "stand", HI_LO)
    assert (marked.correct, marked.right, marked.cost > 0) == (False, "hit", True)
    assert "not in the one that you were playing" in text.explain_shoe(marked)


def test_an_index_play_made_at_the_wrong_count_comes_back_with_that_count():
    learner = Learner()
    learner.play("casino", see(casino("T A 9 9")), Move.INSURE, HI_LO)
    (question,) = learner.catch_up()
    assert (question.topic.name, question.true_count) == ("insurance", -1)


def test_mistakes_that_were_stored_without_their_hands_are_asked_and_then_reviewed():
    learner = Learner()
    names = ["insurance", "hard 20 v 6", "hard 4 v 2", "soft 12 v 6", "hi-lo: hard 16 v T, hit or stand"]
    for name in [*names, "soft 21 v 2"]:
        learner.reviews[Topic("casino", name)] = Review(Topic("casino", name), NOW, True)
    assert sorted(question.topic.name for question in learner.catch_up()) == sorted(names)
    learner.now += timedelta(days=4)
    assert {question.topic.name for question in learner.catch_up()} >= set(names)


def test_a_hand_that_could_not_be_doubled_comes_back_so_and_teaches_nothing_of_its_cell():
    learner = Learner()
    learner.play("casino", see(casino("6 6 5 K", bet=10, bankroll=15)), Move.STAND)
    (question,) = learner.catch_up()
    assert "double" not in question.moves and text.prompt(question).startswith("You cannot afford to double.")
    assert learner.progress().levels[cell_named("hard 11 v 6")] is Level.NEW


@pytest.mark.parametrize(("system", "missed"), [(None, []), (HI_LO, ["hi-lo: hard 12 v 3, hit or stand"])])
def test_an_index_play_that_a_counter_passes_up_is_missed_without_a_whole_chart(system, missed):
    rules, learner = Rules(decks=3, pays="1:1"), Learner()
    rich = see(casino("T 3 2 K", decks=3, pays="1:1"))._replace(unseen=(12, 8, 8, 8, 8, 8, 12, 12, 12, 47))
    learner.play("casino", rich, Move.HIT, system)
    assert [topic.name for topic in learner.reviews] == missed
    assert not chart.if_ready(rules) and not index_plays.if_ready(rules, HI_LO)


def test_index_plays_that_are_missed_in_their_drill_are_mistakes():
    learner = Learner()
    learner.sit(Drill.INDICES, "everything", slips=1)
    missed = list(mistakes.waiting(learner.reviews))
    assert missed and sorted(question.topic for question in learner.catch_up()) == sorted(missed)


def test_a_change_of_rules_unlearns_the_indices_that_it_changes():
    learner, new = Learner(), SOME_RULES[1]
    learner.sit(Drill.INDICES, "everything"), learner.sit(Drill.INDICES, "everything")
    assert learner.progress().stages[-1].done == 24
    learner.choose(new)
    before, after = ({(name, play.index) for name, play in index_topics(each, HI_LO).items()} for each in (CASINO, new))
    assert learner.progress().stages[-1].done == len(before & after) < 24


@pytest.mark.parametrize("hours", [6, 12, 23, 48])
@pytest.mark.parametrize(("rules", "focus"), [(CASINO, "surrender"), (SOME_RULES[1], "soft")])
def test_right_answers_bring_mastery_however_often_they_come(rules, focus, hours):
    learner, cells = Learner(rules), cells_in(rules, focus)
    for _ in range(20):
        learner.sit(Drill.STRATEGY, focus)
        learner.now += timedelta(hours=hours)
        levels = learner.progress().levels
        if all(levels[cell] is Level.MASTERED for cell in cells):
            return
    pytest.fail("20 sittings did not bring mastery")


@pytest.mark.parametrize("rules", [Rules(decks=1), Rules(decks=2, penetration=50), CASINO])
def test_a_tray_fills_up_to_the_cut_card_and_no_further(rules):
    fullest = max(trays.tray_question(rules, HI_LO, Random(seed)).discarded for seed in range(60))
    assert fullest == cut_card(rules)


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
        return {chart_summary.rows_title(rows): chart_summary.row_rule(rule) for rows, rule in lesson(CASINO, focus)}

    assert told("hard")["Hard 13 or 14"] == "Stand against 2 to 6. Otherwise hit."
    assert told("soft")["Soft 18"].endswith("Otherwise hit. If you can’t double, stand against 3 to 6.")
    assert told("pairs")["Pair of 9s"] == "Stand against 7, 10 or ace. Otherwise split."
    assert told("surrender") == {"Hard 15": "Surrender against 10.", "Hard 16": "Surrender against 9 to ace."}


@pytest.mark.parametrize("rules", [CASINO, Rules(decks=1, soft17="hit", double="10-11", peek=False)])
def test_every_cell_can_be_asked_and_its_answer_is_the_charts(rules):
    for cell, advice in cells_in(rules, "everything").items():
        question = questions.chart_question(A, rules, cell, Random(1))
        marked = mark(question, advice.move, HI_LO)
        assert (marked.correct, marked.right) == (True, advice.move), cell


@pytest.mark.parametrize("rules", SOME_RULES)
def test_an_index_question_has_one_answer_which_its_index_and_its_cards_both_give(rules):
    for play in index_topics(rules, HI_LO).values():
        for seed in range(4):
            question = questions.index_question(A, rules, HI_LO, play, Random(seed))
            marks = [mark(question, move, HI_LO) for move in question.moves]
            right = play.above if question.true_count >= play.index else play.below
            assert [(each.move, each.cost) for each in marks if each.correct] == [(right, 0)]
            assert all(len(text.explain_index(each)) <= 200 for each in marks)


@pytest.mark.parametrize(
    ("cards", "count", "right"), [("4 5 7", 0, ["stand"]), ("T 4 2", -5, ["hit"]), ("4 5 7", -1, ["hit", "stand"])]
)
def test_an_index_question_accepts_the_best_move_for_its_cards(cards, count, right):
    play = index_topics(CASINO, HI_LO)["hi-lo: hard 16 v T, hit or stand"]
    question = replace(questions.index_question(A, CASINO, HI_LO, play, Random(1)), hand=hand(cards), true_count=count)
    assert [move for move in question.moves if mark(question, move, HI_LO).correct] == right


def test_following_the_trainers_advice_completes_the_path():
    learner = Learner()
    for drill in Drill.COUNTDOWN, Drill.ROUNDS, Drill.BETS:
        learner.scores.append(Score(drill=drill, subject="hi-lo", at=NOW, asked=10, correct=10, seconds=20))
    for _ in range(30):
        learner.follow(slips=0.02)
    assert [stage.focus for stage in learner.progress().stages if not stage.is_complete] == ["everything"]


# Published betting correlations are rounded, and made for slightly different games.
@pytest.mark.parametrize(
    ("key", "betting", "insurance"),
    [
        ("hi-lo", 0.97, 0.76),
        ("ko", 0.98, 0.78),
        ("hi-opt-2", 0.91, 0.91),
        ("omega-2", 0.92, 0.85),
        ("zen", 0.96, 0.85),
        ("halves", 0.99, 0.72),
        ("hi-opt-1", 0.88, 0.85),
        ("red-7", 0.98, 0.78),
    ],
)
def test_correlations(key, betting, insurance):
    assert betting_correlation(CASINO, SYSTEMS[key]) == pytest.approx(betting, abs=0.025)
    assert insurance_correlation(CASINO, SYSTEMS[key]) == pytest.approx(insurance, abs=0.015)
    assert SYSTEMS[key].is_balanced(CASINO) == (key not in ("ko", "red-7"))
