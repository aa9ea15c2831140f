"""The drills in Spanish 21, Free Bet and Double Exposure, and with a Charlie."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from tests.drills.test_counting import plan_of
from tests.drills.test_counting_pages import count_in_view, running_count, save_ramp
from tests.drills.test_schedule import HI_LO, A, Learner
from tests.drills.test_trainer import start
from tests.games import DOUBLE_EXPOSURE, FREE_BET, SPANISH, ranks, stacked
from tests.simulation import NOW
from webapp.coach.chart_summary import lesson
from webapp.coach.syllabus import cells_in, index_topics
from webapp.coach.text.chart_summary import row_rule
from webapp.coach.verdicts import cell_of
from webapp.counting.systems import SYSTEMS
from webapp.features.drills.model import questions
from webapp.features.drills.model.marking import mark
from webapp.features.drills.model.sittings import Drill, best_times
from webapp.forms.rules import as_fields
from webapp.odds.cells import Row, cell_named
from webapp.player.school.schedule import Level, Topic, reviewed
from webapp.player.school.scores import Score
from webapp.rules import CASINO, Move, Rules, chips
from webapp.rules.sight import see

CHARLIE = Rules(charlie=5)
GAMES = {"spanish": SPANISH, "free-bet": FREE_BET, "double-exposure": DOUBLE_EXPOSURE, "charlie": CHARLIE}


def learn(learner, rules, cells):
    for cell, advice in cells.items():
        topic = Topic.of("casino", rules, str(cell))
        learner.reviews[topic] = reviewed(None, topic, advice.play, True, learner.now)


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_every_drilled_cell_is_posed_as_itself_with_cards_of_its_game(rules):
    random = Random(1)
    for cell, advice in cells_in(rules, "everything").items():
        sight = questions.chart_question(A, rules, cell, random).sight
        assert cell_of(sight) == cell and set(sight.legal_moves) == set(advice.values)
        assert {card for hand in (sight.dealer, *sight.hands) for card in hand.cards} <= set(rules.variant.deck)


def test_only_a_hand_that_arises_and_plays_unlike_its_row_is_added():
    drilled = {str(cell) for cell in cells_in(SPANISH, "everything")}
    assert {"hard 15 in 4 cards v 2", "hard 14 for spades-678 v 6", "doubled hard 16 v T"} <= drilled
    assert not {"hard 15 in 4 cards v 6", "doubled hard 6 v T", "hard 14 for mixed-777 v 4"} & drilled
    told = {
        row: row_rule(rule) for focus in ("hard", "doubled") for rows, rule in lesson(SPANISH, focus) for row in rows
    }
    assert told[Row("hard", 17)] == "Surrender against ace. Otherwise stand. If you can’t surrender, hit against ace."
    assert told[Row("hard", 15, cards=5)] == "Hit against 2 or 3."
    assert told[Row("hard", 14, stake="doubled")] == "Rescue against 8 to ace. Otherwise stand."


def test_a_doubled_hand_comes_from_a_good_double_and_a_free_one_from_a_free_split():
    for seed in range(10):
        doubled = questions.chart_question(A, SPANISH, cell_named("doubled hard 13 v 8"), Random(seed))
        assert sum(card.points for card in doubled.hand.cards[:-1]) in (10, 11)
        free = questions.chart_question(A, FREE_BET, cell_named("free soft 18 v 9"), Random(seed))
        assert [[card.points for card in hand.cards] for hand in free.hands] == [[7, 10], [7, 1]]


@pytest.mark.parametrize(
    ("rules", "steps"),
    [(SPANISH, "surrender doubled"), (FREE_BET, "free"), (DOUBLE_EXPOSURE, ""), (CHARLIE, "surrender")],
    ids=GAMES,
)
def test_the_path_has_the_steps_of_its_game_and_they_cover_its_chart(rules, steps):
    learner = Learner(rules)
    *parts, everything = [stage for stage in learner.progress().stages if stage.focus]
    assert [stage.focus for stage in parts] == ["hard", "soft", "pairs", *steps.split()]
    assert sum(stage.goal for stage in parts if stage.focus != "surrender") == everything.goal
    learn(learner, rules, dict(list(cells_in(rules, "everything").items())[:-10]))
    while (stage := learner.progress().next.step).focus:
        learner.follow()
        assert stage not in learner.progress().stages
    assert stage.drill is Drill.RUNNING


def test_another_game_shares_the_plays_that_are_alike_and_damages_none():
    learner = Learner()
    learn(learner, CASINO, cells_in(CASINO, "hard"))
    before = dict(learner.reviews)
    learner.choose(SPANISH)
    levels = learner.progress().levels
    assert [levels[cell_named(name)] for name in ("hard 13 v 2", "hard 18 v 2")] == [Level.NEW, Level.LEARNT]
    assert all(levels[question.cell] is Level.NEW for question in learner.sit(Drill.STRATEGY, "hard"))
    learner.now += timedelta(days=9)
    learner.sit(Drill.STRATEGY, "hard", slips=0.5)
    learner.choose(CASINO)
    assert before.items() <= learner.reviews.items() and learner.progress().stages[0].is_complete


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "wrong", "topic"),
    [
        (SPANISH, "6 9 5 K 2", "double", "stand", "spanish/doubled hard 13 v 9"),
        (SPANISH, "6S 6 8S K", "", "stand", "spanish/hard 14 for spades-678 v 6"),
        (SPANISH, "2 9 3 K 8", "hit", "stand", "spanish/hard 13 v 9"),
        (FREE_BET, "7 9 7 K Q J", "split stand", "stand", "free-bet/free hard 17 v 9"),
        (DOUBLE_EXPOSURE, "T K 9 Q", "", "stand", "double-exposure/hard 19 v hard 20"),
        (CHARLIE, "2 6 3 K 4 5", "hit hit", "stand", "charlie-5/hard 14 in 4 cards v 6"),
    ],
)
def test_a_mistake_comes_back_as_the_very_decision_in_its_own_game(rules, cards, moves, wrong, topic):
    game, learner = stacked(rules, cards).deal(chips(10)), Learner()
    for move in moves.split():
        game = game.play(Move(move))
    played = see(game)
    learner.play("casino", played, Move(wrong))
    (question,) = learner.catch_up()
    posed = question.sight
    assert (question.topic.name, question.cell, posed.rules) == (topic, cell_of(played), rules)
    assert (posed.dealer, posed.hand.cards, posed.hand.bets) == (played.dealer, played.hand.cards, played.hand.bets)
    assert (ranks(*posed.hands), posed.legal_moves) == (ranks(*played.hands), played.legal_moves)
    assert not mark(question, wrong, HI_LO).correct and set(learner.progress().levels.values()) == {Level.NEW}


@pytest.mark.parametrize(("rules", "key"), [(SPANISH, "hi-lo"), (Rules(penetration=0), "ko")])
def test_an_unbalanced_index_is_asked_by_the_running_count(rules, key):
    for play in index_topics(rules, SYSTEMS[key]).values():
        question = questions.index_question(A, rules, SYSTEMS[key], play, Random(1))
        assert question.is_running_count and cell_of(question.sight) == play.cell
        assert mark(question, play.move_at(question.true_count), SYSTEMS[key]).correct


@pytest.mark.parametrize(
    ("rules", "focus", "words", "shown"),
    [
        (SPANISH, "doubled", "You have doubled.", 1),
        (FREE_BET, "free", "This is a free hand", 1),
        (DOUBLE_EXPOSURE, "hard", "at the Double Exposure table", 2),
    ],
    ids=list(GAMES)[:3],
)
def test_a_games_hand_is_asked_explained_and_asked_again_after_the_game_has_changed(sit, rules, focus, words, shown):
    visitor = start(sit("casino", rules=as_fields(rules)), focus=focus)
    cards, visitor.is_bilingual = (visitor.cards("player"), visitor.cards("dealer")), True
    assert words in visitor.text("#news, #coach") and len(cards[1].replace("hidden", "").split()) == shown
    while visitor.play(visitor.moves[-1]).data("verdict") == "correct":
        visitor.submit("#next")
        cards = visitor.cards("player"), visitor.cards("dealer")
    assert len(visitor.submit("#finish").open("/train").soup.select("td.missed")) == 1
    visitor.is_bilingual = False
    visitor.open("/rules").submit("[name=decks]", **as_fields(CASINO))
    assert not visitor.open("/train").soup.select("td.missed")
    visitor.submit(".next button")
    assert (visitor.cards("player"), visitor.cards("dealer")) == cards
    assert "You missed this hand in " in visitor.text("#coach")


def test_spanish_is_counted_with_its_own_deck_by_the_running_count(sit):
    visitor = sit("casino", rules=as_fields(SPANISH))
    visitor.is_bilingual = True
    assert "Hi-Lo starts at −24." in visitor.open("/train/counting").text() and not visitor.soup.select("#true button")
    visitor.is_bilingual = False
    assert "every system is unbalanced" in start(visitor, "true").alert
    start(visitor, "running", pace=0)
    assert "−1 for J, Q, K and ace" in visitor.text("#coach")
    assert visitor.submit("#check", count=count_in_view(visitor) - 24).data("verdict") == "correct"

    start(visitor, "countdown", end="yes").submit("#deal")
    seen = Counter(card["data-card"][0] for card in visitor.soup.select("[data-card]"))
    assert (seen.total(), seen["T"]) == (45, 0)
    assert "whole deck makes +4" in visitor.submit("#check", count=count_in_view(visitor)).text(
        "[data-verdict=correct]"
    )

    start(save_ramp(visitor, plan_of({-5: 10, -4: 30}, rules=SPANISH)), "bets")
    bet = 30 if running_count(visitor) >= -4 else 10
    assert "by the running count" in visitor.submit("#check", count=bet).text("[data-verdict=correct]")
    assert "at a running count of" in start(visitor, "indices", end="yes").text("#coach")


def test_a_sitting_of_true_counts_ends_when_the_game_has_none(sit):
    visitor = start(sit("casino"), "true").submit("#check", count=1)
    visitor.open("/rules").submit("[name=decks]", **as_fields(SPANISH)).open("/train/drill").submit("#next")
    assert "no true count to practise" in visitor.text() and "Another sitting" not in visitor.text()


def test_a_shorter_deck_has_best_times_of_its_own():
    whole = Score(drill="countdown", subject="hi-lo", at=NOW, asked=1, correct=1, seconds=30)
    shorter = replace(whole, seconds=28, deck_size=48)
    assert [best_times([whole, shorter], cards)["hi-lo"] for cards in (52, 48)] == [whole, shorter]
