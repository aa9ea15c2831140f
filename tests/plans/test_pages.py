"""The trip planner and the simulator, as a player meets them."""

import json
import re
from random import Random

import pytest

from tests.visitor import Visitor, on_both_databases
from webapp.wording.outlook import TERMS

RUN = {"rounds": "8m"}


@pytest.fixture
def visitor(new_app):
    return Visitor(new_app())


def ask(visitor, **changes):
    """Sends the page's own question again, with changes."""
    action, fields = visitor.form("#question button", **changes)
    return visitor.open(action.partition("#")[0], **fields)


def figure(visitor, key):
    return [cell.text for cell in visitor.soup.select(f"[data-figure={key}] td")]


def test_a_trip_in_plain_words(visitor):
    visitor.open("/trip", bet="$15", hours="8 hours")
    assert "$15 a hand for 8 hours costs $32, on average. The house wins in the long run." in visitor.text()
    assert float(visitor.data("loss")) == pytest.approx(
        9600 * float(visitor.fetch("/strategy").data("edge")) / 100, abs=0.001
    )
    assert visitor.text(".amounts dd") == "$750 $880 $1,150" and visitor.data("ruin") is None
    assert "On average you lose $32 lose $162" in visitor.text()
    assert 0.03 < float(ask(visitor, bankroll="880").data("ruin")) <= 0.05
    assert (
        "€15 a hand" in ask(visitor, bet="15 €").text()
        and "If blackjack pays 3 to 2" in ask(visitor, pays="6:5").text()
    )


def test_a_trip_by_its_rounds_survives_the_form(visitor):
    visitor.open("/trip", bet=10, bankroll=400, rounds=200, split_hands=3, surrender="no")
    assert 0.013 < float(visitor.data("ruin")) < 0.019 and ask(visitor).data("ruin") == visitor.data("ruin")


@pytest.mark.parametrize("query", [{"rounds": 1}, {"rounds": 100_000, "bet": "100k"}, {"rules": "1D", "bet": 1}])
def test_trips_at_the_edges(visitor, query):
    visitor.open("/trip", bankroll="10m", **query)
    assert 0 <= float(visitor.data("ruin")) <= 1 and visitor.soup.select(".plot rect")
    assert "the house wins in the long run" in visitor.text().lower()
    assert ("With so few decks" in visitor.text()) == ("rules" in query)


def test_a_trip_adds_the_players_own_mistakes(new_app):
    visitor = Visitor(new_app(), validate=False).open("/play/casino").play_rounds(19)
    assert "for 20 rounds without hints" in visitor.fetch("/trip").text("#mistakes")
    visitor.play_rounds(6, bet=20)
    lines = map(json.loads, visitor.fetch("/export.jsonl").body.splitlines())
    costs = [
        each["cost"] for line in lines if line["type"] == "round" for each in line["decisions"] if not each["correct"]
    ]
    said = visitor.fetch("/trip").text("#mistakes")
    assert f"You made {len(costs)} mistakes in your last 25" in said
    assert int(re.search(r"about \$([\d,]+)", said)[1].replace(",", "")) == pytest.approx(
        9600 * sum(costs) / 25, rel=0.1
    )


@pytest.mark.parametrize(
    ("path", "query", "cause"),
    [
        ("/trip", {"bet": "lots"}, "“Bet a hand” (bet) must be a number"),
        ("/trip", {"bet": "50", "bankroll": "20"}, "does not cover one bet"),
        ("/trip", {"hours": "9000"}, "100,000 at most"),
        ("/trip", {"hours": "0"}, "more than 0"),
        ("/trip", {"rules": "6D <b>"}, "<b>"),
        ("/simulator", {"bankroll": "0"}, "from 1 to 10,000,000"),
        ("/simulator", {"min_bet": "600"}, "maximum"),
        ("/simulator", {"risk": "90%"}, "0.01 to 50"),
        ("/simulator", {"rounds": "2b"}, "1,000,000,000"),
        ("/simulator", {"seed": "-1"}, "(seed)"),
        ("/simulator", {"rules": "9D"}, "9D"),
    ],
)
def test_bad_input_is_named_and_kept_and_deals_nothing(visitor, pool, path, query, cause):
    visitor.open(path, **query)
    assert visitor.status == 400 and cause in visitor.alert and pool.kinds == []
    assert visitor.form("#question button")[1].items() >= query.items()


