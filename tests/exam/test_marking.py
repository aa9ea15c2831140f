"""Whole tests by simulated players, and single decisions from stacked shoes."""

from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from tests.exam import candidates
from tests.exam.candidates import Counter, steps, taken_by
from webapp.counting.systems import SYSTEMS
from webapp.features.exam.model import exam as exams
from webapp.features.exam.model.errors import Moment
from webapp.features.exam.model.marking import is_true_count, mark_bet, mark_move
from webapp.features.exam.model.results import Outcome
from webapp.features.exam.model.terms import LENGTHS, MOST_ERRORS, Part, Version, terms_for
from webapp.rules import CASINO, Deck, Game, Move, Rules, chips
from webapp.rules.bets import Wager
from webapp.rules.engine import advance
from webapp.rules.seating import Seating
from webapp.rules.sight import see
from webapp.simulation.ramps import Ramp

NOW = datetime(2026, 1, 1, tzinfo=UTC)
ONE_DECK = Rules(decks=1, soft17="hit", surrender=False, peek=False, hole_card=False, double="9-11", split_hands=2)


def counter_terms(rules=CASINO, others=0, system="hi-lo", plan=None):
    return terms_for(Version.COUNTER, rules, Seating(others), SYSTEMS[system], plan)


def errors_by_part(exam):
    return {score.part: score.errors for score in exams.result(exam, NOW).scores if score.errors}


def after(gone, cards="", others=0):
    """A six-deck game whose shoe has dealt `gone`, and holds `cards` next."""
    deck = Deck.of(6).stack(f"{gone} {cards}")
    return Game(CASINO, Deck(deck.order, len(gone.split())), seating=Seating(others))


def marked(gone, cards, move):
    game = advance(after(gone, cards), Move.DEAL, Wager((chips(10),)))
    part, error = mark_move(counter_terms(), Moment(1, 1, game), move)
    return part, error is None


@pytest.mark.parametrize(
    ("rules", "system"), [(CASINO, "hi-lo"), (replace(CASINO, penetration=0), "ko"), (ONE_DECK, "zen")]
)
def test_a_perfect_counter_passes_without_an_error(rules, system):
    for others in Random(system).sample(range(7), 2):
        result = exams.result(taken_by(Counter(counter_terms(rules, others, system)), f"seed {others}"), NOW)
        assert (result.outcome, result.errors, result.cost) == (Outcome.PASSED, 0, 0)
        assert result.rounds >= 30 and all(score.asked for score in result.scores)
        assert len(result.scores) == (4 if system == "ko" else 5)


@pytest.mark.parametrize(
    ("candidate", "part"),
    [
        (candidates.HitsHard17And18, Part.STRATEGY),
        (candidates.KeepsSlipping, Part.RUNNING),
        (candidates.MisstatesTheTrueCount, Part.TRUE),
        (candidates.BetsFlat, Part.BETS),
        (candidates.KnowsNoIndices, Part.INDICES),
    ],
)
def test_each_fault_fails_its_own_part_alone(candidate, part):
    exam = taken_by(candidate(counter_terms(others=2)), "faults")
    assert list(errors_by_part(exam)) == [part]
    assert exams.result(exam, NOW).outcome is Outcome.FAILED


def test_one_slip_is_one_error_and_is_priced_by_what_it_caused():
    exam = taken_by(candidates.SlipsOnce(counter_terms()), "slip")
    result, caused = exams.result(exam, NOW), [error for error in exam.errors if error.cause is not None]
    assert errors_by_part(exam) == {Part.RUNNING: 1} and result.outcome is Outcome.PASSED
    assert {exam.errors[error.cause].part for error in caused} == {Part.RUNNING}
    assert result.scores[1].cost == pytest.approx(sum(error.cost for error in caused)) == result.cost > 0
    assert result.an_hour(result.cost) == pytest.approx(100 * result.cost / exam.rounds)
    assert replace(result, others=6).an_hour(result.cost) == pytest.approx(60 * result.cost / exam.rounds)


def test_a_bet_by_a_wrong_true_count_is_put_down_to_it():
    asked = next(exam for exam in steps(Counter(counter_terms()), "true") if exam.question is Part.TRUE)
    exam = exams.deal(exams.give_true_count(asked, 30.0), chips(40))
    assert [(error.part, error.cause) for error in exam.errors] == [(Part.TRUE, None), (Part.BETS, 0)]
    # The usual ramp has a bankroll of 1,000 minimum bets, so a unit of variance costs 1 / 6,676.
    assert exam.errors[1].planned == chips(5) and 35**2 <= exam.errors[1].risk_cost * 6676 / 1.3 <= 40**2 - 5**2


def test_the_count_is_asked_before_every_shuffle_and_at_other_moments_that_differ_by_test():
    def moments(seed):
        ends = [exam for exam in steps(Counter(counter_terms(system="ko")), seed) if exam.game.events]
        ends = [exam for exam in ends if not exam.game.phase.is_open]
        assert all(exam.question is Part.RUNNING for exam in ends if exam.game.needs_shuffle)
        return [exam.rounds for exam in ends if exam.question and exam.rounds < 30]

    assert moments("one") != moments("two") != []


LOW, HIGH = "2 3 4 5 6 " * 6, "T J Q K A " * 6


