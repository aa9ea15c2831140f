import pytest

from tests.simulation import NOW
from tests.visitor import on_both_databases
from webapp.counting.systems import SYSTEMS
from webapp.player.school.scores import Score
from webapp.rules.cards import BY_CODE
from webapp.store import journal


def start(visitor, drill="strategy", **plan):
    return visitor.open("/train").submit(".stages button", drill=drill, **plan)


def chart_move(visitor):
    """The best move for the cards on the page, from the calculator."""
    hand, up = visitor.cards("player"), visitor.cards("dealer").split()[0]
    return visitor.fetch(f"/calculator?player={hand}&dealer={up}").soup.select_one(".best")["data-move"]


def test_a_sitting_ends_with_a_summary_and_never_touches_the_table(sit):
    visitor = sit("casino", "K K Q 9").play("deal")
    table, visitor.validate = (visitor.state, visitor.text(".shoe")), False
    visitor.open("/train").submit(".next button")
    for _ in range(20):
        assert visitor.play(chart_move(visitor)).data("verdict") == "correct"
        visitor.submit("#next")
    visitor.validate = True
    assert visitor.open("/train/drill").text("h1") == "Hard totals: 20 of 20 right"
    assert "20 of 150 learnt" in visitor.open("/train").text()
    assert len(visitor.soup.select("td.learnt")) == 20
    assert (visitor.open("/play/casino").state, visitor.text(".shoe")) == table


def test_a_drill_is_as_reload_safe_as_a_table(sit):
    visitor = start(sit("casino"))
    question, hit, stand = visitor.state, visitor.move_form("hit"), visitor.move_form("stand")
    assert visitor.open("/train/drill").state == question
    assert [visitor.post(*form).status for form in (hit, hit, stand)] == [200, 200, 409]
    assert visitor.soup.progress["value"] == "1"


@pytest.mark.parametrize(("focus", "sign"), [("soft", " or "), ("pairs", "split")])
def test_a_focus_asks_only_its_own_hands(sit, focus, sign):
    visitor = start(sit("casino"), focus=focus)
    for _ in range(5):
        assert sign in visitor.text("[data-hand=player] .total") or sign in visitor.moves
        visitor.play("stand").submit("#next")


def test_the_surrender_drill_asks_only_hands_near_a_surrender(sit):
    visitor = start(sit("casino"), focus="surrender")
    for _ in range(8):
        dealer, mine = (int(hand["data-total"]) for hand in visitor.soup.select("[data-hand]"))
        assert dealer >= 8 and 13 <= mine <= 17
        visitor.play("stand").submit("#next")


def test_a_drill_with_nothing_to_ask_says_so(sit):
    visitor = sit("casino", rules={"surrender": "no"})
    assert "nothing to practise" in start(visitor, focus="surrender").alert
    assert "No mistakes" in start(visitor, focus="mistakes").alert
    assert "unbalanced" in start(visitor, "true", system="ko").alert


@pytest.mark.parametrize(
    ("table", "cards", "moves", "right"),
    [
        ("classic", "T 7 6 K", "stand", "hit"),
        ("casino", "K A Q 5", "insure stand", "decline"),
        ("casino", "A 4 2 T 5 3", "hit hit", "stand"),
        ("casino", "8 6 8 T T 3 9", "split stand hit stand", "double"),
    ],
)
def test_a_mistake_at_any_table_is_due_until_it_is_put_right(sit, table, cards, moves, right):
    visitor = sit(table, cards).play(f"deal {moves}").open("/train")
    assert visitor.text(".next h2") == "Next: my mistakes"
    assert visitor.submit(".next button").cards("dealer")[0] == cards[2]
    assert visitor.play(right).submit("#next").text("h1") == "My mistakes: 1 of 1 right"
    assert visitor.open("/train").text(".next h2") == "Next: your first hands"


@on_both_databases
def test_a_mistake_at_the_table_keeps_the_memory_of_its_cell(sit):
    visitor = sit("classic", "T 7 6 K").play("deal stand")
    visitor.open("/train").submit(".next button").play("hit").submit("#next")
    visitor.target.config["STACKED_CARDS"] = "9 7 7 K"
    visitor.open("/play/classic").play("deal stand")
    assert b'"missed":true,"memory":{' in visitor.fetch("/export.jsonl").body
    assert visitor.open("/train").submit(".next button").cards("player")[::3] == "97"


