"""Laying bets with chips, without script."""

import pytest

from webapp.felt.chips import in_the_rack, stack_of
from webapp.rules import chips
from webapp.rules.seating import Seating


def press(visitor, buttons, **typed):
    for button in buttons.split():
        visitor.submit(f"#chip-{button}" if button.isdigit() else f"#{button}", **typed)
    return [field["value"] for field in visitor.soup.select(".spot > input")]


def test_chips_add_up_in_the_circle_picked_and_the_first_replaces_the_bet_offered(sit):
    visitor = sit("casino", "K K Q 9")
    token = visitor.move_form("deal")[1]["token"]
    assert press(visitor, "25 25 5") == ["55", "", "", "", ""]
    assert [chip["class"][0] for chip in visitor.soup.select(".spot .stack i")] == ["chip-25", "chip-25", "chip-5"]
    assert press(visitor, "100", spot="bet3") == ["55", "", "100", "", ""]
    assert press(visitor, "10") == ["55", "", "110", "", ""]
    assert token not in visitor.url and visitor.move_form("deal")[1]["token"] == token
    assert visitor.play("deal").bankroll == 1000 - 165


def test_a_chip_adds_to_a_typed_bet_and_stops_at_the_limit(sit):
    visitor = sit("casino")
    assert press(visitor, "5", bet="$37")[0] == "42"
    assert press(visitor, "500")[0] == "500"
    assert press(visitor, "500", spot="pairs")[3] == "100"


def test_undo_clear_same_again_and_double(sit):
    visitor = sit("casino", "K K 9 Q Q 9").play("deal stand stand", bet=20, bet2=300)
    usual = ["20", "300", "", "", ""]
    assert press(visitor, "undo") == usual
    assert press(visitor, "twice") == ["40", "500", "", "", ""]
    assert press(visitor, "clear") == [""] * 5
    assert press(visitor, "again 5") == ["25", "300", "", "", ""]
    assert press(visitor, "undo undo undo") == ["40", "500", "", "", ""]
    assert press(visitor, "undo") == usual


def test_an_unreadable_bet_is_named_and_kept_when_a_chip_is_pressed(sit):
    visitor = sit("casino")
    assert press(visitor, "5", bet2="lots")[1] == "lots" and "box 2" in visitor.alert


def test_bets_that_the_bankroll_no_longer_covers_are_offered_as_a_small_one(sit):
    visitor = sit("casino", "K K K 7 7 K", STARTING_CHIPS=100).play("deal stand stand", bet=40, bet2=30)
    assert press(visitor, "") == ["10", "", "", "", ""]


def test_a_stale_deal_leaves_nothing_in_the_bet_field(sit):
    visitor = sit("casino", "K K Q 9")
    stale = visitor.move_form("deal", bet=400)
    assert press(visitor.play_rounds(1, bet=15).post(*stale), "")[0] == "15"


@pytest.mark.parametrize(
    ("lowest", "highest", "rack"),
    [
        (5, 500, (5, 10, 25, 100, 500)),
        (1, 20, (1, 5, 10)),
        (15, 2000, (5, 10, 25, 100, 500)),
        (100, 100_000, (100, 500, 1000, 5000, 25_000)),
        (25_000, 100_000, (100, 500, 1000, 5000, 25_000)),
    ],
)
def test_the_chips_suit_the_limits(lowest, highest, rack):
    assert in_the_rack(Seating(0, chips(lowest), chips(highest))) == rack


def test_a_stack_is_the_fewest_chips():
    assert stack_of(chips(1637)) == (1000, 500, 100, 25, 10, 1, 1)


def test_the_limits_and_what_the_deal_will_cost_are_on_the_table(sit):
    visitor = sit("casino", "K 9 K Q 7 9", rules={"min_bet": 25, "max_bet": 2000})
    assert visitor.text(".bet-summary") == "Bets 25 to 2,000 This deal 25"
    press(visitor, "25", spot="bet3", pairs=5, poker=2)
    assert visitor.text(".bet-total") == "This deal 64"


@pytest.mark.parametrize("button", ["#buy-in", "#start-over"])
def test_new_chips_are_not_all_laid_in_the_circle(sit, button):
    visitor = sit("casino", "K K 7 K", STARTING_CHIPS=500).play("deal stand", bet=500)
    assert press(visitor.submit(button), "") == ["10", "", "", "", ""]


@pytest.mark.parametrize("button", ["#check", "#deal"])
def test_the_count_and_the_bets_survive_each_others_buttons(sit, button):
    visitor = sit("casino", "K K Q 9 K K Q 9").choose(count="asked").play_rounds(2)
    press(visitor, "25", count=-6)
    assert visitor.submit("#check", count="many").alert and press(visitor, "")[0] == "25"
    press(visitor, "5", count=-6)
    visitor.submit(button, bet2="$40")
    assert "Right." in visitor.text("#coach") and press(visitor, "")[:2] == ["30", "$40"]


def test_every_side_bet_can_be_checked_and_the_winning_box_is_marked(sit):
    visitor = sit("casino", "KS 8H 9H QD 8H TC").play("deal", bet=10, bet3=10, pairs=10, poker=5)
    assert visitor.text(".remark") == "Pair of the same suit! Flush! Side bets win 260 in all."
    for page in visitor.page, visitor.play("stand stand").page, visitor.fetch("/history/1/3"):
        marks = [hand.select(".side-win") for hand in page.soup.select("[data-hand=player]")]
        assert not marks[0] and page.text(".side-win") == "Side bet +275"
        assert page.soup.select(".middle [popovertarget=side-bet-ledger]")
        assert page.text(".ledger") == (
            "Perfect Pairs, box 1 No winning hand: 10 is lost. −10 21+3, box 1 No winning hand: 5 is lost. −5 "
            "Perfect Pairs, box 3 Pair of the same suit: 10 at 25 to 1. +250 21+3, box 3 Flush: 5 at 5 to 1. +25 "
            "Together +260"
        )


def test_a_winning_side_bet_is_named_even_if_the_others_lose_more(sit):
    assert sit("casino", "8S 2D 8H 9").play("deal", pairs=1, poker=50).text(".remark") == (
        "Mixed pair! Side bets lose 44 in all."
    )
