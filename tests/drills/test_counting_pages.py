"""The bet drill, the ruler, the countdown and a full table's rounds, without script."""

import math
from dataclasses import replace
from datetime import timedelta

import pytest

from tests.drills.test_counting import RAMP, plan_of
from tests.simulation import NOW
from webapp.counting.systems import SYSTEMS
from webapp.rules.cards import BY_CODE
from webapp.store.formats import PLAYER


@pytest.fixture
def wait(monkeypatch):
    """Stops the server's clock, and moves it on by some seconds."""
    passed = []
    monkeypatch.setattr("webapp.web.current.now", lambda: NOW + timedelta(seconds=sum(passed)))
    return passed.append


def start(visitor, drill, **plan):
    return visitor.open("/train/counting").submit(f"#{drill} button", **plan)


def save_ramp(visitor, plan):
    player = replace(PLAYER.decode(visitor.sql("SELECT data FROM players")[0].data), plan=plan)
    visitor.sql("UPDATE players SET data = :data, revision = revision + 1", data=PLAYER.encode(player))
    return visitor


def count_in_view(visitor, system="hi-lo"):
    return SYSTEMS[system].count(BY_CODE[card["data-card"]] for card in visitor.soup.select("[data-card]"))


def running_count(visitor):
    return int(visitor.text(".felt p b").replace("−", "-"))


def ramps_bet(visitor):
    decks_left = 6 - float(visitor.soup.select_one(".big-tray")["aria-label"].split()[4])
    return RAMP[min(max(math.floor(running_count(visitor) / decks_left), 0), 5)]


def test_without_a_ramp_the_bet_drill_leads_to_the_simulator(sit):
    visitor = sit("casino").open("/train/counting")
    assert not visitor.soup.select("#bets button")
    assert visitor.soup.select_one("#bets a")["href"].startswith("/simulator")
    assert "not saved one" in visitor.submit("#true button", drill="bets").alert
    assert visitor.soup.select_one(".alert + p a")["href"].startswith("/simulator")


def test_a_sitting_of_bets_asks_every_bet_of_the_ramp_and_touches_no_table(sit):
    visitor = save_ramp(sit("casino"), plan_of(RAMP))
    table, bets = visitor.open("/play/casino").state, set()
    start(visitor, "bets", ruler="yes")
    assert "enter a number" in visitor.submit("#check", count="plenty").alert
    for _ in range(10):
        assert "Your ramp:" not in visitor.text()
        bets.add(bet := ramps_bet(visitor))
        assert f"your ramp bets {bet}." in visitor.submit("#check", count=f"${bet}").text("[data-verdict=correct]")
        visitor.submit("#next")
    assert (visitor.text("h1"), bets) == ("Bets: 10 of 10 right", set(RAMP.values()))
    assert "Hi-Lo 10 of 10" in visitor.open("/train/counting").text("#bets table")
    assert visitor.open("/play/casino").state == table


@pytest.mark.parametrize("later", [None, plan_of({0: 7}), plan_of({0: 7}, "zen")], ids=["none", "flat", "zen"])
def test_an_open_question_keeps_its_ramp(sit, later):
    visitor = start(save_ramp(sit("casino"), plan_of(RAMP)), "bets", ruler="yes")
    assert "marked by the old one" in save_ramp(visitor, later).open("/train/drill").text("#coach")
    assert visitor.submit("#check", count=ramps_bet(visitor)).data("verdict") == "correct"
    visitor.submit("#next")
    if later and later.game.system == "hi-lo":
        assert visitor.submit("#check", count=7).data("verdict") == "correct"
    else:
        assert visitor.text("h1") == "Bets: 1 of 1 right"
        assert ("Another sitting" in visitor.text()) == bool(later)


def test_a_ko_ramp_goes_by_the_running_count_of_its_own_shoe(sit):
    visitor = start(save_ramp(sit("casino"), plan_of({-5: 0, -4: 30}, "ko")), "bets")
    for _ in range(2):
        assert not visitor.soup.select(".big-tray")
        bet = 30 if running_count(visitor) >= -4 else "Sit out"
        assert "KO bets by the running count" in visitor.submit("#check", count=bet).text("[data-verdict=correct]")
        visitor.submit("#next")
    assert "a running count of" in visitor.submit("#check", count=1).submit("#finish").text("tbody").lower()
    visitor.open("/rules").submit("[name=decks]", decks=2)
    assert "made for other rules" in visitor.open("/train/counting").text("#bets")


