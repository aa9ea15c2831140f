"""Hands by count, leaving, no mid-shoe entry and a goal: their figures, their choice, and the page."""

import json
from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from tests.planner.test_command import simulate
from tests.planner.test_pages import ask, figure
from webapp.cli import main
from webapp.coach.forecasts import Trial
from webapp.forms.inquiries import as_rival, plan_query, read_inquiries, read_inquiry
from webapp.forms.rules import as_fields
from webapp.rules import CASINO
from webapp.simulation.chunks import play_chunks
from webapp.simulation.risk import Walk
from webapp.simulation.sample_shoes import sample
from webapp.simulation.tactics import Tactics

SHORT = {"indices": "none", "rounds": "2m"}
ALLOWED = {"sit_out": "yes", "may_leave": "yes", "most_hands": "2", "walk": "1"}


@cache
def whole(run):
    return play_chunks(run, range(run.chunks))


def forecast(**fields):
    inquiry = read_inquiry(SHORT | fields)
    trial = inquiry.trial({inquiry.survey: whole(inquiry.survey)} if inquiry.survey else {})
    return trial.forecast({run: whole(run) for run in trial.runs})


def run_of(**fields):
    return read_inquiry(fields).trial({}).run


def test_a_game_is_dealt_once_for_any_sizes_of_bet_and_any_tactic_that_has_no_effect():
    assert run_of(bets="0:10 2:2x40") == run_of(bets="0:25 1:30 2:2x50 5:2x200", walk="9", goal="100")
    assert run_of(bets="0:1x10 2:40", mid_shoe="no") == run_of(bets="10") != run_of(bets="0:0 2:40")
    assert run_of(bets="-5:0 -1:10", leave_at="-2") == run_of(bets="10", leave_at="−2") == run_of(bets="-2:leave -1:10")


def test_walking_takes_time_only_from_the_hourly_figures():
    quick, slow = (forecast(bets="0:10 2:2x40", leave_at="-2", walk=minutes) for minutes in ("0", "6 min"))
    hours = quick.tally.rounds / 100 + quick.tally.departures / 10
    assert quick.outlook == slow.outlook and quick.ruin == slow.ruin and quick.pace == 100
    assert slow.win == pytest.approx(slow.outlook.mean * slow.tally.rounds / hours)
    assert slow.trip.rounds == round(20 * slow.pace) < 1600


@pytest.mark.parametrize("fields", [{"leave_at": "-2", "others": "2"}, {"mid_shoe": "no"}])
def test_sample_shoes_have_the_counts_and_hands_of_real_ones(fields):
    real = forecast(bets="-2:0 -1:10 2:2x40", **fields)
    dealt, tally = sample(real.setup, 12_000), real.tally
    for row in tally.usual_rows()[1:-1]:
        here = dealt.counts == row.true_count
        assert here.mean() == pytest.approx(row.rounds / tally.rounds, abs=0.01)
        assert dealt.hands[here].mean() == pytest.approx(row.hands / row.rounds, abs=0.05)
    assert dealt.departures / 12_000 == pytest.approx(tally.departures / tally.shoes, abs=0.015)


@pytest.mark.parametrize(("mean", "rounds"), [(0.02, 150), (-0.03, 1500)])
def test_a_smooth_race_to_a_goal_matches_simulated_walks(mean, rounds):
    paths = np.random.default_rng(3).normal(mean, 1, (6000, rounds)).cumsum(axis=1)
    # Whole steps overshoot an end by 0.58 on average.
    won, lost = (
        np.argmax(np.pad(hit, ((0, 0), (0, 1)), constant_values=1), 1) for hit in (paths > 9.42, paths < -14.42)
    )
    assert Walk(mean, 1, 15).race(10, rounds) == pytest.approx(((won < lost).mean(), (lost < won).mean()), abs=0.015)
    assert Walk(-5, 1, 1e7).race(1e7, 1e9) == pytest.approx((0, 1))


