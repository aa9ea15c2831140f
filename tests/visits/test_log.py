"""Logging, correcting and judging visits."""

from datetime import UTC, date, datetime

import pytest

from tests.bench.history import long_log
from tests.visitor import Visitor, on_both_databases
from tests.visits.helpers import exported, log
from webapp.features.visits import plots, storage, text
from webapp.features.visits.model import Log, Visit
from webapp.features.visits.totals import totals
from webapp.store import backups
from webapp.store.errors import BadBackup
from webapp.web import current
from webapp.web.own_games import OwnGame


@pytest.fixture
def games(monkeypatch):
    saved = []
    for module in "storage", "display", "views":
        monkeypatch.setattr(f"webapp.features.visits.{module}.own_games", lambda: saved)
    return saved


def test_the_date_is_the_players_own_today(visitor, monkeypatch):
    monkeypatch.setattr(current, "now", lambda: datetime(2025, 3, 2, 3, tzinfo=UTC))
    visitor.client.set_cookie("utc_offset", "-480")
    assert visitor.open("/visits").form("#add")[1]["date"] == "2025-03-01"
    assert "in the future" in log(visitor, date="2025-03-03").alert


def test_a_loss_needs_no_minus_sign_and_a_refusal_keeps_what_was_typed(visitor):
    assert "won or lost" in log(visitor, "1,200", note="Cold shoe").alert
    visitor.submit("#add", outcome="lost")
    assert "disagrees" in log(visitor, "-5", outcome="won").alert
    assert "thousands or decimals" in log(visitor, "-1.200").alert
    log(log(visitor, "−12,5", hours="1:20"), "0", hours="")
    assert exported(visitor, "result_cents", "hours", "note") == [
        (-120000, 4, "Cold shoe"),
        (-1250, 1.33, ""),
        (0, None, ""),
    ]
    assert visitor.text("#totals dd") == "−1,212.50 3 5.33 −227"


def test_double_clicks_and_second_tabs_change_nothing_twice(visitor):
    first = visitor.open("/visits").form("#add", result="+1")
    stale = visitor.form("#add", result="+2")
    visitor.post(*first).post(*first)
    assert visitor.post(*stale).status == 409
    assert exported(visitor.submit("#add"), "result_cents") == [(100,), (200,)]

    correction = visitor.open("/visits/1").form("#save", result="3")
    deletion = visitor.form("#delete")
    assert visitor.post(*deletion).post(*deletion).text(".notice") == "The visit is deleted."
    assert "not in your log" in visitor.post(*correction).alert
    assert visitor.fetch("/visits/1").status == 404
    assert exported(visitor.submit("#add"), "number", "result_cents") == [(2, 200), (3, 300)]


def test_a_visit_finds_its_game_by_name_and_then_keeps_its_figures(new_app, games):
    visitor = Visitor(new_app(), is_bilingual=True)
    assert "cannot be judged" in log(visitor, "-680", game="aria  6d").text("#luck")
    games[:] = [OwnGame("Aria 6D", 30, 400)]
    assert "−680, against an expected +120. That is ordinary luck, on the bad" in visitor.open("/visits").text("#luck")
    log(log(visitor, game="Elsewhere"), game="Aria 6D", hours="")
    games[:] = [OwnGame("Aria 6D", 50, 500)]
    log(visitor, game="Aria 6D").open("/visits/1").submit("#save", hours=2)
    assert exported(visitor, "hourly_mean") == [(30,), (None,), (30,), (50,)]
    assert visitor.text("#left-out").count("1 visit has no expectation") == 2
    visitor.open("/visits/1").submit("#save", figures="current").open("/visits/3").submit("#save", game="Other")
    assert exported(visitor, "hourly_mean") == [(50,), (None,), (None,), (50,)]


