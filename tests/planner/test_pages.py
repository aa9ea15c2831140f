"""The trip planner and the simulator, as a player meets them."""

import json
import re
from random import Random
from urllib.parse import parse_qs

import pytest

from tests.visitor import Visitor, on_both_databases
from webapp.features.guide.quiz import PAIRS
from webapp.features.planner.simulator.text import TERMS
from webapp.forms.rules import as_query

RUN = {"rounds": "8m"}


def ask(visitor, **changes):
    """Sends the page's own question again, with changes."""
    action, fields = visitor.form("#question button", **changes)
    return visitor.open(action.partition("#")[0], **fields)


def figure(visitor, key):
    return [cell.text for cell in visitor.soup.select(f"[data-figure={key}] td")]


def test_a_trip_in_plain_words(visitor):
    visitor.open("/trip", bet="$15", hours="8 hours")
    assert "$15 a hand for 8 hours costs $34, on average. The house wins in the long run." in visitor.text()
    assert "House edge 0.36%. Playing by the chart, you lose 0.36 chips" in visitor.fetch("/strategy").text()
    assert visitor.text(".amounts dd") == "$750 $890 $1,150" and visitor.data("ruin") is None
    assert "Average result lose $34 lose $165" in visitor.text()
    assert "HK$500 a hand" in ask(visitor, bet="HK$500").text() and ask(visitor, bet="15")
    assert 0.03 < float(ask(visitor, bankroll="890").data("ruin")) <= 0.05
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


def test_a_tables_limits_in_shorthand_set_the_trips_bet_or_refuse_it(visitor):
    assert "€25 a hand" in visitor.open("/trip", rules="€25-€500 6D").text("[data-loss]")
    assert "€25 a hand" in ask(visitor).text("[data-loss]")
    assert "nearest that they allow is 50" in ask(visitor, rules="$50 min").alert


def test_the_trip_the_simulator_and_the_quiz_agree_on_what_a_game_costs(visitor):
    sign = PAIRS[0].signs[0]
    rules = as_query("casino", sign.rules)
    trip = float(visitor.open("/trip", bet=sign.minimum, rounds=sign.pace, **rules).data("loss"))
    visitor.open("/simulator", bets=sign.minimum, indices="none", pace=sign.pace, rounds="40m", **rules)
    margin = float(figure(visitor, "win")[0].split(" ± ")[1])
    assert trip == pytest.approx(-sign.pace * float(visitor.data("mean")), abs=1.5 * margin) and margin < 0.03 * trip
    visitor.open("/real-casino/quiz").submit("[name=choice]")
    assert f"{trip:.4f}" in [tag["data-hourly"] for tag in visitor.soup.select("[data-hourly]")]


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
    assert int(re.search(r"about \$([\d,]+)", said)[1].replace(",", "")) == pytest.approx(9600 * sum(costs) / 25, abs=1)
    visitor.open("/trip", bankroll=900)
    loss, cash = float(visitor.data("loss")), int(re.sub(r"\D", "", visitor.text(".amounts div:first-child dd")))
    assert loss == pytest.approx(34 + 9600 * sum(costs) / 25, abs=1) and cash > loss > 900
    assert float(visitor.data("ruin")) > 0.5 and "the trip would cost $34, and $890 would last" in visitor.text()


@pytest.mark.parametrize(
    ("path", "query", "cause"),
    [
        ("/trip", {"bet": "lots"}, "“Bet a hand” (bet): enter a number"),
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


@pytest.mark.parametrize("query", [{"bets": "0:x"}, {"versus": "decks=9"}, {"versus": "risk=9"}, {"hold": "?"}])
def test_a_bad_link_offers_a_fresh_start(visitor, query):
    assert visitor.open("/simulator", **query).status == 400 and "Start again" in visitor.text()


def test_every_term_is_explained_beside_its_figure(visitor):
    visitor.open("/simulator", sit_out="yes", leave_at=-2, goal=900, spread="1-8", **RUN)
    assert all(str(term.about) in visitor.text() and figure(visitor, key) for key, term in TERMS.items())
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
        ({"bankroll": 300}, "above the 5% that you accept. This is the safest"),
        ({"bets": "0:50 2:600"}, "above the 5% that you accept."),
        ({"pays": "1:1", "indices": "none", "rounds": 10_000, "seed": 8}, "Too close to call"),
        ({"bets": "0:0 120:5"}, "Too close to call"),
    ],
)
def test_it_says_whether_a_game_can_be_beaten(visitor, query, verdict):
    assert verdict in visitor.open("/simulator", **RUN | query).text("[data-news]")
    assert bool(visitor.soup.select("[data-news].good")) == (not query)
    assert ("nine players in ten" in visitor.text()) == (verdict != "Too close to call")


def test_the_best_ramp_is_chosen_on_other_rounds_than_those_that_judge_it(visitor):
    bets = [visitor.open("/simulator", indices="none", rounds=rounds).form("#try")[1] for rounds in ("1m", "5m")]
    assert bets[0] == bets[1] and len(set(bets[0].values())) > 4