@pytest.mark.parametrize(
    ("fields", "goal", "dealt"),
    [
        ({"leave_at": "-2", "trip_bankroll": "1500", "hours": "25"}, 1500, (0.390, 0.538, 0.362)),
        (
            {"bets": "-2:0 -1:10 2:2x40 4:2x100", "mid_shoe": "no", "others": "2", "hours": "4"},
            500,
            (0.188, 0.401, 0.179),
        ),
    ],
)
def test_a_trip_with_tactics_has_the_chances_of_bankrolls_that_were_dealt_real_cards(fields, goal, dealt):
    """Of ruin, of the goal, and of ruin first. Those were 20,000 each."""
    trip = forecast(**{"bets": "0:10 2:2x40 4:2x100", "trip_bankroll": "800", "rounds": "12m"} | fields).trip
    assert (trip.ruin(), *trip.race(goal)) == pytest.approx(dealt, abs=0.02)


def test_the_best_ramp_uses_only_what_is_allowed_and_keeps_to_the_step():
    plain, best = forecast(others="3"), forecast(others="3", step="2", spread="8", **ALLOWED)
    tactics, bets = best.setup.tactics, [best.ramp.bet_at(count) for count in range(12)]
    on_the_table = [bet.tenths * best.ramp.hands_at(count, 1) for count, bet in enumerate(bets) if bet]
    assert plain.setup.tactics == Tactics() and best.win > 2 * plain.win
    assert tactics.sits_out and tactics.hands[-1][1] == 2 and -4 <= tactics.leave_at <= -1
    assert all(higher <= 2 * lower for lower, higher in pairwise(on_the_table))
    assert max(on_the_table) <= 8 * min(on_the_table) and not best.is_too_risky
    assert Tactics.of(best.ramp.hands_by_step(1), 1, tactics.leave_at, True) == tactics
    assert len({run.seed for run in (best.inquiry.survey, *Trial(best.inquiry, best.setup).runs)}) == 3


def test_no_tactic_is_chosen_that_the_table_or_the_time_makes_useless():
    assert forecast(sit_out="yes", mid_shoe="no").ramp.bet_at(0)
    assert forecast(sit_out="yes", may_leave="yes", walk="120").setup.tactics.leave_at is None
    assert read_inquiry({"others": "6", "most_hands": "3"}).survey is None
    assert run_of(penetration="0", leave_at="-1", **ALLOWED).setup.tactics == Tactics()
    assert read_inquiry({"may_leave": "yes", "leave_at": "none"}).survey is None


def test_tactics_survive_being_saved_and_being_kept_as_game_b():
    fields = {"bets": "0:10 2:2x40", "leave_at": "-2", "mid_shoe": "no", "step": "2.5", **ALLOWED, "walk": "0"}
    inquiry, trip = read_inquiry(fields), {"goal": "500", "trip_bankroll": "900"}
    assert read_inquiries({"versus": as_rival(inquiry, is_fixed=True), "step": "9", "walk": "9"})[1] == inquiry
    inquiry = read_inquiry(fields | trip)
    assert read_inquiry(plan_query(inquiry.as_plan(inquiry.ramp, forecast(bets="10").tally))) == inquiry


def test_tactics_stay_out_of_sight_until_one_is_used(visitor):
    assert not visitor.open("/simulator", **SHORT).soup.select(
        "#tactics[open], #worth, .hand-count, [data-figure=goal]"
    )
    assert ask(visitor, goal="500").soup.select("#tactics[open]") and figure(visitor, "first")
    assert not visitor.open("/trip").soup.select("#tactics, [name=goal]")


def test_the_page_prices_each_tactic_and_its_ramp_can_be_edited_saved_and_drilled(visitor):
    visitor.is_bilingual = True
    visitor.open("/simulator", others=3, **SHORT, **ALLOWED)
    assert [row["data-tactic"] for row in visitor.soup.select("[data-tactic]")] == ["hands", "leave", "sit_out"]
    assert all("±" in cell.text for cell in visitor.soup.select("[data-tactic] td"))
    assert "%" in visitor.text("[data-count='0'] td:nth-of-type(2)") and "Leave for" in visitor.text(".leaving")
    mean, leave_at = visitor.data("mean"), int(visitor.form("#save")[1]["leave_at"])
    assert visitor.submit("#try").data("mean") == mean and f"leave_at={leave_at}" in visitor.url
    assert "leave_at" not in visitor.soup.find("a", string="Back to the best ramp")["href"]
    assert "hands at +3" in visitor.submit("#try", **{"hands.3": "4"}).alert
    visitor.submit("#save", **{"hands.3": "3", "count.3": "45", "count.4": "1 x 99"})
    assert "3 hands of 45 from +3, 1 hand of 99 from +4" in visitor.text("#saved")
    ramp = json.loads(visitor.fetch("/export.jsonl").body.splitlines()[0])["ramp"]
    assert ramp["leave_at"] == leave_at and {0, 1, 3} <= set(ramp["hands"])
    assert "; leave at −" in visitor.open("/train/counting").text()


