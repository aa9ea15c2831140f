"""Ramps, risk and trips, against brute force and simulated bankrolls."""

import math
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement, pairwise, product

import numpy as np
import pytest

from tests.games import FREE_BET, SPANISH
from webapp.coach.bet_plans import CountedGame
from webapp.computed import chart
from webapp.forms.ramps import as_text, read_ramp
from webapp.rules import CASINO, Rules, chips
from webapp.simulation import trips
from webapp.simulation.bankrolls import Trip
from webapp.simulation.best_ramp import Means, best_ramp
from webapp.simulation.chunks import play_chunks
from webapp.simulation.ramps import Ramp, outlook
from webapp.simulation.risk import Walk
from webapp.simulation.round_odds import RoundOdds, for_any_payout
from webapp.simulation.tally import AtCount, Tally
from webapp.text.numbers import within

MEANS = Means(chips(10_000), chips(5), chips(500), 12, 0.05)
SETUP = CountedGame(CASINO).setup


@cache
def tally(rules=CASINO, indices=24):
    return play_chunks(CountedGame(rules, indices=indices).run(20_000_000, 0), range(20))


def ruin(game, ramp, means):
    prospect = outlook(game, ramp)
    return Walk(prospect.mean, prospect.sd, means.bankroll.tenths / 10).ruin()


def odds(pays="3:2", game=CASINO):
    rules = replace(game, pays=pays)
    return RoundOdds.of(tally(for_any_payout(rules), indices=0), rules).tilted(-chart(rules).edge)


def walks(round_odds, rounds, players=20_000):
    """(players, rounds), in bets."""
    steps = np.random.default_rng(1).choice(round_odds.results.astype("f4"), (players, rounds), p=round_odds.chances)
    return steps.cumsum(axis=1).round(1)


def test_an_outlook_is_worked_out_from_each_counts_moments():
    # Three rounds at 0 of -1, -1 and +1.5, and one at +2 of +2.
    game = Tally((AtCount(0, 3, -5, 425, 3), AtCount(2, 1, 20, 400, 1)))
    prospect, results = outlook(game, read_ramp("0:10 2:40")), [-10, -10, 15, 80]
    assert (prospect.mean, prospect.sd) == pytest.approx((np.mean(results), np.std(results)))
    assert prospect.average_bet == 17.5 and (prospect.n0, prospect.score) == (None, None)
    assert prospect._replace(rounds=400).score == pytest.approx(1e6 * (prospect.mean / prospect.sd) ** 2)
    # Now one of those three is watched, and the round at +2 has two hands.
    game = Tally((AtCount(0, 3, -20, 200, 2, 1), AtCount(2, 1, 20, 400, 2)))
    assert outlook(game, read_ramp("0:10 2:2x40"))[1:] == pytest.approx((15, np.std([-10, -10, 0, 80]), 25, 0.75, 25))


