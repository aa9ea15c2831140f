"""A game's ramp and indices on one page."""

import pytest


def bets(visitor):
    return [(row.dt.text, row.dd.text.strip()) for row in visitor.soup.select(".sheet-bets div")]


def plays(visitor):
    return [row.get_text(" ", strip=True) for row in visitor.soup.select(".sheet-plays tbody tr")]


def test_the_sheet_says_what_to_do_at_every_count(visitor):
    visitor.is_bilingual = True
    name = "<b>Joe’s</b> & {co}"
    visitor.open(
        "/game-sheet", name=name, bets="-5:0 0:10 2:2x40", leave_at=-3, mid_shoe="no", indices="16v10 0, ins 3"
    )
    assert visitor.text(".game-sheet h2") == name and "No mid-shoe entry" in visitor.text("#sheet-bets")
    assert bets(visitor) == [
        ("−3 or less", "Leave for a fresh shoe"),
        ("−2 to −1", "Sit out"),
        ("0 to +1", "1 hand of 10"),
        ("+2 or more", "2 hands of 40"),
    ]
    assert plays(visitor) == ["insurance +3 insure decline", "hard 16 v 10* 0 stand hit"]


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ({"system": "ko"}, "running count: do not divide"),
        ({"penetration": 0, "bets": "0:10 2:40"}, "no count to bet or play by"),
        ({}, "No bets have been chosen"),
        ({"bets": "lots"}, "“lots”"),
    ],
)
def test_the_sheet_claims_only_what_holds(visitor, query, said):
    assert said in visitor.open("/game-sheet", indices="none", **query).text() and "40" not in str(bets(visitor))


def test_the_indices_are_the_players_own_unless_the_simulator_used_others(sit):
    visitor = sit("casino").open("/my-indices").submit("[name=index_list]", index_list="12v3 1", replace="yes")
    assert plays(visitor.open("/game-sheet", bets=10)) == ["hard 12 v 3 +1 stand hit"]
    visitor.open("/simulator", rounds=5000, bets="0:10 2:40", leave_at=-2).follow("Print the ramp and indices")
    assert len(plays(visitor)) == 24 and [bet for _, bet in bets(visitor)] == ["Leave for a fresh shoe", "10", "40"]