def test_a_worth_is_the_difference_between_two_pages(visitor):
    run = {"bets": "0:10 2:100", "walk": 0, **SHORT}
    without, means = figure(visitor.open("/simulator", **run), "win")[0], [float(visitor.data("mean"))]
    visitor.submit("#read", pasted="−1 or less: leave\n0: $10\n2+: $100")
    gain = 100 * (float(visitor.data("mean")) - means[0])
    assert float(visitor.text("[data-tactic=leave] td").split()[0]) == pytest.approx(gain, abs=5.1) and gain > 10
    assert without in visitor.text("#worth") and visitor.form("#question button")[1]["leave_at"] == "-1"


def test_a_ramp_that_the_table_never_lets_in_says_so(visitor):
    visitor.open("/simulator", bets="0:0 2:40", mid_shoe="no", indices="none", rounds=1000, goal=50)
    assert "never plays" in visitor.text("[data-news]")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"leave_at": "0"}, "Enter −1 or less"),
        ({"leave_at": "-2", "system": "ko"}, "a fresh shoe counts −20"),
        ({"bets": "0:10 2:3x40", "others": "5"}, "too few for the ramp’s 3 hands"),
        ({"step": "0.5"}, "(step): enter a number from 1"),
        ({"walk": "-1"}, "from 0 to 120"),
        ({"goal": "0"}, "(goal)"),
        ({"mid_shoe": "maybe"}, "(mid_shoe)"),
    ],
)
def test_a_bad_tactic_is_named_and_deals_nothing(visitor, pool, query, cause):
    assert visitor.open("/simulator", **query).status == 400 and cause in visitor.alert and pool.kinds == []


def test_the_command_takes_tactics_and_its_figures_follow_from_its_rows(capsys):
    flags = ["--indices", "none", "--bets", "-2:0 -1:10 2:2x40", "--leave-at", "-4", "--mid-shoe", "no"]
    got = simulate(capsys, *flags, "--goal", "300", "--trip-bankroll", "500", "--hours", "3")
    rows = {row["count"]: row for row in got["by_count"]}
    bets = {count: 40 if count >= 2 else 10 * (count >= -1) for count in rows}
    assert min(rows) == -3 and sum(row["share"] for row in rows.values()) == pytest.approx(1)
    assert got["mean"] == pytest.approx(sum(row["share"] * bets[count] * row["mean"] for count, row in rows.items()))
    assert got["pace"] < 100 and got["played"] < 1 and 0 < got["ruin_first"] < got["goal"] < 1
    assert main(["simulate", "--rounds", "1000", *flags]) == 0
    printed = capsys.readouterr().out
    assert all(words in printed for words in ("2 x 40", "-4 or less", "Leaving a poor shoe", "no mid-shoe entry"))


def test_the_shorthand_bars_mid_shoe_entry(visitor, pool):
    assert run_of(bets="0:0 2:40", rules="6D NMSE") == run_of(bets="0:0 2:40", rules="6D", mid_shoe="no")
    assert "“NMSE” contradicts" in visitor.open("/simulator", rules="6D NMSE", mid_shoe="yes").alert
    form = as_fields(CASINO) | {"rules": "6D no mid-shoe entry", "mid_shoe": "yes"}
    assert not read_inquiry(form).mid_shoe
    visitor.open("/simulator", **form, rounds=1000, indices="none")
    assert visitor.soup.select_one("[name=mid_shoe] [selected]")["value"] == "no"
    assert not visitor.soup.select("a[href*='mid_shoe=yes'][href*='entry']")


def test_the_command_heeds_nmse(capsys):
    main(["simulate", "--rules", "6D NMSE", "--bets", "0:0 2:40", "--indices", "none", "--rounds", "20000", "--json"])
    assert json.loads(capsys.readouterr().out)["played"] == 0
