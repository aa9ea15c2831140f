"""A list of indices is played as a counter would play it, and priced by the same curves as ours."""

import pytest

from tests.games import SPANISH, casino
from tests.odds.test_charts import ILLUSTRIOUS_18 as PUBLISHED
from webapp.computed import chart, counted_move, index_plays, plays_in_force
from webapp.counting.index_lists import ILLUSTRIOUS_18, written
from webapp.counting.own_plays import entry_for
from webapp.counting.systems import HI_LO, SYSTEMS
from webapp.odds.cells import cell_named
from webapp.rules import CASINO, Move, Rules
from webapp.rules.sight import see

TWO_CARDS, DRAWN = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SURRENDER), (Move.HIT, Move.STAND)


def test_the_illustrious_18_have_the_fab_4_only_where_there_is_surrender():
    plays = plays_in_force(Rules(surrender=False), HI_LO, ILLUSTRIOUS_18)
    assert {str(play.cell): play.index for play in plays} == PUBLISHED
    surrenders = [play for play in plays_in_force(CASINO, HI_LO, ILLUSTRIOUS_18) if play.above is Move.SURRENDER]
    assert {str(play.cell)[5:]: play.index for play in surrenders} == {
        "14 v T": 3,
        "15 v T": 0,
        "15 v 9": 2,
        "15 v A": 1,
    }


@pytest.mark.parametrize(
    ("cell", "moves", "by_count"),
    [
        ("hard 15 v T", TWO_CARDS, {-1: "hit", 0: "surrender", 5: "surrender"}),
        ("hard 15 v T", DRAWN, {3: "hit", 4: "stand"}),
        ("hard 16 v T", TWO_CARDS, {-5: "surrender", 5: "surrender"}),
        ("hard 13 v 2", TWO_CARDS, {-2: "hit", -1: "stand"}),
        ("pair 5 v T", (*TWO_CARDS, Move.SPLIT), {3: "hit", 4: "double"}),
        ("hard 8 v 6", TWO_CARDS, {9: "hit"}),
    ],
)
def test_a_list_is_played_as_its_counter_would(cell, moves, by_count):
    made = {count: counted_move(CASINO, HI_LO, cell_named(cell), count, moves, ILLUSTRIOUS_18) for count in by_count}
    assert made == by_count


@pytest.mark.parametrize("rules", [CASINO, SPANISH], ids=["blackjack", "spanish"])
def test_our_own_plays_written_out_are_the_same_plays_and_worth_the_same(rules):
    ours = index_plays(rules, HI_LO)[:24]
    listed = plays_in_force(rules, HI_LO, written(entry_for(rules, play, chart(rules)) for play in ours))
    assert {(play.key, play.index, play.drawn) for play in listed} == {
        (play.key, play.index, play.drawn) for play in ours
    }
    assert {play.key: play.worth for play in listed} == pytest.approx({play.key: play.worth for play in ours})


def test_an_index_is_worth_most_where_ours_is_and_a_bad_one_loses():
    worth = {index: plays_in_force(CASINO, HI_LO, f"ins {index}")[0].worth for index in (-9, 1, 3, 5, 50)}
    assert worth[-9] < 0 == worth[50] < worth[1] < worth[3] > worth[5]


def test_red_7_counts_only_the_red_sevens_that_have_been_seen():
    red_7, game = SYSTEMS["red-7"], casino("7H 7S 7C 7D 7H")
    assert (red_7.running_count(see(game)), red_7.running_count(see(game.stand()))) == (-11, -9)
