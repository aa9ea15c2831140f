import pytest

from tests.games import casino, outcomes, ranks
from webapp.rules import CASINO, Deck, Game, IllegalMove, InvalidAmount, Move, Rules, chips
from webapp.rules.tables import cut_card


def test_two_aces_are_a_soft_twelve_and_fall_one_at_a_time():
    game = casino("A 9 A 9  5 K")
    assert [each.hands[0].total for each in (game, game.hit(), game.hit().hit())] == [12, 17, 17]


@pytest.mark.parametrize(("soft17", "dealer"), [("stand", "A 6"), ("hit", "A 6 3")])
def test_soft_17_follows_the_rules(soft17, dealer):
    assert ranks(casino("K A 9 6  3", soft17=soft17).decline().stand().dealer) == dealer


@pytest.mark.parametrize(("pays", "net"), [("3:2", "13.5"), ("6:5", "10.8"), ("1:1", "9")])
def test_a_natural_is_paid_exactly_and_the_dealer_does_not_draw(pays, net):
    game = casino("K 5 A 6", bet=9, pays=pays)
    assert (outcomes(game), game.net, ranks(game.dealer)) == ("blackjack", chips(net), "5 6")


@pytest.mark.parametrize("peek", [True, False])
def test_two_naturals_push(peek):
    assert outcomes(casino("A Q J A", peek=peek)) == "push"


def test_21_stands_by_itself():
    assert outcomes(casino("5 9 6 9  K").hit()) == "win"


def test_21_after_a_split_is_not_a_natural():
    game = casino("A 7 A K  J Q").split()
    assert (outcomes(game), game.net) == ("win win", chips(20))


def test_the_first_split_hand_is_finished_before_the_next_gets_a_card():
    game = casino("8 9 8 9  2 K 3").split()
    assert ranks(*game.hands) == "8 2 | 8"
    assert ranks(*game.double().hands) == "8 2 K | 8 3"


def test_a_resplit_hand_is_played_next_and_the_limit_holds():
    game = casino("K 9 Q 9  J T", split_hands=3).split().split()
    assert ranks(*game.hands) == "K T | J | Q"
    assert game.objection(Move.SPLIT) == "This table splits to 3 hands at most."


def test_split_aces_get_one_card_unless_they_may_resplit():
    assert ranks(*casino("A 9 A 9  A 5").split().hands) == "A A | A 5"
    assert casino("A 9 A 9  A 5", resplit_aces=True).split().legal_moves == ("stand", "split")
    assert casino("A 9 A 9  A 5", resplit_aces=True, bankroll=20).split().phase == "over"


def test_the_dealer_does_not_draw_against_busts_alone():
    game = casino("8 5 8 6  K K K K").split().hit().hit()
    assert (ranks(game.dealer), game.net) == ("5 6", chips(-20))


@pytest.mark.parametrize(
    ("double", "cards", "allowed"),
    [
        ("9-11", "4 6 5 9", True),
        ("10-11", "4 6 5 9", False),
        ("9-11", "A 6 9 9", False),
        ("any", "A 6 9 9", True),
    ],
)
def test_doubling_limits_are_hard_totals(double, cards, allowed):
    assert ("double" in casino(cards, double=double).legal_moves) is allowed


def test_a_move_that_cannot_be_funded_is_refused():
    game = casino("5 A 5 9", bankroll=14)
    assert game.legal_moves == ("hit", "stand", "surrender")
    with pytest.raises(IllegalMove, match="Not enough chips to double"):
        game.double()


def test_surrender_returns_exactly_half_and_only_as_the_first_move():
    assert casino("K K 6 9", bet=7).surrender().net == chips("-3.5")
    assert "surrender" not in casino("K K 2 9  2").hit().legal_moves
    assert "surrender" not in casino("8 K 8 9  7").split().legal_moves


def test_insurance_is_paid_once_however_many_hands_there_are():
    game = casino("9 A 9 K  9 8", peek=False).insure().split().stand().stand()
    assert game.net == chips(-20 + 10)


def test_lost_insurance_costs_half_the_bet():
    assert casino("K A K 7", bet=5).insure().stand().net == chips("2.5")


@pytest.mark.parametrize("hole", ["K", "5"])
def test_even_money_pays_the_same_either_way(hole):
    assert casino(f"A A K {hole}").insure().net == chips(10)


def test_a_peeked_natural_ends_the_round():
    assert casino("5 K 6 A").legal_moves == ("deal",)
    assert casino("5 A 6 K").decline().net == chips(-10)


def test_without_a_peek_a_natural_takes_every_stake():
    assert casino("5 K 6 A  K", peek=False).double().net == chips(-20)
    surrendered = casino("K K 6 A", peek=False).surrender()
    assert (outcomes(surrendered), surrendered.net) == ("lose", chips(-10))


@pytest.mark.parametrize(("bet", "cause"), [(4, "minimum"), (501, "maximum"), ("7.5", "whole"), (101, "only 100")])
def test_a_bad_bet_names_its_cause(bet, cause):
    with pytest.raises(InvalidAmount, match=cause):
        Game(CASINO, bankroll=chips(100)).deal(chips(bet))


@pytest.mark.parametrize(("decks", "penetration", "cut"), [(6, 75, 234), (1, 85, 26), (2, 85, 78), (3, 51, 80)])
def test_the_cut_card(decks, penetration, cut):
    rules = Rules(decks=decks, penetration=penetration)
    order = Deck.of(decks).order
    assert cut_card(rules) == cut
    assert [Game(rules, Deck(order, dealt)).needs_shuffle for dealt in (cut - 1, cut)] == [False, True]


def test_a_shoe_of_low_cards_is_retired_before_the_cut_card():
    high_first = Deck().stack("K K K K Q Q Q Q J J J J T T T T 9 9 9 9").order
    assert [Game(Rules(decks=1), Deck(high_first, dealt)).needs_shuffle for dealt in (19, 20)] == [
        False,
        True,
    ]


@pytest.mark.parametrize("das", [True, False])
def test_a_split_hand_doubles_only_where_the_table_allows_it(das):
    assert ("double" in casino("8 6 8 9  3", das=das).split().legal_moves) is das


@pytest.mark.parametrize(("bankroll", "phase"), [(15, "insurance"), ("14.9", "player")])
def test_insurance_needs_exactly_half_the_bet(bankroll, phase):
    assert casino("K A 9 5", bankroll=bankroll).phase == phase
