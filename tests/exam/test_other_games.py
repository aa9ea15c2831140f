"""The test-out in the other games, by running counts, and as release 1.1.0 began it."""

from dataclasses import replace

import pytest

from tests.exam.candidates import Counter, KnowsNoIndices, taken_by
from tests.exam.pages import store, stored
from tests.exam.test_marking import NOW, counter_terms, errors_by_part
from tests.games import DOUBLE_EXPOSURE, FREE_BET, SPANISH, stacked
from tests.store.test_upgrades import first, read
from webapp.features.exam.model import exam as exams
from webapp.features.exam.model.marking import is_true_count
from webapp.features.exam.model.results import Outcome
from webapp.features.exam.model.terms import Part, Version
from webapp.features.exam.table_display import racks
from webapp.rules import CASINO, Move, chips
from webapp.rules.sight import see


def played(rules, cards, moves, bet=5):
    """A beginner's test after one round, which is dealt these cards."""
    exam = exams.begin(replace(counter_terms(rules), version=Version.BEGINNER), "stacked")
    exam = exams.deal(replace(exam, game=stacked(rules, cards)), chips(bet))
    for move in moves.split():
        exam = exams.play(exam, Move(move))
    return exam


@pytest.mark.parametrize("rules", [SPANISH, FREE_BET, DOUBLE_EXPOSURE], ids=lambda rules: rules.game)
def test_a_perfect_counter_passes_without_an_error(rules):
    result = exams.result(taken_by(Counter(counter_terms(rules, others=2)), "games"), NOW)
    assert (result.outcome, result.errors) == (Outcome.PASSED, 0) and all(score.asked for score in result.scores)
    assert {score.part for score in result.scores} == set(Part) - ({Part.TRUE} if rules is SPANISH else set())


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "errors"),
    [
        (SPANISH, "6 9 5 K 2", "double rescue", []),
        (SPANISH, "6 9 5 K 2", "double stand", ["doubled hard 13 v 9"]),
        (FREE_BET, "5 9 4 K 2", "double", []),
        (FREE_BET, "5 9 4 K 2", "hit", ["hard 9 v 9"]),
        (DOUBLE_EXPOSURE, "K K 9 K 2", "stand", ["hard 19 v hard 20"]),
    ],
)
def test_moves_are_marked_by_the_games_own_chart(rules, cards, moves, errors):
    exam = played(rules, cards, moves)
    assert [str(error.decision.cell) for error in exam.errors] == errors
    assert exam.asked == {Part.STRATEGY: len(moves.split())}


def test_chips_never_stop_a_redouble():
    exam = played(replace(SPANISH, redouble=True), "2 6 2 K", "", bet=500)
    assert exam.game.bankroll >= chips(500) * 32


def test_the_usual_ramp_rises_where_the_running_count_brings_the_edge():
    terms = counter_terms(SPANISH)
    edges = {row.true_count: row.mean for row in terms.plan().by_count}
    assert [count for count, _bet in terms.ramp.steps] == [-6, -5, -2, 0, 2]
    assert edges[-24] < edges[-10] < 0 < edges[-5] < 0.005


@pytest.mark.parametrize("rules", [FREE_BET, replace(CASINO, pays="6:5")], ids=["free-bet", "6:5"])
def test_the_usual_ramp_waits_for_the_edge_in_a_dearer_game(rules):
    terms = counter_terms(rules)
    edges, first_raise = {row.true_count: row.mean for row in terms.plan().by_count}, terms.ramp.steps[1][0]
    assert first_raise > 2 and edges[first_raise - 1] < 0 < edges[first_raise] and len(terms.ramp.steps) == 5


def test_a_spanish_tray_is_judged_in_decks_of_48():
    sight = see(stacked(SPANISH, ""))._replace(discards=240, in_shoe=48, unseen=(4,) * 9 + (12,))
    assert racks(sight).tray_text == "The tray holds about 5 of the 6 decks." and is_true_count(sight, 20, 20)
    assert racks(sight).tray_height == pytest.approx(
        racks(sight._replace(rules=CASINO, discards=260)).tray_height, 0.01
    )


def test_an_index_is_replayed_as_a_running_count_and_a_pass_names_its_game(sit):
    visitor = sit("casino", rules={"game": "spanish", "usual": "yes"}).open("/test-out")
    assert "starts each shoe at −24" in visitor.text() and "after a double" in visitor.text("#own-chart")
    assert visitor.text(".ramp-steps th").startswith("Hi-Lo running count")
    assert "each shoe at −24" in visitor.submit("#counter").text("#coach")
    under_way = stored(visitor.target)
    exam = taken_by(KnowsNoIndices(under_way.under_way.terms), "games")
    assert list(errors_by_part(exam)) == [Part.INDICES]
    store(visitor.target, replace(under_way, under_way=replace(exam, errors=exam.errors[:1])))
    visitor.is_bilingual = True
    said = visitor.open("/test-out/table").submit("#finish").follow("Replay").text("#coach")
    assert "at a running count of" in said and "true" not in said.lower()
    visitor.open("/rules").submit("[name=decks]", game="blackjack").open("/test-out")
    assert visitor.text(".tag") == "Passed in Spanish 21" and "test, Spanish 21, Hi-Lo" in visitor.text("#results")


def test_a_ko_test_that_1_1_0_began_keeps_its_parts_and_its_ramp():
    released = first("test-out", 1, "under_way")
    terms = released["under_way"]["terms"]
    terms |= {"version": "counter", "system": "ko", "saved_plan": None}
    terms["rules"] |= {"decks": 6, "penetration": 85}
    old = read("test-out", released).under_way.terms
    assert old.parts == [Part.STRATEGY, Part.RUNNING, Part.BETS]
    assert [count for count, _bet in old.ramp.steps[1:]] == [1, 2, 4, 6]
    assert counter_terms(old.rules, system="ko").ramp.steps[1][0] == 0
    assert not taken_by(KnowsNoIndices(old), "released").errors
