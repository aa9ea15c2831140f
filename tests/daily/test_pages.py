"""The daily challenge, through its forms."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from tests.daily.helpers import DAY, Clock, answers
from tests.visitor import Visitor, on_both_databases
from webapp.features.daily.tries import ONE_DAY
from webapp.text.numbers import signed

TOMORROW = DAY + ONE_DAY


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def player(new_app):
    return in_zone(Visitor(new_app()), 0).open("/daily")


def in_zone(visitor, offset):
    """As the script would say."""
    visitor.client.set_cookie("utc_offset", str(offset))
    return visitor


def play(visitor, moves):
    return visitor.play(" ".join(moves))


def finish(visitor, day=DAY, wrong=()):
    return play(visitor.open("/daily").submit("#start"), answers(day, wrong))


def verdicts(visitor):
    return [hand["data-verdict"] for hand in visitor.soup.select(".explained > li")]


@on_both_databases
def test_ten_answers_are_scored_and_explained(player):
    finish(player, wrong={2, 9})
    assert player.text("h1") == "Daily challenge: 8 of 10 right"
    assert verdicts(player) == ["mistake" if number in (2, 9) else "correct" for number in range(1, 11)]
    prices = re.findall(r"costs ([\d.]+) chips? on a bet of 100", player.text(".explained"))
    assert len(prices) == 2 and Decimal(player.text("#lost").split()[0]) == sum(map(Decimal, prices))
    assert all(len(hand.select("[data-card]")) >= 3 for hand in player.soup.select(".explained > li"))
    assert player.soup.select_one("#share-line").text == (
        f"Blackjack daily, 14 March 2027: 8 of 10 right, {player.text('#lost')} lost ✓✗✓✓✓✓✓✓✗✓ Streak: 1 day"
        " http://localhost/daily"
    )
    assert player.soup.select_one("#share-line [role=img]")["aria-label"] == "Missed hands 2 and 9."
    assert player.text("#next-opens b") == "15 March 2027"
    assert player.open("/daily").text("h1") == "Daily challenge: 8 of 10 right"


def test_a_perfect_score_and_its_links_to_the_calculator(player):
    finish(player)
    assert player.text("#lost") == "0 chips" and "A perfect score" in player.text()
    for hand, move in zip(player.soup.select(".explained > li"), answers(), strict=True):
        calculator = player.fetch(hand.select_one("a")["href"])
        if move != "decline":
            best = calculator.soup.select_one("tr.best[data-ev]")
            assert best["data-move"] == move
            assert hand.select_one(".lit dd").text.strip() == signed(100 * float(best["data-ev"]), 1)


def test_right_and_wrong_answers_get_the_same_pages_until_the_last(new_app):
    def pages(wrong):
        visitor = Visitor(new_app()).open("/daily").submit("#start")
        return [re.sub(rb"[0-9a-f]{32}", b"", visitor.play(move).body) for move in answers(wrong=wrong)[:9]]

    right = pages(wrong=())
    assert right == pages(wrong=range(1, 11))
    assert not any(re.search(rb"data-(verdict|cost|mark)|Hint|Why", page) for page in right)


def test_the_players_own_rules_change_nothing_but_a_warning(player):
    assert not player.text("#other-rules")
    player.open("/rules").submit("[name=decks]", decks=1, soft17="hit", surrender="no")
    assert player.open("/daily").text("#other-rules")
    player.submit("#start")
    assert "6 decks" in player.text("#daily-rules") and "stands on all 17s" in player.text("#daily-rules")
    play(player, answers()[:5]).open("/rules").submit("[name=decks]", decks=2)
    assert play(player.open("/daily"), answers()[5:]).text("#lost") == "0 chips"


def test_even_money_is_put_in_plain_words(player):
    play(player.submit("#start"), answers()[:8])
    assert player.moves == ["insure", "decline"] and "a sure 1 to 1 on your blackjack" in player.text("#coach")


def test_the_tables_are_untouched(sit):
    player = sit("casino", "T 9 6 8").play("deal")
    before = player.state, player.rows(), player.fetch("/stats?table=casino").text()
    hit = player.move_form("hit")
    finish(player, wrong={1}).open("/play/casino")
    assert (player.state, player.rows(), player.fetch("/stats?table=casino").text()) == before
    assert player.post(*hit).status == 200


def test_a_repeated_post_counts_once(player):
    start = player.form("#start")
    form = player.post(*start).post(*start).move_form(answers()[0])
    assert player.post(*form).post(*form).status == 200
    assert player.text("h1") == "Daily challenge 2 of 10"


def test_an_old_page_cannot_change_an_answer_even_with_a_fresh_token(player):
    start = player.form("#start")
    address, second_thoughts = player.post(*start).move_form(answers()[0])
    player.play(answers(wrong={1})[0])
    for token in second_thoughts["token"], player.form("#hit")[1]["token"]:
        player.post(address, second_thoughts | {"token": token})
        assert player.status == 409 and "Your first answer stands" in player.alert
    assert "already started" in player.post(*start).alert
    play(player, answers()[1:])
    for form in start, (address, second_thoughts):
        assert "already finished" in player.post(*form).alert
        assert verdicts(player) == ["mistake"] + ["correct"] * 9


@on_both_databases
def test_of_two_tabs_that_answer_at_once_one_counts(player):
    forms = [player.submit("#start").move_form("hit"), player.move_form("stand")]
    with ThreadPoolExecutor() as pool:
        statuses = pool.map(lambda form: player.on(player.target).post(*form).status, forms)
    assert sorted(statuses) == [200, 409]
    assert player.open("/daily").text("h1") == "Daily challenge 2 of 10"


def test_a_try_survives_a_restart_and_a_change_to_the_draw(player, new_app, monkeypatch):
    hand = play(player.submit("#start"), answers()[:3]).cards("player")
    monkeypatch.setattr("webapp.features.daily.tries.puzzles_of", None)
    again = player.on(new_app()).open("/daily")
    assert again.cards("player") == hand
    assert play(again, answers()[3:]).text("#lost") == "0 chips"


def test_midnight_in_the_middle_of_a_try_costs_nothing(player, clock):
    play(player.submit("#start"), answers()[:4])
    clock.wait(minutes=5)
    assert "14 March 2027, and it still counts" in player.play(answers()[4]).text("#coach")
    play(player.open("/daily"), answers()[5:])
    assert (player.text("#day"), player.text("#streak")) == ("14 March 2027", "1 day")
    play(player.follow("Play today’s challenge").submit("#start"), answers(TOMORROW))
    assert (player.text("#day"), player.text("#streak")) == ("15 March 2027", "2 days")


def test_yesterdays_start_button_starts_nothing(player, clock):
    clock.wait(minutes=5)
    player.submit("#start")
    assert player.status == 409 and "14 March 2027, and that challenge is not open" in player.alert
    assert "15 March 2027" in player.text(".next") and player.submit("#start").status == 200


def test_a_try_left_for_two_days_closes(player, clock):
    player.submit("#start").play(answers()[0])
    clock.wait(days=2)
    assert "14 March 2027 closed before you finished it" in player.play(answers()[1]).alert
    assert player.text("tbody") == "Sun 14 Mar Not finished"
    assert player.submit("#start").text("h1") == "Daily challenge 1 of 10"


def test_a_skipped_day_ends_the_streak_and_keeps_the_best(player, clock):
    finish(player, wrong={1})
    clock.wait(days=1)
    finish(player, TOMORROW)
    clock.wait(days=2)
    player.open("/daily")
    assert (player.text("#streak"), player.text("#best-streak")) == ("0 days", "2 days")
    assert [day.text.strip() for day in player.soup.select(".week .visually-hidden")][-4:] == [
        "14 March 2027: 9 of 10 right",
        "15 March 2027: 10 of 10 right",
        "16 March 2027: Not played",
        "17 March 2027: Still open",
    ]
    assert player.follow("Sun 14 Mar").text("h1") == "Daily challenge: 9 of 10 right"


@pytest.mark.parametrize(
    ("day", "said"),
    [("2027-03-15", "has not opened yet"), ("2027-03-13", "no result for 13 March 2027"), ("0001-01-01", "no result")],
)
def test_another_date_shows_no_hand_and_cannot_be_started(player, day, said):
    fields = player.form("#start")[1]
    assert player.open(f"/daily/{day}").status == 404 and said in player.alert
    assert not player.soup.select("[data-card]")
    assert player.post(f"/daily/{day}/start", fields).status == 409


def test_an_address_that_is_no_date_is_not_found(player):
    assert [player.fetch(f"/daily/{day}").status for day in ("2027-02-30", "today", "2027-03-14")] == [404, 404, 200]


@pytest.mark.parametrize(
    ("typed", "status", "said"),
    [
        ({"move": "insure"}, 400, "Move: choose hit, stand"),
        ({"hand": "eleven"}, 400, "enter a number"),
        ({"hand": "2"}, 409, "not reached that hand"),
        ({"token": ""}, 400, "incomplete"),
    ],
)
def test_a_bad_answer_is_refused_and_the_hand_stays(player, typed, status, said):
    address, fields = player.submit("#start").move_form("hit")
    player.post(address, fields | typed)
    assert (player.status, player.text("h1")) == (status, "Daily challenge 1 of 10") and said in player.alert


def test_the_table_that_the_player_came_from_is_handed_on(player):
    play(player.open("/daily", at="first-to-21").submit("#start"), answers())
    assert player.url == "/daily/2027-03-14?at=first-to-21"


def test_a_damaged_diary_begins_again(player):
    player.submit("#start")
    ((data,),) = player.sql("SELECT data FROM courses")
    player.sql("UPDATE courses SET data = :data", data=data.replace(b'"costs":[]', b'"costs":[1]'))
    assert finish(player).text("#lost") == "0 chips"


@pytest.mark.parametrize("offset", [-480, "", "nonsense", 99999])
def test_the_day_is_the_players_own_with_or_without_script(player, clock, offset):
    in_zone(player, offset).validate = False
    for streak, (day, utc) in enumerate([(15, (15, 20)), (16, (16, 20)), (17, (18, 1))], 1):
        clock.now = datetime(2027, 3, *utc, tzinfo=UTC)
        assert player.open("/daily").text(".next h2") == f"{day} March 2027"
        assert finish(player, DAY.replace(day=day)).text("#streak").split()[0] == str(streak)


def test_without_script_a_new_day_can_start_before_that_of_utc(new_app):
    player = finish(Visitor(new_app()))
    play(player.submit("#start-next"), answers(TOMORROW))
    assert (player.text("#day"), player.text("#streak")) == ("15 March 2027", "2 days")
    assert not player.soup.select("#start-next, #today")


def test_the_line_to_share_has_the_address_that_a_proxy_shows(new_app):
    player = finish(Visitor(new_app(TRUSTED_PROXIES=1)))
    proxied = {"X-Forwarded-Proto": "https", "X-Forwarded-Prefix": "/games/21"}
    assert ">https://localhost/games/21/daily</span></p>" in player.client.get("/daily", headers=proxied).text


def test_a_diary_of_format_1_keeps_its_streak_through_an_unfinished_try(player, clock):
    finish(player)
    clock.wait(days=1)
    player.open("/daily").submit("#start")
    diary = json.loads(player.sql("SELECT data FROM courses")[0].data) | {"format": 1}
    for tried, streak in zip(diary["tries"], (7, 0), strict=True):
        del tried["began"]
        puzzles = [dict(zip(("hand", "up", "insurance"), each, strict=True)) for each in tried["puzzles"]]
        tried.update(streak=streak, puzzles=puzzles, costs_tenths=tried.pop("costs"))
    player.sql("UPDATE courses SET data = :data", data=json.dumps(diary).encode())
    assert play(player.open("/daily"), answers(TOMORROW)).text("#streak") == "8 days"


def test_the_challenge_is_whole_in_another_language(player, clock):
    player.is_bilingual, moves = True, answers(wrong={2, 9})
    stale = player.open("/daily").submit("#start").move_form(moves[0])
    play(player, moves[:2]).fetch("/train")
    assert player.fetch(*stale).status == 409
    play(player, moves[2:])
    clock.wait(days=1)
    player.open("/daily")
