"""With a saved ramp the table grades each bet, and a counter's table keeps its numbers to itself."""

import json
import re

import pytest

from webapp.coach.bet_plans import BetPlan, CountedGame
from webapp.coach.bets import grade_bet
from webapp.coach.luck_and_skill import BetRecord
from webapp.coach.text.bets import comment
from webapp.forms.ramps import read_ramp
from webapp.rules import CASINO, Game, chips
from webapp.rules.deck import full_counts
from webapp.rules.seating import Seating
from webapp.rules.sight import see
from webapp.simulation.tally import AtCount

# The edge is -0.5% at 0 and below, and +2% from +2. The variance is 1.3.
BY_COUNT = AtCount(0, 10_000, -500, 1_300_025), AtCount(2, 10_000, 2000, 1_300_400)
PLAN = BetPlan(read_ramp("0:10 2:40"), CountedGame(CASINO), chips(10_000), BY_COUNT)
LOW_ROUND = "2 3 4 5 6 2 3 4 5"
"""Stand on 6 against 3, 5, 6, 2, 3: the count is +7."""


def graded(running, left, *bets, bankroll=1000, plan=PLAN, seating=None):
    """After `running` more fives than tens, and enough eights and nines to leave so many cards."""
    unseen = list(full_counts(CASINO))
    unseen[4] -= running
    pairs, odd = divmod(sum(unseen) - left, 2)
    unseen[9] -= (tens := min(pairs, 80))
    unseen[1], unseen[7] = unseen[1] - tens, unseen[7] - 2 * (pairs - tens) - odd
    sight = see(Game(CASINO, seating=seating or Seating()))._replace(unseen=tuple(unseen))
    return grade_bet(plan, sight, list(map(chips, bets)), chips(bankroll))


def test_a_bet_is_priced_by_the_edge_that_it_gave_up():
    assert graded(0, 312, 10).correct and graded(8, 156, 40).correct
    assert graded(8, 156, 10).cost == pytest.approx(30 * 0.02)
    assert graded(0, 312, 40).price.winnings == pytest.approx(30 * 0.005)
    assert (graded(8, 156, 40, 25).placed, graded(8, 156, 40, 25).cost) == (chips(25), pytest.approx(0.3))


def test_too_large_a_bet_is_priced_by_its_added_risk():
    # A 5% risk is a Kelly fraction of 2 / ln 20, so a unit of variance costs 1 / 13,352.3. The best bet at +2 is 103.
    poor, capped = graded(0, 312, 40), graded(8, 156, 100)
    assert poor.cost == pytest.approx(30 * 0.005 + 1.3 * (40**2 - 10**2) / 13_352.3, 1e-4)
    assert capped.cost == capped.risk_cost == pytest.approx(1.3 * 60**2 / 13_352.3, 1e-4)
    assert comment(capped).endswith("The added risk of going broke is as bad as losing 0.35 chips for certain.")
    assert comment(poor).endswith("on average, and the added risk of going broke is as bad as losing 0.15 more.")
    assert comment(graded(8, 156, 41)).endswith("a little risk, priced at under 0.01 chips.")
    assert comment(capped._replace(cost=0.0, risk_cost=0.0)).endswith("That adds risk.")

    # With a fifth of the bankroll, 40 is already over the best bet, and the whole loss in certainty equivalent counts.
    small = PLAN._replace(bankroll=chips(2000))
    assert graded(8, 156, 100, plan=small).cost == pytest.approx(1.3 * (100**2 - 40**2) / 2670.47 - 60 * 0.02, 1e-4)
    one_hand = small._replace(ramp=read_ramp("0:10 2:1x40"))
    assert graded(8, 156, 40, 40, plan=one_hand).cost == pytest.approx(1.3 * 1.72 * 40**2 / 2670.47 - 40 * 0.02, 1e-4)
    for plan in PLAN, small:
        costs = [graded(8, 156, bet, plan=plan).cost for bet in (40, 41, 60, 103, 200, 500)]
        assert costs[0] == 0 and costs == sorted(set(costs))
    assert graded(8, 156, 100, plan=PLAN._replace(risk=1.0)).cost > capped.cost


def test_more_chips_on_more_hands_are_called_a_risk_only_if_they_swing_more():
    plan = PLAN._replace(ramp=read_ramp("0:10 2:1x40"))
    assert comment(graded(8, 156, 22, 22, plan=plan)).endswith("not 2 hands of 22.")
    assert "added risk" in comment(graded(8, 156, 35, 35, plan=plan))


def test_judging_the_decks_to_the_nearest_half_is_good_enough():
    assert graded(6, 160, 10).at_count == 1 and graded(6, 160, 10).correct and graded(6, 160, 40).correct
    assert not graded(6, 175, 40).correct


def test_the_limits_and_the_bankroll_bound_the_ramp():
    assert (
        graded(8, 156, 33, bankroll=33).correct and graded(8, 156, 25, seating=Seating(0, chips(5), chips(25))).correct
    )
    sitting_out = graded(0, 312, 5, plan=PLAN._replace(ramp=read_ramp("0:0 2:40")))
    assert sitting_out.correct and sitting_out.sits_out