@pytest.mark.parametrize(
    ("gone", "cards", "move", "expected"),
    [
        (LOW, "T 3 2 9", Move.STAND, (Part.INDICES, True)),
        (LOW, "T 3 2 9", Move.HIT, (Part.INDICES, False)),
        (LOW, "T 3 2 9", Move.DOUBLE, (Part.STRATEGY, False)),
        (HIGH, "T 3 2 9", Move.HIT, (Part.STRATEGY, True)),
        (HIGH, "T 3 2 9", Move.STAND, (Part.INDICES, False)),
        (LOW, "T A 9 9", Move.DECLINE, (Part.INDICES, False)),
        (LOW, "T A 9 9", Move.INSURE, (Part.INDICES, True)),
    ],
)
def test_a_move_is_marked_in_its_part(gone, cards, move, expected):
    assert marked(gone, cards, move) == expected


def test_judging_the_tray_to_the_half_deck_is_good_enough():
    # +11 with 5.75 decks left is just under +2, and with 5½ it is +2.
    game, terms = after("2 " * 11 + "7 8 9"), counter_terms()
    assert [mark_bet(terms, Moment(1, 1, game), chips(bet)).error is None for bet in (5, 10, 20)] == [True, True, False]
    assert [is_true_count(see(game), 11, given) for given in (0, 1, 1.9, 2, 3)] == [False, *[True] * 3, False]


def test_a_shoe_that_cannot_be_counted_is_changed_for_the_counter_alone():
    shuffler = replace(CASINO, penetration=0)
    assert counter_terms(shuffler).rules == CASINO
    assert counter_terms(ONE_DECK, others=6).seating.others == 2
    beginner = terms_for(Version.BEGINNER, shuffler, Seating(6), SYSTEMS["hi-lo"], None)
    result = exams.result(taken_by(Counter(replace(beginner, length=60)), "flat"), NOW)
    assert (result.rules, result.others, result.rounds, result.outcome) == (shuffler, 6, 60, Outcome.PASSED)


def test_a_saved_ramp_is_used_only_if_it_fits_the_system_and_spreads():
    plan = counter_terms().plan()._replace(ramp=Ramp.of({0: chips(0), 1: chips(25), 3: chips(900)}))
    assert counter_terms(plan=plan).ramp == Ramp.of({0: chips(5), 1: chips(25), 3: chips(500)})
    assert counter_terms(system="zen", plan=plan).saved_plan is None
    assert counter_terms(plan=plan._replace(ramp=Ramp.of({0: chips(25)}))).saved_plan is None


def test_the_usual_ramp_has_the_known_edges():
    edges = {row.true_count: row.mean for row in counter_terms().plan().by_count}
    assert edges[-1] < 0 < edges[1] and edges[3] - edges[2] == pytest.approx(0.005, abs=0.001)


def test_a_part_that_never_arises_does_not_fail_or_prolong_the_test_for_ever():
    plan = counter_terms(system="ko").plan()._replace(ramp=Ramp.of({0: chips(5), 99: chips(50)}))
    result = exams.result(taken_by(Counter(counter_terms(system="ko", plan=plan)), "cold"), NOW)
    assert result.outcome is Outcome.PASSED and result.scores[2][:2] == (Part.BETS, 0) and result.rounds == 120


@pytest.mark.parametrize("length", LENGTHS[:2])
def test_a_beginners_test_is_as_long_as_was_chosen(length):
    terms = terms_for(Version.BEGINNER, CASINO, Seating(), SYSTEMS["hi-lo"], None)
    assert taken_by(Counter(replace(terms, length=length)), "length").rounds == length


def test_an_extra_shoe_lasts_only_until_every_part_has_come_up_twice():
    def has_enough(exam):
        return all(exam.asked.get(part, 0) >= 2 for part in exam.terms.parts)

    tests = [list(steps(Counter(counter_terms()), f"extra {seed}")) for seed in range(4)]
    long_ones = [each for each in tests if each[-1].is_in_an_extra_shoe]
    assert long_ones
    for each in long_ones:
        enough = next(filter(has_enough, each), each[-1])
        assert each[-1].rounds == enough.rounds <= 120 and each[-1].counted_round == enough.rounds


def test_a_reckless_player_never_runs_out_of_chips_and_is_stopped():
    class Reckless(Counter):
        def bet(self, sight):
            return chips(500)

        def move(self, sight):
            return Move.DOUBLE if Move.DOUBLE in sight.legal_moves else sight.legal_moves[0]

    exam = taken_by(Reckless(replace(counter_terms(system="ko"), length=120)), "reckless")
    assert exams.result(exam, NOW).outcome is Outcome.STOPPED
    assert MOST_ERRORS <= len(exam.errors) < 2 * MOST_ERRORS


def test_an_index_play_is_required_exactly_at_its_index():
    """Hard 12 stands against a 3 from +2. Every fair estimate gives +1 after 7 low cards, and +2 after 12."""
    below, at = (" ".join(LOW.split()[:cards]) for cards in (7, 12))
    assert marked(below, "7 3 5 9", Move.HIT) == (Part.STRATEGY, True)
    assert marked(at, "7 3 5 9", Move.STAND) == (Part.INDICES, True)
    game = advance(after(at, "7 3 5 9"), Move.DEAL, Wager((chips(10),)))
    part, error = mark_move(counter_terms(), Moment(1, 1, game), Move.HIT)
    assert part is Part.INDICES and error.rule == (2, Move.HIT, Move.STAND)
    assert (error.decision.true_count, error.decision.counted) == (2, Move.STAND)