def test_a_sitting_says_what_a_change_of_rules_does_to_it(sit):
    visitor = start(sit("casino"), focus="surrender")
    assert "changed the rules" not in visitor.text("#coach")
    visitor.open("/rules").submit("[name=decks]", surrender="no")
    assert "still marked by the old ones" in visitor.open("/train/drill").text("#coach")
    assert "leave nothing to practise" in visitor.play("surrender").submit("#next").text()
    assert "Another sitting" not in visitor.text()


@pytest.mark.parametrize("elsewhere", ["finish", "answer and finish", "start another"])
def test_a_post_to_a_sitting_that_has_ended_says_so(sit, elsewhere):
    visitor = start(sit("casino"))
    stale = visitor.move_form("stand")
    if elsewhere == "answer and finish":
        visitor.play("hit")
    start(visitor, "true") if elsewhere == "start another" else visitor.submit("#finish")
    assert (visitor.post(*stale).status, visitor.alert[:22]) == (409, "That sitting has ended")


def test_a_sitting_that_is_part_of_the_way_through_is_ended_only_after_asking(sit):
    visitor = start(sit("casino")).play("stand").submit("#next")
    question = visitor.state
    assert start(visitor, "running", system="zen", group=3).status == 409
    assert visitor.text("h2") == "Hard totals: 1 of 20 answered"
    assert visitor.fetch(visitor.soup.select_one("main a.primary")["href"]).state == question
    assert visitor.submit("main form button").data("group") == "3" and "Zen" in visitor.text()
    assert "of 1" in visitor.open("/train").text("table.list")


def test_a_refused_count_does_not_lay_out_a_timed_run(sit):
    visitor = start(sit("casino"), "running", pace=500).submit("#check", count="")
    assert "blank" in visitor.alert and not visitor.soup.select("[data-card]")
    assert visitor.submit("#redeal").soup.select(".reel")


def test_the_chosen_pace_is_remembered(sit):
    visitor = start(sit("casino"), "running", pace=1000, group=3)
    start(visitor, "true").open("/train/counting")
    assert visitor.text("#running [selected]") == "Hi-Lo 1 second 3"
    assert (start(visitor, "running").data("pace"), visitor.data("group")) == ("1000", "3")


def test_a_passed_stage_stays_passed(sit):
    visitor = start(sit("casino"))
    with visitor.target.session_interface.database.write() as connection:
        for correct in [5, *[0] * 60]:
            score = Score(drill="running", subject="hi-lo", at=NOW, asked=5, correct=correct, seconds=1.0)
            journal.write(connection, 1, score)
    assert "Done" in visitor.open("/train").text("#running")


def test_the_counting_page_keeps_the_system_of_its_link(sit):
    visitor = sit("casino", rules={"decks": 1}).open("/train/counting", system="zen")
    assert visitor.text("[name=system] [selected]") == " ".join(["Zen"] * 5)
    assert visitor.soup.select_one("#indices a")["href"] == "/strategy?decks=1&system=zen#indices"
    assert visitor.open("/train/counting", system="luck").status == 400


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_running_count(sit, system):
    visitor = start(sit("casino"), "running", system=system, pace=1000, group=2)
    assert [len(frame.select(".card")) for frame in visitor.soup.select(".reel li")] == [0, *[2] * 12, 0]
    cards = [BY_CODE[card["data-card"]] for card in visitor.soup.select("[data-card]")]
    count = SYSTEMS[system].count(cards) + {"ko": -20, "red-7": -12}.get(system, 0)
    assert "enter a number" in visitor.submit("#check", count="lots").alert
    assert visitor.submit("#check", count=f"{count:+}".replace("-", "−")).data("verdict") == "correct"
    assert "Seconds a card 0.5" in visitor.submit("#finish").text()