@pytest.mark.parametrize(
    "changes",
    [{}, {"step": 1.5}, {"bankroll": chips(200_000), "max_bet": chips(5000)}, {"spread": 40, "risk": 0.01}],
)
def test_the_best_ramp_keeps_to_the_limits_the_spread_the_risk_and_real_chips(changes):
    means = MEANS._replace(**changes)
    ramp = best_ramp(SETUP, tally(), means)
    bets = [bet.tenths // 10 for bet in ramp.bets]
    assert bets == sorted(bets) and means.min_bet <= chips(bets[0]) and chips(bets[-1]) <= means.max_bet
    assert bets[-1] <= bets[0] * means.spread and all(bet % (25 if bet > 100 else 5) == 0 for bet in bets)
    assert 0.5 * means.risk < ruin(tally(), ramp, means) <= means.risk
    assert all(higher <= lower * (means.step or means.spread) for lower, higher in pairwise(bets))


@pytest.mark.parametrize("step", [None, 2])
def test_no_ramp_of_round_bets_beats_the_best(step):
    best = outlook(tally(), best_ramp(SETUP, tally(), MEANS._replace(step=step))).mean
    sizes = [5, 10, 15, 25, 40, 60, 80, 100, 125]
    rivals = [
        Ramp(tuple(enumerate(map(chips, bets))))
        for bets in combinations_with_replacement(sizes, 6)
        if bets[-1] <= 12 * bets[0] and all(higher <= lower * (step or 12) for lower, higher in pairwise(bets))
    ]
    outlooks = [outlook(tally(), ramp) for ramp in rivals]
    rival = max(each.mean for each in outlooks if Walk(each.mean - 2 * each.error, each.sd, 1e4).ruin() <= MEANS.risk)
    assert 0.8 * best < rival <= 1.01 * best


def test_a_small_bankroll_gets_the_safest_ramp_and_a_shuffler_the_smallest_bet():
    poor = MEANS._replace(bankroll=chips(500))
    safest, usual = (ruin(tally(), best_ramp(SETUP, tally(), means), poor) for means in (poor, MEANS))
    assert poor.risk < safest < usual < 1
    assert as_text(best_ramp(SETUP, tally(Rules(penetration=0)), MEANS)) == "0:5"


def test_the_risk_formulas_match_simulated_bankrolls():
    """Counts and results are drawn as often as they were simulated, with 6% added so that a lifetime ends sooner."""
    random, rows, real = np.random.default_rng(2), tally().usual_rows(), odds()
    ramp = read_ramp("0:1 2:2 4:3")
    bets = [ramp.bet_at(row.true_count).tenths / 10 for row in rows]
    shape, shares = (4000, 4000), [row.rounds / tally().rounds for row in rows]
    steps = random.choice(np.float32(bets), shape, p=shares)
    steps *= random.choice(np.float32(real.results + 0.06), shape, p=real.chances)
    walk, paths = Walk(float(steps.mean()), float(steps.std()), 25), 25 + steps.cumsum(axis=1)
    is_ruined = np.minimum.accumulate(paths, axis=1) <= 0
    assert is_ruined[:, -1].mean() == pytest.approx(walk.ruin(), abs=0.02) and 0.1 < walk.ruin() < 0.3
    assert is_ruined[:, 199].mean() == pytest.approx(walk.ruin_within(200), abs=0.015)
    ends = np.where(is_ruined[:, 999], 0, paths[:, 999])
    for chance in 0.05, 0.25, 0.5, 0.95:
        assert walk.percentile(chance, 1000) == pytest.approx(np.quantile(ends, chance), abs=3)


@pytest.mark.parametrize(
    ("bankroll", "rounds", "simulated"), [(100, 100, 0.657), (300, 100, 0.269), (1000, 100, 0.022), (1000, 2000, 0.485)]
)
def test_a_counters_trip_has_the_risk_of_bankrolls_that_were_dealt_real_cards(bankroll, rounds, simulated):
    """Those were 15,000 or more each, and could neither double nor split without the cash."""
    ramp = read_ramp("1:10 2:40 3:80 4:120")
    prospect = outlook(tally(), ramp)
    walk = Walk(prospect.mean, prospect.sd, bankroll)
    assert Trip(SETUP, tally(), ramp, walk, rounds).ruin() == pytest.approx(simulated, abs=0.013)


@pytest.mark.parametrize(("bankroll", "rounds", "simulated"), [(1, 20, 0.861), (2, 5, 0.416), (10, 320, 0.654)])
def test_a_flat_trip_has_the_risk_of_bankrolls_that_were_dealt_real_cards(bankroll, rounds, simulated):
    assert trips.survival(odds(), rounds).ruin(bankroll) == pytest.approx(simulated, abs=0.006)


@pytest.mark.parametrize(("game", "simulated"), [(SPANISH, (0.863, 0.411, 0.679)), (FREE_BET, (0.850, 0.379, 0.665))])
def test_so_has_a_trip_with_bonuses_and_one_whose_free_bets_need_no_cash(game, simulated):
    risks = [trips.survival(odds(game=game), rounds).ruin(cash) for cash, rounds in [(1, 20), (2, 5), (10, 320)]]
    assert risks == pytest.approx(simulated, abs=0.008)


def test_a_bonus_of_3_to_2_stays_when_a_natural_pays_even_money():
    def three_to_two(pays):
        each = RoundOdds.of(tally(for_any_payout(SPANISH), indices=0), replace(SPANISH, pays=pays))
        return dict(zip(each.results, each.chances, strict=True))[1.5]

    naturals = 2 * 24 / 288 * 72 / 287
    assert three_to_two("3:2") - three_to_two("1:1") == pytest.approx(naturals, abs=0.0003)
    assert 0.004 < three_to_two("1:1") < 0.008


def test_over_a_hundred_seeds_and_short_runs_a_losing_game_is_never_said_to_win():
    game = CountedGame(Rules(pays="1:1", penetration=50), indices=0)
    ramp = best_ramp(game.setup, play_chunks(game.run(1, 0).pilot, range(2)), MEANS)
    for seed, rounds in product(range(100), (2, 1000, 10_000)):
        short = play_chunks(game.run(rounds, seed), range(1))
        for each in ramp, read_ramp("0:5 1:60"), read_ramp("0:0 3:100"):
            assert not outlook(short, each).surely_wins and outlook(short, each).n0 is None


def test_a_losing_game_ruins_for_certain_and_no_size_overflows():
    assert Walk(-1, 10, 1e7).ruin() == 1 and Walk(-1, 10, 1e7).ruin_within(100) == 0
    assert Walk(-1, 1, 1e4).ruin_within(1e4) == pytest.approx(0.5, abs=0.01)


def test_a_round_has_the_exact_mean_and_at_6_to_5_only_the_natural_changes():
    assert odds().mean == pytest.approx(-chart(CASINO).edge, abs=1e-9) and (odds().step, odds("6:5").step) == (5, 1)
    chance = dict(zip(odds("6:5").results.round(1), odds("6:5").chances, strict=True))
    assert (chance[1.2], chance[1.5]) == pytest.approx((0.0453, 0), abs=0.0003)


def test_a_short_trip_is_what_every_sequence_of_rounds_adds_up_to():
    toy = RoundOdds(-20, 5, (0.1, 0, 0.35, 0.05, 0.1, 0, 0.3, 0.1))
    outcomes = [each for each in zip(toy.results, toy.chances, strict=True) if each[1]]
    sequences = [([r for r, _ in each], math.prod(p for _, p in each)) for each in product(outcomes, repeat=4)]

    def runs_out(cash, results):
        for result in results:
            if cash < 1:
                return True
            cash += -1 if result == -2 and cash < 2 else result
        return False

    assert trips.ending(toy, 4).chance_ahead == pytest.approx(sum(p for results, p in sequences if sum(results) > 0))
    for bankroll in 1, 1.4, 1.5, 3, 6, 7:
        ruined = sum(p for results, p in sequences if runs_out(bankroll, results))
        assert trips.survival(toy, 4).ruin(bankroll) == pytest.approx(ruined, abs=1e-12)
    assert trips.survival(toy, 1).ruin(1) == 0


@pytest.mark.parametrize(("pays", "rounds"), [("3:2", 300), ("6:5", 400), ("6:5", 401), ("1:1", 150)])
def test_a_trip_matches_simulated_bankrolls(pays, rounds):
    paths, lows, ends = walks(odds(pays), rounds), trips.survival(odds(pays), rounds), trips.ending(odds(pays), rounds)
    assert ends.chance_ahead == pytest.approx((paths[:, -1] > 0).mean(), abs=0.01)
    assert ends.percentile(0.05) == pytest.approx(np.quantile(paths[:, -1], 0.05), abs=1)
    for chance in 0.9, 0.95, 0.99:
        cash = lows.bankroll_to_last(chance)
        assert lows.ruin(cash) <= 1 - chance
        assert (cash + paths[:, :-1].min(axis=1) < 0.99).mean() == pytest.approx(1 - chance, abs=0.007)


@pytest.mark.parametrize(("pays", "last_exact"), [("3:2", 2000), ("6:5", 400)])
def test_a_long_trips_approximation_joins_the_exact_figures(pays, last_exact):
    exact, approximate = (trips.survival(odds(pays), rounds) for rounds in (last_exact, last_exact + 1))
    assert max(abs(exact.ruin(cash) - approximate.ruin(cash)) for cash in range(5, 150)) < 0.006


@pytest.mark.parametrize(
    ("figure", "margin", "shown"),
    [
        (18.71, 0.66, "18.7"),
        (18.71, 0.96, "19"),
        (35_123, 2600, "35,000"),
        (-0.004, 0.3, "0.0"),
        (1.23456, 1e-9, "1.23"),
    ],
)
def test_a_figure_stops_at_its_margins_first_digit(figure, margin, shown):
    assert within(figure, margin) == shown
