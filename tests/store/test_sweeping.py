"""What is cleared away with time, whatever the clock says."""

import time
from types import SimpleNamespace

import pytest

from tests.account.test_own_data import make_code
from tests.visitor import Visitor, on_both_databases
from webapp.store import players, sweeping

pytestmark = on_both_databases


def set_clock(monkeypatch, days):
    for module in players, sweeping:
        monkeypatch.setattr(module, "time", SimpleNamespace(time=lambda: time.time() + days * 86_400))


@pytest.fixture
def games_on(monkeypatch):
    """The games that are left after newcomers have arrived on each of those days from now."""

    def visit(visitor, *days):
        for day in days:
            set_clock(monkeypatch, day)
            for _ in range(2):
                visitor.target.test_client().get("/play/classic")
        return [game for (game,) in visitor.sql("SELECT id FROM players WHERE expires IS NULL ORDER BY id")]

    return visit


def test_visitors_who_never_post_are_swept_after_a_day(sit, monkeypatch):
    player = sit("classic").play("deal")
    Visitor(player.target).open("/")
    set_clock(monkeypatch, days=1.01)
    Visitor(player.target).open("/")
    assert player.sql("SELECT id FROM players ORDER BY id") == [(1,), (3,)]
    assert player.sql("SELECT player FROM browsers ORDER BY 1") == [(1,), (3,)]


def test_by_default_no_game_that_was_played_is_deleted(sit, games_on):
    assert games_on(sit("classic").play("deal"), 401, 3650, 3651, 36_500) == [1]


def test_a_host_may_delete_idle_games_that_have_no_code(sit, games_on):
    idle = sit("classic", "2 T 2 9", DELETE_IDLE_GAMES_AFTER_DAYS=3).play("deal")
    make_code(Visitor(idle.target))
    returning = Visitor(idle.target).open("/").play("deal")
    assert games_on(idle, 1, 2, 3) == [1, 2, 3]
    returning.play("hit")
    assert games_on(idle, 4) == [2, 3]
    assert "after 3 days without play" in returning.open("/data").text()


def test_a_clock_that_jumps_either_way_makes_no_game_idle(sit, games_on):
    first = sit("classic", DELETE_IDLE_GAMES_AFTER_DAYS=3).play("deal")
    assert games_on(first, 3650, 0, 3650, -3650) == [1]
    Visitor(first.target).open("/").play("deal")
    assert len(games_on(first, 0, 3650)) == 2