def test_the_saved_ramp_is_a_game_with_the_simulators_figures(visitor, pool):
    visitor.open("/simulator", rounds=5000, indices="none", bets="0:25", pace=80)
    each_round = float(visitor.data("mean"))
    visitor.submit("[value=save]")
    ((game, mean, sd),) = exported(log(visitor), "game", "hourly_mean", "hourly_sd")
    assert game == "My game" and sd == pytest.approx(25 * 1.15 * 80**0.5, rel=0.05)
    # The saved ramp rests on a longer run than the page's.
    assert mean == pytest.approx(80 * each_round, abs=4 * sd * (80 / 5000) ** 0.5)


@pytest.mark.parametrize(
    ("result", "verdict"),
    [
        (600, "ordinary luck: about 31% of players would have done better"),
        (-1400, "on the bad side: about 1 player in 15 would"),
        (2600, "better than ordinary luck: only about 1 player in 161 would"),
        (-4000, "far worse than ordinary luck"),
    ],
)
def test_the_verdict(result, verdict):
    """Four hours at a deviation of 300 and sixteen at 200 make one of 1,000."""
    day = date(2024, 3, 1)
    both = totals([Visit(day, "A", 4, 100 * result, "", 45, 300), Visit(day, "B", 16, 0, "", -5, 200)])
    assert (both.expected, both.sd) == (100, 1000)
    assert verdict in text.luck(both)


def test_a_long_logs_plot_is_light_and_keeps_its_peak():
    visits = list(long_log(2000).visits)
    visits[700:702] = visits[700]._replace(cents=10**8), visits[701]._replace(cents=-(10**8))
    drawing = plots.against_expectation(visits)
    assert len("".join([drawing.actual, drawing.expected, *drawing.bands])) < 7000
    assert min(float(point.split(",")[1]) for point in drawing.actual.split()) < 35
    assert drawing.milestones[-1][1:] == pytest.approx((8000, totals(visits).result, 200_000, 400 * 8000**0.5))


def test_the_list_is_paged_and_a_correction_comes_back_to_its_page(visitor, monkeypatch):
    monkeypatch.setattr("webapp.features.visits.display.PAGE_SIZE", 2)
    for day in 3, 1, 2:
        log(visitor, date=f"2024-03-0{day}")
    assert visitor.text("#just-logged b") == "2 Mar 2024"
    assert visitor.text("#visits b") == "3 Mar 2024 2 Mar 2024"
    assert visitor.follow("Older").follow("Edit").submit("#save").text("#visits b") == "1 Mar 2024"


def test_a_full_log_refuses_more_and_can_still_be_corrected(visitor, monkeypatch):
    monkeypatch.setattr(storage, "MOST_VISITS", 1)
    assert "at most 1 visits" in log(log(visitor)).alert
    assert visitor.open("/visits/1").submit("#save", result=5).status == 200


def test_a_correction_never_reuses_a_number_or_loses_its_place():
    one, other = Visit(date(2024, 3, 1), "A", 1, 1), Visit(date(2024, 3, 2), "A", 1, 2)
    both = Log().adding([one, other])
    moved = both.correcting(both.find(1), one._replace(day=date(2024, 3, 3)), keeps_figures=True)
    assert [visit.number for visit in moved.without([moved.find(2)]).adding([other]).visits] == [3, 1]


@on_both_databases
def test_the_log_is_private_recovered_restored_and_deleted(new_app, database_url, tmp_path):
    visitor, older, newer = log(Visitor(new_app()), note="Secret"), tmp_path / "older", tmp_path / "newer"
    code = visitor.open("/data").submit("[action$=code] button").text(".code")
    stranger = Visitor(visitor.target)
    assert stranger.open("/visits/1").status == 404 and b"Secret" not in stranger.fetch("/visits.csv").body
    assert exported(stranger.open("/data").submit("#code", code=code), "note") == [("Secret",)]

    backups.back_up(database_url, older)
    log(visitor)
    backups.back_up(database_url, newer)
    visitor.target.session_interface.database.close()
    backups.restore(database_url, older)
    with pytest.raises(BadBackup, match="progress that the database lacks"):
        backups.back_up(database_url, newer)
    visitor = visitor.on(new_app())
    assert exported(visitor, "note") == [("Secret",)]
    assert visitor.open("/data/delete").submit("button.danger").sql("SELECT * FROM courses") == []
