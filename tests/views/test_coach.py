import pytest

from tests.visitor import Visitor
from webapp.odds.chart import chart
from webapp.rules import Rules

SIXTEEN_V_7 = "T 7 6 K 4"


def values(page):
    return {tag["data-move"]: float(tag["data-ev"]) for tag in page.soup.select("[data-ev]")}


def test_a_mistake_gets_its_price_and_a_reason(sit):
    visitor = sit("casino", SIXTEEN_V_7).play("deal stand")
    assert visitor.text("[data-verdict=mistake]") == (
        "Mistake. Standing loses 48 chips per 100 bet; hitting loses 41. "
        "You bust 61% of the time, but a dealer's 7 makes 17 or more 74% of the time."
    )
    cost = float(visitor.data("cost"))
    exact = values(visitor.open("/calculator", player="T 6", dealer=7))
    assert cost == pytest.approx(exact["hit"] - exact["stand"], abs=1e-6)


@pytest.mark.parametrize(("move", "aside"), [("stand", "That is the chart's play"), ("hit", "The chart says stand")])
def test_where_chart_and_shoe_differ_both_are_correct_and_the_coach_says_so(sit, move, aside):
    assert sit("casino", "T 4 2 9").play(f"deal {move}").text("[data-verdict=correct]").startswith(f"Correct. {aside}")


def test_the_dealer_beats_a_total_only_with_a_higher_one(sit):
    visitor = sit("casino", "A 9 7 K").play("deal stand")
    finals = visitor.fetch("/calculator?player=A+7&dealer=9").soup.select(".bars:last-of-type tr")
    beats = sum(float(row.text.split()[-1][:-1]) for row in finals if row.th.text in ("19", "20", "21"))
    assert f"beats 18 in {beats:.0f}% of hands" in visitor.text("[data-verdict]")


def test_insurance_is_graded(sit):
    assert "30.7% count ten" in sit("casino", "K A 9 5").play("deal insure").text("[data-verdict=mistake]")


def test_only_affordable_moves_are_advised(sit):
    visitor = sit("casino", "6 6 5 T", STARTING_CHIPS=10).play("deal").submit("#hint")
    assert visitor.text(".values dt") == "Hit , the best Stand Surrender"
    assert visitor.play("hit").data("verdict") == "correct"


def test_a_hint_is_for_one_decision(sit):
    visitor = sit("casino", SIXTEEN_V_7).play("deal")
    assert not visitor.soup.select(".values")
    assert visitor.submit("#hint").text(".values .best dd") == "−40.9"
    assert "with a hint" in visitor.play("hit").text("[data-verdict]") and not visitor.soup.select(".values")
    assert "hint" not in visitor.play("stand").text("[data-verdict]")


def test_values_seen_beforehand_count_as_a_hint_even_if_the_coach_is_then_turned_down(sit):
    visitor = sit("casino", SIXTEEN_V_7).choose(coach="before").play("deal")
    assert visitor.soup.select(".values")
    assert "with a hint" in visitor.choose(coach="after").play("hit").text("[data-verdict]")


def test_a_hidden_coach_still_grades_for_the_history(sit):
    visitor = sit("casino", SIXTEEN_V_7).choose(coach="off").play("deal stand")
    assert visitor.data("verdict") is None and "Mistake" not in visitor.text()
    assert visitor.rows()[0]["mistakes"] == "1"


def test_no_move_waits_for_a_chart(sit):
    visitor = sit("casino", "8 6 8 T")
    visitor.client.post("/rules", data=visitor.fetch("/rules").form("[name=decks]", decks=5, double="10-11")[1])
    assert visitor.open("/play/casino").play("deal split").data("verdict") == "correct"
    assert not chart.is_ready(Rules(decks=5, double="10-11"))


@pytest.mark.parametrize("typed", ["A K", "a,k", "AK", "ace king", "AS KH", "A♠ K♥", "10 a"])
def test_the_calculator_reads_a_hand(new_app, typed):
    assert values(Visitor(new_app()).open("/calculator", player=typed, dealer="nine")) == {"stand": 1.5}


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"player": "T X"}, "“X” is not a card"),
        ({"player": "A A A A", "dealer": "A", "decks": 1}, "only 4 aces in 1 deck"),
        ({"player": "AS AS", "table": "classic"}, "only 1 of the Ace of Spades"),
        ({"player": "K Q 5"}, "bust with 25"),
        ({"player": "7"}, "at least two cards"),
        ({"dealer": ""}, "you gave none"),
        ({"unseen": [1] + [0] * 9}, "too thin"),
        ({"unseen": [1, 2, 3]}, "ten counts"),
        ({"unseen": [25] + [""] * 9}, "unseen aces must be a whole number from 0 to 24"),
        ({"hands": 5}, "from 1 to 4"),
        ({"player": "2" * 101}, "limit is 100"),
    ],
)
def test_the_calculator_names_what_is_wrong_and_keeps_the_hand(new_app, query, cause):
    query = {"player": "T 6", "dealer": "9"} | query
    visitor = Visitor(new_app()).open("/calculator", **query)
    assert (visitor.status, values(visitor)) == (400, {})
    assert cause in visitor.alert
    assert visitor.soup.select_one("#player")["value"] == query["player"][:100]


def test_the_calculator_shows_the_bust_chance_and_the_dealers_totals(new_app):
    visitor = Visitor(new_app()).open("/calculator", player="K 9", dealer="K", unseen=[0] * 6 + [5, 0, 0, 5])
    assert "busts you 100.0%" in visitor.text()
    assert "17 50.0% 18 0.0% 19 0.0% 20 50.0% 21 0.0% Bust 0.0%" in visitor.text()


def test_the_navigation_opens_the_players_own_chart_and_each_cell_the_calculator(sit):
    visitor = sit("casino", rules={"soft17": "hit"})
    edge = visitor.fetch("/rules").data("edge")
    visitor.open(visitor.soup.find("a", string="Strategy")["href"])
    assert visitor.data("edge") == edge != visitor.fetch("/strategy").data("edge")
    cell = visitor.soup.select_one("[data-cell='hard 11 v A']")
    assert (cell["data-play"], cell.text) == ("Dh", "Dh")
    assert visitor.open(cell.a["href"]).text("h2") == "Best move: double"
    assert visitor.open("/play/classic").soup.find("a", string="Strategy")["href"] == "/strategy?table=classic"
