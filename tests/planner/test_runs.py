"""A run on the web: it sharpens, takes turns, keeps to its limits, and stops when nobody waits."""

import pytest

from tests.visitor import Visitor, on_both_databases
from webapp.computed import simulation
from webapp.web import simulating
from webapp.workers.process import WorkerLost

PAGE = "/simulator?indices=none&rounds=20m&bets=0:10+2:40"


@pytest.fixture
def visitor(new_app, pool):
    pool.is_held = True
    return Visitor(new_app())


def test_a_first_result_replaces_the_progress_page_and_sharpens_without_script(visitor, pool):
    for path in "/trip", PAGE:
        assert visitor.open(path).status == 202 and visitor.data("progress") == "" and "Refresh" in visitor.headers
    pool.step()
    pool.step()
    assert visitor.open(PAGE).data("rounds") == "8000000" and visitor.data("progress") is None
    assert "rounds=20m" in visitor.soup.select_one("noscript meta[http-equiv=refresh]")["content"]
    pool.step()
    pool.step()
    assert visitor.open(PAGE).data("rounds") == "20000000" and not visitor.soup.select("noscript meta, [data-running]")


def test_changing_a_bet_or_the_bankroll_deals_nothing(new_app, pool):
    visitor = Visitor(new_app()).open(PAGE)
    jobs, before, risk = len(pool.kinds), visitor.data("mean"), visitor.text("[data-figure=trip]")
    assert visitor.open(PAGE + "&bankroll=3000").text("[data-figure=trip]") != risk
    assert visitor.submit("#try", **{"count.3": "$500"}).data("mean") != before and len(pool.kinds) == jobs


@on_both_databases
def test_a_run_stops_when_nobody_waits_and_resumes_after_a_restart(visitor, pool, new_app, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(simulating, "UNWANTED_SECONDS", 0)
        visitor.open(PAGE)
        pool.step()
    assert pool.waiting == []
    simulation.results.clear()
    assert Visitor(new_app()).open(PAGE).data("rounds") == "8000000"
    pool.step()
    pool.step()
    resumed = visitor.open(PAGE).data("mean")
    simulation.results.clear()
    visitor.sql("DELETE FROM results")
    pool.is_held = False
    assert visitor.open(PAGE).data("mean") == resumed


def test_stop_here_holds_the_page_still(visitor, pool):
    visitor.open(PAGE)
    pool.step()
    assert not visitor.open(PAGE).follow("Stop here").soup.select("noscript meta, [data-running]")
    assert visitor.follow("Go on to the end (20 million").data("running")


def test_the_best_ramp_waits_for_its_own_run_and_each_game_gives_its_own_rounds(visitor, pool):
    page = PAGE + "&versus=indices%3Dnone%26others%3D1"
    for _ in range(3):
        assert visitor.open(page).status == 202
        pool.step()
    assert "so far: 8 million rounds (A), 4 million rounds (B)" in visitor.open(page).text("[data-running]")


def test_runs_take_turns_and_only_so_many_are_under_way(visitor, pool, monkeypatch):
    monkeypatch.setattr(simulating, "MOST_RUNS", 2)
    for seed in 1, 2, 3, 1:
        assert visitor.open(f"{PAGE}&seed={seed}").status == 202
    pool.step()
    pool.step()
    assert pool.kinds == ["first rounds"] * 2 + ["simulation"] * 2


def test_only_new_work_counts_against_the_rate(new_app):
    visitor = Visitor(new_app(RATELIMIT_ENABLED=True, RATE_SIMULATIONS="4 per hour"))
    statuses = [visitor.open("/simulator", indices="none", rounds=1000, seed=seed).status for seed in (1, 1, 2, 3, 1)]
    assert statuses == [200, 200, 200, 429, 200]
    assert "Too many simulations" in visitor.open("/simulator", rounds=1000, seed=3).alert


def test_a_lost_worker_is_reported_and_the_next_request_tries_again(visitor, pool, monkeypatch):
    monkeypatch.setattr(simulating, "wait_briefly", lambda *_: pool.waiting.pop().set_exception(WorkerLost()))
    assert visitor.open(PAGE).status == 503
    pool.is_held = False
    assert visitor.open(PAGE).status == 200
