"""The other games, a hand at a time. Cards come as player, dealer, player, dealer, and then the draws."""

from dataclasses import replace

import pytest

from tests.games import DOUBLE_EXPOSURE, FREE_BET, SPANISH, outcomes, stacked
from webapp.rules import CASINO, Deck, Game, InvalidRules, Rules, chips, usual_rules
from webapp.rules.sight import see

NO_HOLE_CARD = replace(SPANISH, peek=False, hole_card=False)
CHARLIE = Rules(charlie=5)


def played(rules, cards, moves="", bankroll=1000):
    game = stacked(rules, cards, bankroll).deal(chips(10))
    for move in moves.split():
        game = game.play(move)
    return game


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "net", "reason"),
    [
        (SPANISH, "K 9 5 K 6", "hit", 10, "twenty_one"),
        (SPANISH, "2 9 3 K 4 5 7", "hit hit hit", 15, "bonus"),
        (SPANISH, "2 9 3 K 4 2 3 7", "hit hit hit hit", 20, "bonus"),
        (SPANISH, "2 9 3 K 2 2 3 2 2 5", "hit hit hit hit hit hit", 30, "bonus"),
        (SPANISH, "6H 9 8H K 7H", "hit", 20, "bonus"),
        (SPANISH, "7S 9 7S K 7S", "hit", 30, "bonus"),
        (SPANISH, "7S 9 7H K 6S 8S K", "split hit stand", 20, "bonus"),
        (SPANISH, "6S 9 7S K 8S", "double", 20, "twenty_one"),
        (SPANISH, "A K K A", "", 15, "both_naturals"),
        (SPANISH, "6 K 5 9 2", "double rescue", -10, "rescue"),
        (SPANISH, "A 6 A K 5 2 9 K", "split double stand stand", 30, "dealer_bust"),
        (replace(SPANISH, redouble=True), "2 6 2 K 2 3 K K", "double double double stand", 80, "dealer_bust"),
        (NO_HOLE_CARD, "K K 5 6 A", "hit", 10, "twenty_one"),
        (replace(NO_HOLE_CARD, redouble=True), "2 K 3 4 4 A", "double double rescue", -20, "rescue"),
        (replace(NO_HOLE_CARD, obo=True), "6 K 5 K A", "double", 20, "twenty_one"),
        (FREE_BET, "K 6 K K 6", "stand", 0, "pushing_total"),
        (FREE_BET, "K 6 5 K K 6", "hit", -10, "bust"),
        (FREE_BET, "6 K 5 9 2", "double", -10, "lower"),
        (FREE_BET, "8 K 8 9 3 K 2 K", "split double double", 40, "higher"),
        (FREE_BET, "8 K 8 K 9 9", "split stand stand", -10, "lower"),
        (FREE_BET, "K K K K 9 9", "split stand stand", -20, "lower"),
        (DOUBLE_EXPOSURE, "K K 9 9", "stand", -10, "tie"),
        (DOUBLE_EXPOSURE, "A A K K", "", 10, "both_naturals"),
        (DOUBLE_EXPOSURE, "6 K 5 A", "", -10, "dealer_natural"),
        (CHARLIE, "2 K 3 K 2 4 3", "hit hit hit", 10, "charlie"),
        (replace(CHARLIE, peek=False), "2 K 3 A 2 4 3", "hit hit hit", -10, "dealer_natural"),
        (replace(FREE_BET, charlie=5), "2 6 3 6 2 4 3 K", "hit hit hit", 10, "charlie"),
    ],
)
def test_what_a_round_pays_and_why(rules, cards, moves, net, reason):
    game = played(rules, cards, moves)
    assert (game.net, see(game).reason(game.hands[0])) == (chips(net), reason)
    assert game.bankroll == chips(1000 + net)


def test_a_doubled_hand_may_only_stand_or_be_rescued_until_it_redoubles_three_times():
    assert played(SPANISH, "2 6 2 K 2", "double").legal_moves == ("stand", "rescue")
    redoubling = replace(SPANISH, redouble=True)
    assert played(redoubling, "2 6 2 K 2 3", "double double").legal_moves == ("stand", "double", "rescue")
    assert "three times" in played(redoubling, "2 6 2 K 2 3 2", "double double double").objection("double")
    assert "Not enough chips" in played(redoubling, "2 6 2 K 2", "double", bankroll=39).objection("double")
    assert outcomes(played(SPANISH, "6 K 5 9 2", "double").rescue()) == "surrender"


def test_free_bets_need_no_chips_and_paid_ones_do():
    game = played(FREE_BET, "2 6 2 K 9 K A", "split double", bankroll=10)
    assert [hand.stake for hand in game.hands] == [chips(10), chips(0)]
    assert "Not enough chips" in game.objection("double")


def test_both_of_the_dealers_cards_show_and_nobody_is_offered_insurance():
    sight = see(played(DOUBLE_EXPOSURE, "K A 9 8"))
    assert (sight.phase, sight.dealer.total, sight.has_hole_card, sum(sight.unseen)) == ("player", 19, False, 412)


def test_a_natural_that_cannot_push_is_not_offered_even_money():
    assert [see(played(rules, "A A K 5")).is_even_money for rules in (CASINO, SPANISH)] == [True, False]


def test_a_spanish_shoe_has_faces_and_no_tens():
    order = Game(SPANISH).deal(chips(10)).deck.order
    assert sorted(order) == sorted(Deck.of(6, "spanish").order) and len(order) == 288
    assert not {9, 22, 35, 48} & set(order)


@pytest.mark.parametrize(
    ("game", "field", "value"),
    [("spanish", "charlie", 5), ("free-bet", "redouble", True), ("double-exposure", "peek", False)],
)
def test_a_combination_that_cannot_be_dealt_names_both_fields(game, field, value):
    with pytest.raises(InvalidRules, match=f"game.*{field}"):
        usual_rules(game, **{field: value})
