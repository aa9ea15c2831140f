import pytest

from tests.games import outcomes, ranks, stacked
from webapp.rules import CLASSIC, FIRST_TO_21, Game, IllegalMove, InvalidAmount, chips


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "dealer", "outcome"),
    [
        pytest.param(CLASSIC, "K 4 5 3 9", "hit", "4 3", "lose", id="a bust loses before the dealer draws"),
        pytest.param(CLASSIC, "K 9 8 9", "stand", "9 9", "push", id="equal totals tie"),
        pytest.param(CLASSIC, "9 K 3 6 K", "stand", "K 6 K", "win", id="the dealer draws on 16 when ahead"),
        pytest.param(CLASSIC, "K A 8 6", "stand", "A 6", "win", id="the dealer stands on soft 17"),
        pytest.param(CLASSIC, "A 7 Q 7 7", "stand", "7 7 7", "push", id="a dealt 21 is an ordinary 21"),
        pytest.param(CLASSIC, "A 9 Q 9 5", "hit stand", "9 9", "lose", id="a 21 may be hit"),
        pytest.param(FIRST_TO_21, "A K Q A", "", "K A", "win", id="a dealt 21 beats the dealer's"),
        pytest.param(FIRST_TO_21, "9 A 4 K 8", "hit", "A K", "win", id="so does a drawn 21"),
        pytest.param(FIRST_TO_21, "K A Q K", "stand", "A K", "lose", id="the dealer's 21 counts in turn"),
        pytest.param(FIRST_TO_21, "K 9 8 9", "stand", "9 9", "win", id="ties go to the player"),
    ],
)
def test_a_round(rules, cards, moves, dealer, outcome):
    game = stacked(rules, cards).deal()
    for move in moves.split():
        game = game.play(move)
    assert (game.phase, ranks(game.dealer), outcomes(game)) == ("over", dealer, outcome)


def test_the_longest_hand_has_twelve_cards():
    game = stacked(CLASSIC, "A K A K A A 2 2 2 2 3 3 3 3").deal()
    while game.phase == "player":
        game = game.hit()
    assert (len(game.hands[0].cards), outcomes(game)) == (12, "lose")


@pytest.mark.parametrize("move", ["double", "split", "surrender", "insure", "deal", "fold"])
def test_only_hit_and_stand_are_legal(move):
    game = stacked(CLASSIC, "8 A 8 9").deal()
    assert game.legal_moves == ("hit", "stand")
    with pytest.raises(IllegalMove, match=move):
        game.play(move)


def test_every_round_gets_a_new_deck():
    game = stacked(CLASSIC, "K 9 8 9").deal().stand()
    assert game.needs_shuffle
    assert len(game.deal().deck) == 48


def test_there_is_no_bet():
    with pytest.raises(InvalidAmount, match="no bets"):
        Game(CLASSIC).deal(chips(10))