@pytest.mark.parametrize("query", [{"bets": "0:x"}, {"versus": "decks=9"}, {"hold": "perhaps"}])
def test_a_bad_link_offers_a_fresh_start(visitor, query):
    assert visitor.open("/simulator", **query).status == 400 and "Start again" in visitor.text()


def test_every_term_is_explained_beside_its_figure(visitor):
    visitor.open("/simulator", sit_out="yes", spread="1-8", **RUN)
    assert all(term.about in visitor.text() and figure(visitor, key) for key, term in TERMS.items())
    assert re.fullmatch(r"\+\d\d ± \d", figure(visitor, "win")[0]) and re.fullmatch(
        r"\d+,000", figure(visitor, "n0")[0]
    )
    assert len(visitor.soup.select("svg.plot")) == 3 and visitor.form("#try")[1]["count.0"] == "0"


@pytest.mark.parametrize(
    ("query", "verdict"),
    [
        ({}, "You have the edge"),
        ({"penetration": 0}, "can’t be beaten. The cards are shuffled for every round"),
        ({"pays": "1:1", "spread": 4}, "can’t be beaten within your limits"),
        ({"bets": "10"}, "This ramp loses"),
        ({"rounds": 1000, "bets": "10"}, "Too close to call"),
        ({"bankroll": 300}, "This is the safest"),
        ({"bets": "0:0 120:5"}, "Too close to call"),
    ],
)
def test_it_says_whether_a_game_can_be_beaten(visitor, query, verdict):
    assert verdict in visitor.open("/simulator", **RUN | query).text("[data-news]")


def test_a_deeper_cut_stands_beside_a_shallow_one_and_is_worth_more(visitor):
    visitor.open("/simulator", decks=2, penetration=50, **RUN).follow("A cut at 75%")
    shallow, deep = (float(score) for score in figure(visitor, "score"))
    assert deep > 1.5 * shallow and "B: 2 decks cut at 75%." in visitor.text()
    visitor.follow("Drop game B").follow("Keep this game")
    assert "A: KO without index plays." in ask(visitor, system="ko").text() and "Running count" in visitor.text()


def test_an_edited_ramp_is_a_link_and_a_bad_bet_loses_no_other(visitor):
    visitor.open("/simulator", **RUN).submit("#try", **{"count.1": "33", "count.2": "x"})
    assert "The bet at +2" in visitor.alert and visitor.form("#try")[1]["count.1"] == "33"
    visitor.submit("#try", **{"count.2": "1,000", "count.-7": ""})
    assert "outside the table’s limits" in visitor.text() and visitor.form("#try")[1]["count.-7"] == "0"
    assert Visitor(visitor.target).open(visitor.url).data("mean") == visitor.data("mean")
    assert ask(visitor, bankroll="50k").form("#try")[1]["count.1"] == "33"
    assert "The best ramp" in visitor.follow("Back to the best ramp").text("#ramp h2")


@on_both_databases
def test_a_ramp_is_saved_exported_and_forgotten(sit, new_app):
    visitor = sit("classic", rules={"decks": 2, "others": 1, "min_bet": 25}).choose(system="zen")
    visitor.open(visitor.soup.find("a", string="Plan")["href"])
    visitor.open(visitor.soup.find("a", string="Simulator")["href"] + "&rounds=1m")
    stale = visitor.form("#save")
    visitor.submit("#save", **{"count.4": "77"})
    assert "saved as your own" in visitor.text(".notice") and visitor.fetch(*stale).status == 409
    later = visitor.on(new_app()).open("/simulator", rounds=1000, indices="none")
    assert re.search("77 from \\+4.* 2 decks .* Zen with 24 index plays; 1 hand; 1 other player", later.text("#saved"))
    ramp = json.loads(later.fetch("/export.jsonl").body.splitlines()[0])["ramp"]
    assert {"count": 4, "bet_tenths": 770} in ramp["steps"] and (ramp["system"], ramp["seats"]) == ("zen", 2)
    assert not later.submit("#forget").soup.select("#saved")


def test_any_game_makes_a_page(visitor):
    random = Random(1)
    for _ in range(4):
        choices = {"decks": "1 8", "system": "ko omega-2", "boxes": "1 3", "others": "0 4", "rounds": "1000 200k"}
        query = {name: random.choice(values.split()) for name, values in choices.items()}
        assert visitor.open("/simulator", indices="none", versus="6D H17", max_bet="100k", **query).status == 200