@pytest.mark.parametrize("drill", ["true", "bets"])
def test_the_ruler_waits_for_the_answer_unless_it_is_chosen(sit, drill):
    visitor = start(save_ramp(sit("casino"), plan_of(RAMP)), drill)
    assert not visitor.soup.select(".mark") and b"tray holds" not in visitor.body
    assert "% full" in visitor.text("#news") and "% full" not in visitor.text("title, #stage")
    assert len(visitor.submit("#check", count=10).soup.select(".mark")) == 6
    assert start(visitor, drill, ruler="yes", end="yes").soup.select(".mark")
    assert visitor.open("/train/counting").text("[name=ruler] [selected]") == "Always shown Always shown"


def count_down(visitor, wait, seconds, error=0, system="hi-lo"):
    start(visitor, "countdown", system=system).submit("#deal")
    wait(seconds)
    return visitor.submit("#check", count=count_in_view(visitor, system) + error)


def test_a_countdown_is_timed_by_the_server_from_its_first_card(sit, wait):
    visitor = start(sit("casino"), "countdown")
    assert not visitor.soup.select("[data-card]")
    assert "still to come" in visitor.submit("#deal", do="answer", count=0).alert
    wait(100)
    count = count_in_view(visitor.submit("#deal"))
    assert len(visitor.soup.select("[data-card]")) == 49
    wait(20)
    assert visitor.open("/train/drill").submit("#check", do="deal").status == 409
    wait(8.5)
    assert "You took 28.5 seconds" in visitor.submit("#check", count=count).text("[data-verdict=correct]")
    assert count_in_view(visitor) == -count
    assert "Hi-Lo 28.5" in visitor.open("/train/counting").text(".best-times")
    assert "your best time yet" in visitor.open("/train/drill").submit("#next").text()
    assert len(visitor.sql("SELECT * FROM scores")) == 1


def test_only_a_right_count_at_a_human_pace_sets_a_best_time_for_its_system(sit, wait):
    visitor = sit("casino")
    count_down(visitor, wait, 41)
    count_down(visitor, wait, 50, system="ko")
    for seconds, error, words in (20, 1, "Only a right count"), (1, 0, "Nobody reads"), (9e4, 0, "while you were away"):
        summary = count_down(visitor, wait, seconds, error).submit("#next").text()
        assert words in summary and "Best with Hi-Lo 41.0 seconds" in summary
    assert visitor.open("/train/counting").text(".best-times :is(tbody th, b)") == "Hi-Lo 41.0 KO 50.0"


@pytest.mark.parametrize("penetration", [75, 0])
def test_the_count_is_carried_over_rounds_that_are_swept_away(sit, penetration):
    visitor, count = start(sit("casino", rules={"penetration": penetration}), "rounds", pace=0, system="ko"), -20
    for _ in range(4):
        count = -20 if "A new shoe" in visitor.text("#coach") else count
        assert "still to come" in visitor.fetch(*visitor.form("#deal", do="answer", count=0)).alert
        while visitor.soup.select("#deal"):
            assert len(visitor.soup.select("[data-hand=other]")) >= 7 and "Seat 7:" in visitor.text("#news")
            count += count_in_view(visitor, "ko")
            visitor.submit("#deal")
        assert not visitor.soup.select("[data-card]")
        visitor.submit("#check", count=count).submit("#next")
    assert visitor.text("h1") == "A full table: 4 of 4 right"
    assert "KO 4 of 4" in visitor.open("/train/counting").text("#rounds table")
    assert visitor.text("[name=pace] [selected]") == "1.5 seconds At my own pace"


@pytest.mark.parametrize("drill", ["running", "rounds"])
def test_timed_cards_that_have_gone_by_do_not_come_back_with_a_reload(sit, wait, drill):
    visitor = start(sit("casino"), drill, pace=1000)
    cards = visitor.soup.select("[data-card]")
    wait(60)
    assert cards and not visitor.open("/train/drill").soup.select("[data-card]")
    assert visitor.submit("#redeal").soup.select("[data-card]") not in ([], cards)


def test_a_repeated_press_sweeps_one_round(sit):
    visitor = start(sit("casino"), "rounds", pace=0)
    sweep = visitor.form("#deal")
    assert visitor.post(*sweep).cards("other") == visitor.post(*sweep).cards("other") != ""


def test_the_drills_are_whole_in_another_language(sit, wait):
    visitor = sit("casino")
    visitor.is_bilingual, visitor.validate = True, False
    assert visitor.open("/train/counting").submit("#true button", drill="bets").status == 409
    save_ramp(visitor, plan_of(RAMP))
    for drill in "running", "countdown", "rounds", "true", "bets":
        start(visitor, drill, pace=0)
        while visitor.soup.select("#deal"):
            visitor.submit("#deal")
        visitor.submit("#check", count=99).submit("#finish")
    start(visitor, "indices").play(visitor.moves[0]).submit("#next")
    assert visitor.open("/train").submit(".stages button").status == 409
    visitor.submit("main form button").play("stand").submit("#finish")
