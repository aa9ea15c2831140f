"""Several boxes, other players, side bets and the rules of European casinos. Cards are in the order dealt."""

from dataclasses import replace
from functools import partial

import pytest

from tests.games import EUROPE, casino, hand, outcomes, ranks, stacked, wager
from webapp.coach.other_players import by_the_chart
from webapp.rules import CASINO, CLASSIC, Deck, Game, IllegalMove, InvalidAmount, InvalidRules, Move, Rules, chips
from webapp.rules.engine import advance
from webapp.rules.seating import Seating
from webapp.rules.side_bets import SideBet, combination_of
from webapp.rules.state import needs_shuffle_for


def table(cards, bets, moves="", rules=CASINO, others=0, bankroll=1000):
    game = replace(stacked(rules, cards, bankroll), seating=Seating(others))
    for move in map(Move, ["deal", *moves.split()]):
        game = advance(game, move, bets if move is Move.DEAL else None, partial(by_the_chart, rules))
    return game


def test_each_box_is_a_game_of_its_own():
    game = table("9 A T  T  9 Q 6  8   2 K J", wager(10, 20, 30), "split double stand surrender")
    assert ranks(*game.hands, game.dealer) == "9 2 K | 9 J | A Q | T 6 | T 8"
    assert (outcomes(game), game.net) == ("win win blackjack surrender", chips(20 + 10 + 30 - 15))


def test_a_program_deals_to_several_boxes_and_may_leave_one_empty():
    game = stacked(CASINO, "K 9  7  Q 8  K").deal([chips(10), 0, chips(25)])
    assert ([each.stake for each in game.hands], game.bet) == ([chips(10), chips(25)], chips(35))
    assert (game.stand().active, outcomes(game.stand().stand())) == (1, "win push")
    assert stacked(CLASSIC, "K 9 Q 9").deal(0).bet == chips(0)


@pytest.mark.parametrize(
    ("bets", "others", "cause"),
    [
        (wager(0, 0), 0, "minimum bet"),
        (wager(10, 501), 0, "maximum bet"),
        (wager(5, 5, 5, 5), 0, "3 boxes at most"),
        (wager(5, 5), 6, "7 seats"),
        (wager(5, pairs=101), 0, "side bet is 1 to 100"),
        (wager(45, 50, poker=3), 0, "come to 101"),
    ],
)
def test_bets_that_the_table_cannot_take(bets, others, cause):
    with pytest.raises(InvalidAmount, match=cause):
        table("", bets, others=others, bankroll=100)


def test_one_insurance_covers_every_box_if_it_can_be_afforded():
    insured = table("9 A  A  9 K  Q", wager(10, 15), "insure")
    assert (insured.insurance, outcomes(insured), insured.net) == (chips("12.5"), "lose push", chips(15))
    assert table("9 A  A  9 K  5", wager(10, 15), bankroll=37).phase == "player"


def test_the_others_sit_on_both_sides_play_the_chart_and_have_no_chips():
    game = table("8 6 T J  6  8 5 6 9  K   K Q  9  K  4", wager(10), "hit", others=3)
    assert ranks(*game.others) == "8 K | 8 Q | 6 5 9 | J 9"
    assert ranks(*game.hands) == "T 6 K"
    assert (game.others_moves[:4], game.bankroll) == (("split", "stand", "stand", "double"), chips(990))


def test_the_dealer_draws_only_while_some_seat_waits():
    assert ranks(table("K T  7  Q 6  9   K 3", wager(10), "hit", others=1).dealer) == "7 9 3"
    assert ranks(table("A T  7  Q 6  9   K 3", wager(10), "hit", others=1).dealer) == "7 9"


def test_side_bets_are_paid_at_the_deal_on_each_box():
    game = table("7H 5S  7D  7H 6S  K", wager(10, 10, pairs=2, poker=1))
    assert game.bankroll == chips(1000 - 20 + 50 + 30 - 2 + 10)
    assert advance(advance(game, Move.STAND), Move.STAND).net == chips(88 - 20)


@pytest.mark.parametrize(
    ("cards", "pairs", "poker"),
    [
        ("QS QS QS", "same-suit", "suited-trips"),
        ("4H 4D 4C", "same-colour", "trips"),
        ("4S 4C 5C", "same-colour", None),
        ("4S 4D 9S", "mixed", None),
        ("JC JC 2C", "same-suit", "flush"),
        ("AD QD KD", None, "straight-flush"),
        ("3S AD 2D", None, "straight"),
        ("KS AD 2D", None, None),
        ("TS KS QH", None, None),
    ],
)
def test_combinations(cards, pairs, poker):
    assert [combination_of(bet, *hand(cards).cards) for bet in SideBet] == [pairs, poker]


def test_without_a_hole_card_the_dealer_takes_a_second_card_last_and_always():
    busted = table("T 9 6  K 4 5", wager(10), "hit", EUROPE)
    assert ranks(*busted.hands, busted.dealer) == "T 6 K | 9 4"
    assert table("7 K 4  K A", wager(10), "double", EUROPE).net == chips(-20)


def test_original_bets_only_takes_one_bet_from_each_box_busted_or_not():
    game = table("8 6  K  8 5   7 K  2 9  4  A", wager(10, 25), "split hit double double", replace(EUROPE, obo=True))
    assert ranks(*game.hands, game.dealer) == "8 7 K | 8 2 9 | 6 5 4 | K A"
    assert (outcomes(game), game.net, game.bankroll) == ("lose lose lose", chips(-35), chips(965))


@pytest.mark.parametrize(("when", "net"), [("late", -10), ("early-10", -5), ("early", -5)])
def test_only_an_early_surrender_escapes_a_natural(when, net):
    assert casino("T K 5 A", peek=False, surrender_when=when).surrender().net == chips(net)


def test_early_surrender_against_tens_has_none_against_an_ace():
    with pytest.raises(IllegalMove, match="no surrender against an ace"):
        casino("T A 6 5", peek=False, surrender_when="early-10").decline().surrender()


def test_a_dealer_may_peek_under_aces_only():
    assert casino("9 K 9 A", peek_ten=False).phase == "player"
    assert casino("9 A 9 K", peek_ten=False).decline().phase == "over"


def test_split_aces_may_hit_and_still_not_double():
    assert casino("A 6 A K  5", hit_split_aces=True).split().legal_moves == ("hit", "stand")


@pytest.mark.parametrize("rules", [{"hole_card": False}, {"surrender_when": "early"}, {"surrender_when": "early-10"}])
def test_a_contradiction_names_both_fields(rules):
    with pytest.raises(InvalidRules, match=rf"\({next(iter(rules))}\).*\(peek\)"):
        Rules(**rules)


def test_more_seats_retire_a_shoe_sooner():
    game = Game(Rules(decks=1), Deck(Deck().order, 14))
    assert [needs_shuffle_for(game, wager(*[5] * boxes)) for boxes in (1, 2, 3)] == [False, False, True]


def test_a_split_is_refused_once_the_shoe_might_not_finish_another_hand():
    one_deck, cards = Rules(decks=1), "T T T T J 9 9  7  J J J Q Q 9 9  8   Q Q 2 3  K"
    game = table(cards, wager(10, 10, 10), "split split stand stand stand split", one_deck, others=4)
    assert (game.most_hands, len(game.hands) + len(game.others), game.hands[game.active].is_pair) == (10, 10, True)
    with pytest.raises(IllegalMove, match="too few cards left"):
        advance(game, Move.SPLIT)