def test_the_number_of_hands_is_graded_and_leaving_is_said():
    plan = PLAN._replace(ramp=read_ramp("0:10 2:2x40"), leave_at=0)
    one, lumped, needless = (
        graded(8, 156, 40, plan=plan),
        graded(8, 156, 80, plan=plan),
        graded(0, 312, 10, 10, plan=plan),
    )
    assert graded(8, 156, 40, 40, plan=plan).correct and graded(8, 156, 30, 30, bankroll=60, plan=plan).correct
    assert comment(one).endswith("is 2 hands of 40, not 1 hand of 40. That costs 0.80 chips on average.")
    assert lumped.cost == lumped.risk_cost > 0 and needless.price.winnings == pytest.approx(10 * 0.005)
    assert BetRecord().plus(one).plus(lumped).plus(needless)[:3] == (3, 1, 2)
    assert "follows your ramp. In a casino you would leave" in comment(graded(0, 312, 10, plan=plan))
    # A full table has one seat, and a hand that was dropped may be barred.
    assert graded(8, 156, 40, plan=plan, seating=Seating(6)).correct
    assert graded(8, 156, 40, plan=plan._replace(mid_shoe=False)).correct


@pytest.fixture
def counter(sit):
    visitor = sit("casino", LOW_ROUND, rules={"decks": 2}).open(
        "/simulator", decks=2, rounds="4m", indices="none", bets="0:10 2:40"
    )
    while visitor.data("progress") is not None or visitor.data("running"):
        visitor.open(visitor.url)
    return visitor.submit("#save").open("/play/casino")


def test_each_bet_is_graded_at_the_table_and_in_the_record(counter):
    assert "each bet against your ramp" in counter.text("#coach")
    assert counter.play("deal", bet=10).text("[data-bet-verdict=correct]") == "Good bet. It follows your ramp."
    assert counter.play("stand").data("bet-verdict") is None
    said = counter.play("deal", bet=10).text("[data-bet-verdict=mistake]")
    assert re.search(r"At a true count of \+3 your bet is 40, not 10\. That costs 0\.\d\d chips", said)
    assert said in counter.text("#news") and said == counter.fetch("/play/casino").text("[data-bet-verdict]")
    while counter.data("phase") != "over":
        counter.play("decline" if "decline" in counter.moves else "stand")
    first, second = counter.rows()
    assert (first["bet_cost"], second["bet_count"], second["ramp_bet"]) == ("0.000000", "3", "40")
    assert "your bet is 40, not 10" in counter.fetch("/history?mistakes=yes").text()
    rounds = [
        line for line in map(json.loads, counter.fetch("/export.jsonl").body.splitlines()) if line["type"] == "round"
    ]
    assert [each["bet_verdict"]["correct"] for each in rounds] == [True, False]


def test_the_statistics_add_up_what_betting_errors_cost(counter):
    counter.target.config["STACKED_CARDS"] = ""
    stats = counter.play_rounds(3, bet=99).fetch("/stats?table=casino")
    assert "0 of 3 followed your ramp. Too small: 0. Too large: 3." in stats.text("#bets")
    assert "is the price of added risk" in stats.text("#bets")
    assert float(stats.data("bet-cost")) == pytest.approx(
        sum(float(row["bet_cost"]) for row in counter.rows()), abs=1e-5
    )


def test_the_table_says_when_the_ramp_does_not_apply(counter):
    assert "your ramp is for Hi-Lo" in counter.choose(count="shown", system="zen").text("#coach")
    assert counter.play("deal").data("bet-verdict") is None
    counter.play("stand").choose(system="hi-lo").open("/rules").submit("[name=decks]", penetration=0).open(
        "/play/casino"
    )
    assert "continuous shuffler" in counter.text("#coach") and counter.play("deal").data("bet-verdict") is None


@pytest.mark.parametrize(("rules", "why"), [({"decks": 6}, "ramp is for 2 decks"), ({"pays": "6:5"}, "other rules")])
def test_a_ramp_grades_no_bet_at_another_game_and_the_table_says_so(counter, rules, why):
    counter.open("/rules").submit("[name=decks]", **rules).open("/play/casino")
    assert why in counter.text("#coach") and counter.play("deal").data("bet-verdict") is None


def test_with_the_coach_off_a_bet_is_graded_in_the_history_alone(counter):
    assert counter.choose(coach="off").play("deal", bet=99).data("bet-verdict") is None
    assert counter.play("stand").rows()[0]["ramp_bet"] == "10"


@pytest.mark.parametrize(
    ("count", "has_numbers"), [("off", True), ("shown", True), ("hidden", False), ("asked", False)]
)
def test_a_player_who_counts_unaided_is_not_told_the_cards_left(sit, count, has_numbers):
    visitor = sit("casino", LOW_ROUND).choose(count=count).play("deal stand")
    racks = "".join(map(str, visitor.soup.select(".rack")))
    assert ("305" in racks, "left" in racks, "in the tray" not in racks) == (has_numbers,) * 3
