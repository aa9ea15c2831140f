from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from tests.games import EUROPE, SPANISH, position, random_wager, wager
from tests.simulation import round_of, simulate
from webapp.coach.dealt_value import box_value
from webapp.coach.luck_and_skill import Totals
from webapp.features.history.text import luck_in_words
from webapp.odds.position import analyse
from webapp.rules import CASINO, CLASSIC, FIRST_TO_21, Rules, chips
from webapp.rules.seating import Seating


@pytest.mark.parametrize(
    ("rules", "rounds"), [(CASINO, 4000), (Rules(decks=2, peek=False), 2000), (CLASSIC, 1500), (FIRST_TO_21, 1500)]
)
def test_over_a_long_run_luck_averages_zero(rules, rounds):
    played = list(simulate("casino", rules, rounds, Random(5), slips=0.3))
    totals = reduce(Totals.plus, played, Totals())
    assert abs(totals.luck_in_deviations) < 2.5
    # The run is long enough to tell: leaving out the cost of decisions would look like absurd luck.
    assert totals.cost / totals.luck_squares**0.5 > 4


@pytest.mark.parametrize(
    ("rules", "others"), [(Rules(decks=2), 2), (replace(EUROPE, obo=True, surrender=True, surrender_when="early"), 1)]
)
def test_luck_averages_zero_at_a_full_table(rules, others):
    played = simulate("casino", rules, 600, Random(5), 0.3, Seating(others), random_wager)
    totals = reduce(Totals.plus, played, Totals())
    assert abs(totals.luck_in_deviations) < 2.5 < totals.cost / totals.luck_squares**0.5


def test_side_bets_are_part_of_the_value_as_dealt_and_never_of_luck():
    plain, with_sides = (
        round_of("9H 6S 7D 9H 5C K  2", "stand double", wager=wager(10, 20, pairs=stake))[-1] for stake in (0, 4)
    )
    assert with_sides.net - plain.net == chips(100 - 4)
    assert (with_sides.expected - plain.expected, with_sides.luck) == pytest.approx((96, plain.luck))
    assert with_sides.side_expected == pytest.approx(-8 * 0.06109325)


def test_each_box_pays_for_its_own_mistakes():
    played = round_of("T T 7 9 6 K", "stand stand", wager=wager(10, 50))[-1]
    assert played.cost == pytest.approx(50 * played.decisions[1].cost) and played.cost > 1


def test_a_rounds_account_follows_from_the_calculators_values():
    *_, played = round_of("T 7 6 K", "stand", bet=20)
    values = analyse(position(CASINO, "T 6", "7")).values
    totals = Totals().plus(played)
    assert (totals.result, totals.dealt, totals.cost, totals.luck) == pytest.approx(
        (-20, 20 * values["hit"], 20 * (values["hit"] - values["stand"]), 20 * (-1 - values["stand"]))
    )


def test_a_hinted_move_has_its_cost_but_does_not_count_toward_accuracy():
    *_, played = round_of("T 7 2 K 4", "hit stand")
    first, second = played.decisions
    plain, hinted = (
        Totals().plus(played),
        Totals().plus(replace(played, decisions=(replace(first, hinted=True), second))),
    )
    assert [(each.correct, each.decisions) for each in (plain, hinted)] == [(1, 2), (0, 1)]
    assert hinted.cost == plain.cost > 0


def test_a_hand_is_valued_before_the_peek():
    def value(cards, unseen):
        return box_value(position(CASINO, cards, "A", unseen), True, None)

    half_tens = (0,) * 6 + (10, 0, 0, 10)
    assert value("K Q", half_tens) == pytest.approx(0.5 * -1 + 0.5 * 1)
    assert value("A K", half_tens) == pytest.approx(0.75)
    assert value("K Q", (0,) * 9 + (20,)) == -1


def test_the_value_as_dealt_includes_a_bonus_in_suits():
    *_, played = round_of("6S K 7S 9  K", "hit", rules=SPANISH)
    mixed = round_of("6S K 7H 9  K", "hit", rules=SPANISH)[-1]
    natural, best = 24 / 285, max(played.decisions[0].values.values())
    assert played.dealt_value == pytest.approx((1 - natural) * best - natural)
    assert played.dealt_value > mixed.dealt_value


@pytest.mark.parametrize(
    ("rounds", "net", "words"),
    [
        (19, 0, "It takes 20 rounds"),
        (100, 5, "ordinary luck: about 31% of players would have been luckier"),
        (100, -20, "unusually bad luck: about 1 player in 44 would have been unluckier"),
        (100, 40, "extraordinarily good luck"),
    ],
)
def test_luck_in_words(rounds, net, words):
    assert words in luck_in_words(Totals(rounds=rounds, net=chips(net), luck_squares=100))
