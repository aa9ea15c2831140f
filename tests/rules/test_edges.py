"""Boundaries, known answers and refusals that ordinary play seldom reaches."""

from dataclasses import replace
from fractions import Fraction

import pytest

from tests.games import casino, hand, outcomes, ranks, stacked
from webapp.rules import (
    CASINO,
    FIRST_TO_21,
    Chips,
    Deck,
    EmptyDeck,
    Game,
    Hand,
    InvalidAmount,
    InvalidCard,
    InvalidRules,
    Move,
    Rules,
    chips,
    events,
)
from webapp.rules.deck import cards_dealt, full_counts, order_of
from webapp.rules.events import Place
from webapp.rules.moves import hand_moves
from webapp.rules.notation import read_cards, write_cards
from webapp.rules.shuffle import commitment
from webapp.rules.sight import see


@pytest.mark.parametrize(
    ("decks", "seed", "phrase", "top"),
    [
        (1, "seed", "", "KH TC 8C 6H 5D 8D QD 2S"),
        (1, "seed", "lucky", "8C QC 7H 2S 7S 2C 4D AD"),
        pytest.param(8, "821811", "", "KD 9C TD QD KD QH 5C 6S", id="a word that would be unfair is skipped"),
    ],
)
def test_the_shuffle_never_changes(decks, seed, phrase, top):
    assert write_cards(order_of(decks, seed, phrase)[:8]) == top