def test_the_true_count(sit):
    visitor = start(sit("casino"), "true", ruler="yes")
    for error, verdict in (0.4, "correct"), (2, "mistake"):
        running = int(visitor.text(".felt b").replace("−", "-"))
        decks_left = 6 - float(visitor.soup.select_one(".big-tray")["aria-label"].split()[4])
        typed = f"{running / decks_left + error:.1f}".replace(".", ",")
        assert visitor.submit("#check", count=typed).data("verdict") == verdict
        visitor.submit("#next")
    assert "1 of 2" in visitor.submit("#finish").open("/train/counting").text("#true table")


def test_index_plays_are_listed_and_drilled(sit):
    visitor = sit("casino").open("/strategy", system="hi-lo")
    assert "insurance +3 insure decline" in visitor.text("#indices")
    start(visitor, "indices").validate = False
    for _ in range(12):
        assert "true count of" in visitor.text("#coach")
        assert "or higher; below that" in visitor.play(visitor.moves[0]).text("[data-verdict]")
        visitor.submit("#next")
    assert "of 12 right" in visitor.text("h1")


def test_the_count_takes_the_hole_card_only_once_it_is_turned_and_restarts_with_the_shoe(sit):
    visitor = sit("casino", "5 6 4 K 2").choose(count="shown")
    assert visitor.play("deal").text(".count") == "Hi-Lo +3, true +0.5"
    assert visitor.play("stand").text(".count") == "Hi-Lo +3, true +0.5"
    assert visitor.choose(system="ko").text(".count") == "KO −17"
    assert visitor.open("/fairness").submit("[value=retire]").open("/play/casino").text(".count") == "KO −20"


def test_the_count_is_asked_for_now_and_then(sit):
    visitor = sit("casino", "K K Q 9 " * 3).choose(count="asked")
    assert not visitor.play_rounds(1).soup.select("#count, .count")
    assert (
        visitor.play_rounds(1).submit("#check", count="-5").text("#coach .coach-text")
        == "Not −5. The running count is −6."
    )
    assert "not being asked" in visitor.submit("#deal", move=None, do="count", count=-6).alert


@pytest.mark.parametrize(("count", "verdict"), [("off", "mistake"), ("hidden", "correct")])
def test_the_coach_accepts_a_counters_index_play(sit, count, verdict):
    # Hi-Lo is +2 with 38 cards unseen, which calls for insurance, though only 12 of them count ten.
    visitor = sit("casino", "2 K 3 K  4 5  6 K 2 K 3  8 A 9 5", rules={"decks": 1}).choose(count=count)
    assert visitor.play("deal hit hit stand deal hit stand deal insure").data("verdict") == verdict


def test_with_a_continuous_shuffler_the_pages_say_that_counting_is_useless_and_every_drill_works(sit):
    visitor = sit("casino")
    assert "gains nothing" not in visitor.open("/train").text()
    visitor.open("/rules").submit("[name=decks]", penetration=0)
    assert all("counting gains nothing" in visitor.open(path).text() for path in ("/train", "/train/counting"))
    for drill in "running", "true":
        assert start(visitor, drill, end="yes").submit("#check", count=1).data("verdict")
    for drill in "strategy", "indices":
        start(visitor, drill, end="yes")
        assert visitor.play(visitor.moves[0]).data("verdict")


def test_a_mistake_at_a_crowded_table_is_asked_with_its_own_box_alone(sit):
    visitor = sit("casino", "K Q 8S J  7D  K Q 8H J  K   2C 3C", rules={"others": 2})
    visitor.play("deal", bet=10, bet2=10).play("stand split stand")
    start(visitor, focus="mistakes")
    assert (visitor.cards("player"), visitor.cards("other"), visitor.cards("dealer")) == ("8S 2C | 8H", "", "7D hidden")
    assert visitor.play("double").data("verdict") == "correct"


def test_a_drill_shows_no_hole_card_where_the_dealer_takes_none(sit):
    visitor = start(
        sit("casino", rules={"peek": "no", "hole_card": "no", "surrender_when": "early"}), focus="surrender"
    )
    assert len(visitor.cards("dealer").split()) == 1
    assert visitor.play("surrender").data("verdict")
