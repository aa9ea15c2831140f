import pytest

from webapp.computed import chart
from webapp.rules import Rules

# Hi-Lo is +2 with 38 cards unseen, which calls for insurance, though only 12 of them count ten.
INSURANCE_AT_PLUS_2 = "2 K 3 K  4 5  6 K 2 K 3  8 A 9 5"
SIXTEEN_V_7 = "T 7 6 K 4"


def values(page):
    return {tag["data-move"]: float(tag["data-ev"]) for tag in page.soup.select("[data-ev]")}


def test_a_mistake_gets_the_move_the_rule_and_the_price_in_the_chips_bet(sit):
    visitor = sit("casino", SIXTEEN_V_7).play("deal stand", bet=25)
    assert visitor.text("[data-verdict=mistake]") == (
        "Mistake. On 16 against a 7, the move was to hit. Rule: Hit 12 to 16 against 7 to ace, apart from surrenders. "
        "On average, standing costs 1.7 chips on a bet of 25. Why?"
    )
    assert "A card busts you 61% of the time" in visitor.text("#why-verdict")
    assert visitor.text("#why-verdict .lit") == "Hit −40.9"
    cost = float(visitor.data("cost"))
    exact = values(visitor.open("/calculator", player="T 6", dealer=7))
    assert cost == pytest.approx(exact["hit"] - exact["stand"], abs=1e-6)


def test_a_verdict_names_the_hand_that_it_is_about(sit):
    assert (
        sit("classic", "TH 7S 2D JC 5H")
        .play("deal hit")
        .text("[data-verdict]")
        .startswith("Correct. You hit 12 against a 7.")
    )
    split = sit("casino", "8 6 8 T  K 3").play("deal split stand")
    assert split.text("[data-verdict]").startswith("Hand 1: correct. You stood on hard 18 against a 6.")


@pytest.mark.parametrize(
    ("move", "aside"), [("stand", "hitting was a shade better"), ("hit", "The chart says “stand”")]
)
def test_where_chart_and_shoe_differ_both_are_correct_and_the_coach_says_so(sit, move, aside):
    assert aside in sit("casino", "T 4 2 9").play(f"deal {move}").text("[data-verdict=correct]")


def test_a_hint_names_the_charts_move_and_then_where_this_shoe_differs(sit):
    visitor = sit("casino", "T 4 2 9").play("deal").submit("#hint")
    assert visitor.text(".advice") == (
        "Now: On 12 against a 4: stand. Rule: Stand on hard 12 or more against 4 to 6. "
        "With these very cards hitting does better, and is correct too. Why?"
    )
    assert visitor.text(".lit dt") == "Stand"


def test_a_counter_gets_the_index_play_as_a_hint_and_again_in_the_replay(sit):
    visitor = sit("casino", INSURANCE_AT_PLUS_2, rules={"decks": 1}).choose(count="hidden")
    visitor.play("deal hit hit stand deal hit stand deal").submit("#hint")
    assert visitor.text(".advice").startswith("Now: Take insurance. That is the index play for your count")
    visitor.play("insure stand").open("/history/3/1/again")
    assert "true count of +2" in visitor.text("#coach")
    assert [visitor.fetch(f"{visitor.url}?answer={move}").data("verdict") for move in ("insure", "decline")] == [
        "correct"
    ] * 2


def test_the_dealer_beats_a_total_only_with_a_higher_one(sit):
    visitor = sit("casino", "A 9 7 K").play("deal stand")
    finals = visitor.fetch("/calculator?player=A+7&dealer=9").soup.select(".bars:last-of-type tr")
    beats = sum(float(row.text.split()[-1][:-1]) for row in finals if row.th.text in ("19", "20", "21"))
    assert f"beats 18 in {beats:.0f}% of hands" in visitor.text("#why-verdict")


def test_insurance_is_graded(sit):
    visitor = sit("casino", "K A 9 5").play("deal insure")
    assert "The move was to decline." in visitor.text("[data-verdict=mistake]") and "30.7% do" in visitor.text()


def test_only_affordable_moves_are_advised(sit):
    visitor = sit("casino", "6 6 5 T", STARTING_CHIPS=10).play("deal", bet=10).submit("#hint")
    assert visitor.text(".values dt") == "Hit Stand Surrender"
    assert "if you can, or else hit" in visitor.text(".advice")
    assert visitor.play("hit").data("verdict") == "correct"


def test_a_hint_is_for_one_decision(sit):
    visitor = sit("casino", SIXTEEN_V_7).play("deal")
    assert not visitor.soup.select(".values, .advice")
    assert "hit" in visitor.submit("#hint").text(".advice")
    assert "with a hint" in visitor.play("hit").text("[data-verdict]") and not visitor.soup.select(".advice")
    assert "hint" not in visitor.play("stand").text("[data-verdict]")


def test_values_seen_beforehand_count_as_a_hint_even_if_the_coach_is_then_turned_down(sit):
    visitor = sit("casino", SIXTEEN_V_7).choose(coach="before").play("deal")
    assert visitor.soup.select(".values")
    assert "with a hint" in visitor.choose(coach="after").play("hit").text("[data-verdict]")


def test_with_values_shown_beforehand_a_mistake_still_gets_its_lesson(sit):
    visitor = sit("casino", "T 6 3 K 2").choose(coach="before").play("deal hit")
    assert "the move was to stand. Rule:" in visitor.text("[data-verdict]") and "On 15" in visitor.text(".advice")


def test_a_hidden_coach_still_grades_for_the_history(sit):
    visitor = sit("casino", SIXTEEN_V_7).choose(coach="off").play("deal stand")
    assert visitor.data("verdict") is None and "Mistake" not in visitor.text()
    assert visitor.rows()[0]["mistakes"] == "1"


def test_no_move_waits_for_a_chart(sit):
    visitor = sit("casino", "8 6 8 T")
    visitor.client.post("/rules", data=visitor.fetch("/rules").form("[name=decks]", decks=5, double="10-11")[1])
    assert visitor.open("/play/casino").play("deal split").data("verdict") == "correct"
    assert not chart.if_ready(Rules(decks=5, double="10-11"))
