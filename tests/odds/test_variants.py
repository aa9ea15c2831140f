"""The other games' charts."""

from dataclasses import replace

import pytest

from tests.games import DOUBLE_EXPOSURE, FREE_BET, SPANISH
from webapp.computed import chart, index_plays, ordinary_chart_cost
from webapp.counting.scale import scale_of
from webapp.counting.systems import SYSTEMS
from webapp.odds.cells import cell_named, row_of
from webapp.odds.following import edge_of
from webapp.rules import CASINO, Move, Rules

CHARLIE = Rules(charlie=6)
GAMES = SPANISH, FREE_BET, DOUBLE_EXPOSURE, CHARLIE


# The Wizard of Odds' figures for Spanish 21. Free Bet's is from a plain recursion.
@pytest.mark.parametrize(
    ("rules", "percent"),
    [
        (SPANISH, 0.78),
        (replace(SPANISH, soft17="stand"), 0.37),
        (replace(SPANISH, redouble=True), 0.42),
        (FREE_BET, 1.015),
    ],
)
def test_published_edges(rules, percent):
    assert 100 * chart(rules).edge == pytest.approx(percent, abs=0.01)


@pytest.mark.parametrize("rules", GAMES)
def test_a_chart_loses_little_to_best_play_and_each_example_is_in_its_cell(rules):
    whole = chart(rules)
    assert 0 <= whole.long_run.fresh_edge - whole.edge < 0.0001
    for cell, advice in whole.cells.items():
        row = row_of(rules, advice.typical, cell.row.kind == "pair")
        assert cell_named(str(cell)) == cell and row[:2] == cell.row[:2]
        assert cell.row.stake == "doubled" or row[2:4] == cell.row[2:4]


@pytest.mark.parametrize(
    ("rules", "cell", "move"),
    [
        (SPANISH, "hard 12 v 4", "hit"),
        (SPANISH, "hard 16 v 2", "stand"),
        (SPANISH, "hard 16 in 6 cards v 2", "hit"),
        (SPANISH, "hard 15 for spades-678 v 3", "hit"),
        (SPANISH, "doubled hard 16 v 9", "rescue"),
        (FREE_BET, "hard 9 v A", "double"),
        (FREE_BET, "free hard 17 v 7", "hit"),
        (DOUBLE_EXPOSURE, "hard 19 v hard 20", "hit"),
        (DOUBLE_EXPOSURE, "pair T v hard 16", "split"),
        (CHARLIE, "soft 20 in 5 cards v 6", "hit"),
    ],
)
def test_plays_that_surprise_a_blackjack_player(rules, cell, move):
    assert chart(rules).cells[cell_named(cell)].move == move


def test_the_ordinary_chart_costs_nothing_at_blackjack_and_dearly_where_both_cards_show():
    assert ordinary_chart_cost(CASINO) == pytest.approx(0, abs=2e-5)
    assert 0.001 < ordinary_chart_cost(SPANISH) < ordinary_chart_cost(DOUBLE_EXPOSURE)


def test_copying_the_dealer_has_the_edge_that_a_plain_recursion_gives():
    def copy(hand, _stake, _shown, _moves):
        return Move.HIT if hand.total < 17 else Move.STAND

    assert edge_of(CASINO, copy) == pytest.approx(0.05675648, abs=1e-8)


def test_an_unbalanced_count_has_its_indices_as_running_counts():
    """KO's authors insure from +3, and at its pivot of +4 a shoe is as rich at any depth."""
    ko = SYSTEMS["ko"]
    assert next(play.index for play in index_plays(CASINO, ko) if str(play.cell) == "insurance") in (2, 3)
    assert scale_of(CASINO, ko).richness_at(4) == pytest.approx(4)
    assert [system.starting_count(SPANISH) for system in (SYSTEMS["hi-lo"], ko)] == [-24, -44]