def test_a_counter_judges_half_decks_and_a_full_table_is_slower(visitor):
    visitor.open("/simulator", indices="none", rounds=1000, bets=10, others=6)
    assert "decks judged to the half" in visitor.text() and "60 rounds an hour" in visitor.text()
    assert "100 rounds an hour" in ask(visitor, others=0).text()
    assert "100 rounds an hour" in ask(visitor, others=6, pace=100).follow("A link to this result").text()


def test_each_of_two_games_has_its_own_rules_limits_and_ramp(visitor):
    run = {"rounds": "4m", "indices": "none"}
    alone = figure(visitor.open("/simulator", rules="DD H17 DAS", min_bet=25, max_bet=1000, **run), "win")
    kept = figure(visitor.open("/simulator", rules="6D H17 DAS LS RSA $15-$2,000", **run), "win")
    visitor.open(visitor.soup.find("a", string=re.compile("Keep this game"))["href"].partition("#")[0])
    assert figure(ask(visitor, rules="DD H17 DAS", min_bet=25, max_bet=1000), "win") == alone + kept
    edited = figure(visitor.submit("#try", **{"count.2": "500"}), "win")
    assert edited[0] != alone[0] and edited[1:] == kept
    for versus in "rules=DD+H17+DAS&min_bet=25&max_bet=1000", "rules=DD+H17+DAS+25-1000":
        assert figure(visitor.open("/simulator", versus=f"{versus}&indices=none", **run), "win")[1:] == alone


def test_a_pasted_ramp_is_tried_or_kept_with_its_fault_named(visitor):
    visitor.open("/simulator", indices="none", rounds=1000).submit("#read", pasted="25 100")
    assert "could be a spread" in visitor.alert and visitor.text("#paste[open] textarea") == "25 100"
    assert "bets of 25 at +1 or less, 100 from +2" in visitor.submit("#read", pasted="TC 1 $25\nTC 2+ $100").text()


def test_a_deeper_cut_stands_beside_a_shallow_one_and_is_worth_more(visitor):
    visitor.open("/simulator", decks=2, penetration=50, **RUN).follow("A cut at 75%")
    shallow, deep = (float(score) for score in figure(visitor, "score"))
    assert deep > 1.5 * shallow and "B: 2 decks cut at 75%." in visitor.text()
    visitor.follow("Drop game B").follow("Keep this game")
    assert (
        "A: KO with 24 index plays, a running count from −4." in ask(visitor, system="ko").text()
        and "Running count" in visitor.text()
    )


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
    visitor.open(visitor.soup.find("a", string="Simulator")["href"] + "&rounds=1m&max_bet=900&spread=7&estimate=whole")
    stale = visitor.form("#save")
    visitor.submit("#save", **{"count.4": "77"})
    assert "saved as your own" in visitor.text(".notice") and visitor.fetch(*stale).status == 409
    later = visitor.on(new_app()).open("/simulator", rounds=1000, indices="none")
    assert re.search(
        "77 from \\+4.* 2 decks .* Zen with 24 index plays; .* whole; 1 hand; 1 other", later.text("#saved")
    )
    reopened = parse_qs(later.soup.find("a", string="Open it")["href"])
    assert [reopened[name] for name in ("min_bet", "max_bet", "spread", "estimate")] == [
        ["25"],
        ["900"],
        ["7"],
        ["whole"],
    ]
    ramp = json.loads(later.fetch("/export.jsonl").body.splitlines()[0])["ramp"]
    assert {"count": 4, "bet_tenths": 770} in ramp["steps"] and (ramp["system"], ramp["seats"]) == ("zen", 2)
    assert not later.submit("#forget").soup.select("#saved")


def test_any_game_makes_a_page(visitor):
    random = Random(1)
    for _ in range(4):
        choices = {"decks": "1 8", "system": "ko omega-2", "boxes": "1 3", "others": "0 4", "rounds": "1000 200k"}
        query = {name: random.choice(values.split()) for name, values in choices.items()}
        assert visitor.open("/simulator", indices="none", versus="6D H17", max_bet="100k", **query).status == 200


def test_both_pages_are_whole_in_another_language(visitor):
    visitor.is_bilingual = True
    visitor.open("/trip", bankroll=900, rules="6D H17").open("/trip", rounds=1).open("/trip", bet=50, bankroll=20)
    visitor.open("/simulator", indices="none", sit_out="yes", **RUN).submit("#save").follow("A payout of 6:5")
    assert visitor.submit("#try", **{"count.2": "-5"}).status == 400


def test_only_games_that_differ_are_offered_for_comparison(visitor):
    offered = visitor.open("/simulator", decks=1, boxes=2, indices="none", rounds=1000, bets=10).text("#rivals a")
    assert offered == "A payout of 6:5 Six decks Spanish 21 Free Bet Double Exposure Keep this game, and set up another"