def test_a_commitment_is_the_sha_256_of_the_seed():
    assert commitment("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_a_bare_rank_leaves_the_last_copy_of_a_named_card():
    deck = Deck.of(2).stack("A A A A A AS")
    assert write_cards(cards_dealt(replace(deck, dealt=6))) == "AS AH AD AC AH AS"


def test_stacking_does_not_bring_back_a_dealt_card():
    _, deck = Deck().deal()
    assert (len(deck.stack("A")), deck.stack("A").deal()[0].code) == (51, "AH")


def test_each_suit_starts_at_its_ace():
    assert [card.suit for card in hand("KS AH AD AC").cards] == ["Spades", "Hearts", "Diamonds", "Clubs"]


def test_an_unknown_card_is_named_wherever_it_stands():
    with pytest.raises(InvalidCard, match="“X”"):
        read_cards("A K X Q")


@pytest.mark.parametrize(
    ("amount", "text", "code"), [(0, "0", "chips(0)"), (10, "10", "chips(10)"), ("7.5", "7.5", "chips('7.5')")]
)
def test_chips_are_written_as_they_are_made(amount, text, code):
    assert (str(chips(amount)), repr(chips(amount))) == (text, code)


@pytest.mark.parametrize(
    ("attempt", "error", "cause"),
    [
        (lambda: Deck([0, 1]), InvalidCard, "0 to 51"),
        (lambda: Deck(bytes([52])), InvalidCard, "0 to 51"),
        (lambda: Deck(dealt=53), EmptyDeck, "53"),
        (lambda: Deck.of(9), InvalidRules, "1 to 8"),
        (lambda: Deck.of(True), InvalidRules, "1 to 8"),
        (lambda: Hand(5), InvalidCard, "sequence of cards"),
        (lambda: Chips(1.5), InvalidAmount, "whole tenths"),
        (lambda: chips(0.5), InvalidAmount, "exact"),
        (lambda: chips(1) * Fraction(1, 3), InvalidAmount, "tenths"),
        (lambda: Game(CASINO).deal(), InvalidAmount, "needs a bet"),
        (lambda: casino("K 9 2 9").play("hit", chips(10)), InvalidAmount, "takes a bet"),
        (lambda: Rules(penetration=49), InvalidRules, "50 to 95"),
        (lambda: Rules(soft17="draw"), InvalidRules, "'stand' or 'hit'"),
        (lambda: Rules(naturals=False), InvalidRules, "peeks"),
        (lambda: Rules(on_21="ask"), InvalidRules, "stands on 21"),
    ],
)
def test_a_refusal_names_its_cause(attempt, error, cause):
    with pytest.raises(error, match=cause):
        attempt()


@pytest.mark.parametrize("bet", [5, 500])
def test_the_limits_themselves_can_be_bet_with_the_last_chips(bet):
    won = casino("K 9 Q 9", bet=bet, bankroll=bet).stand()
    assert won.hands[0].stake == won.net == chips(bet)


def test_a_player_below_the_minimum_is_told_what_it_is():
    assert "minimum bet of 5" in Game(CASINO, bankroll=chips("4.9")).objection(Move.DEAL)


def test_22_is_a_bust_on_either_side():
    bust = casino("K 6 2 K  K").hit()
    assert (bust.hands[0].is_bust, outcomes(bust), ranks(bust.dealer)) == (True, "lose", "6 K")
    assert outcomes(casino("K 6 2 K  6").stand()) == "win"


def test_first_to_21_is_won_before_the_dealer_draws():
    game = stacked(FIRST_TO_21, "9 2 4 3  8").deal().hit()
    assert (outcomes(game), ranks(game.dealer)) == ("win", "2 3")


def test_an_unsplit_hand_doubles_at_a_table_without_double_after_split():
    assert "double" in casino("6 6 5 9", das=False).legal_moves


def test_a_table_splits_if_it_allows_two_hands():
    assert "split" in casino("8 6 8 9", split_hands=2).legal_moves
    assert "at this table" in casino("8 6 8 9", split_hands=1).objection(Move.SPLIT)


def test_a_hand_is_taken_to_be_unsplit():
    assert "surrender" in hand_moves(CASINO, hand("K 6"), up=10)


@pytest.mark.parametrize(("last", "needs_shuffle"), [("7", False), ("8", True)])
def test_a_shoe_is_kept_while_it_holds_the_146_points_that_a_round_can_use(last, needs_shuffle):
    deck = Deck().stack(f"K K K K Q Q Q Q J J J J T T T T 9 9 9 {last}")
    assert Game(Rules(decks=1), replace(deck, dealt=20)).needs_shuffle is needs_shuffle


def test_a_deal_and_an_insurance_tell_their_move_and_their_stake():
    game, seat = casino("K A 9 5"), Place(0, 0)
    assert game.events[:2] == (events.Moved(seat, Move.DEAL), events.StakePlaced(seat, chips(10)))
    assert game.insure().events == (events.Moved(seat, Move.INSURE), events.InsurancePlaced(chips(5)), events.Peeked())


def test_before_the_first_shuffle_the_player_sees_a_full_shoe():
    sight = see(Game(CASINO))
    assert (sight.unseen, sight.in_shoe, sight.discards, sight.last_move) == (full_counts(CASINO), 312, 0, None)


def test_cards_reach_the_tray_at_the_next_deal():
    over = casino("K 9 Q 9  K 9 2 9  3").stand()
    sights = see(over), see(over.deal(chips(10)).hit())
    assert [(sight.discards, sight.in_shoe) for sight in sights] == [(0, 308), (4, 303)]


def test_the_player_sees_the_chips_and_the_hand_in_play():
    game = casino("9 A 9 6  K 8").insure().split().stand()
    sight = see(game)
    assert (sight.bankroll, sight.bet, sight.insurance) == (chips(975), chips(10), chips(5))
    assert (ranks(sight.hand), see(game.stand()).net) == ("9 8", chips(5))


def test_the_player_sees_why_a_move_is_barred_only_while_a_hand_is_in_play():
    game = casino("K 9 Q 9", double="10-11")
    assert see(game).objections == ((Move.DOUBLE, game.objection(Move.DOUBLE)),)
    assert see(casino("K 9 6 9")).objections == (), "nobody wonders why two unlike cards cannot be split"
    assert see(game.stand()).objections == ()


def test_a_table_at_rest_forgets_only_the_last_move():
    sight = see(casino("K 9 2 9  3").hit())
    assert (sight.last_move, sight.at_rest().last_move) == (Move.HIT, None)
    assert (sight.at_rest().events, sight.at_rest().hands) == ((), sight.hands)


@pytest.mark.parametrize(
    ("cards", "pays", "even_money"), [("A A K 5", "3:2", True), ("A A K 5", "6:5", False), ("K A K 5", "3:2", False)]
)
def test_even_money_needs_a_natural_that_pays_3_to_2(cards, pays, even_money):
    assert see(casino(cards, pays=pays)).is_even_money is even_money


def test_an_insured_21_after_a_split_is_not_even_money():
    assert not see(casino("A A A 5  K K").insure().split()).is_even_money
