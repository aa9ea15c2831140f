from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import any_rules, casino_rules, random_play
from webapp.rules import Deck, Game, IllegalMove, Move, chips
from webapp.rules.cards import POINTS
from webapp.rules.deck import cards_dealt
from webapp.rules.sight import see

randoms = st.integers().map(Random)
quick = settings(max_examples=60)


@quick
@given(any_rules, randoms, st.sampled_from([30, 1000]))
def test_chips_and_cards_are_conserved(rules, random, bankroll):
    for before, move, game in random_play(rules, random, bankroll):
        if move is Move.DEAL:
            opening, first = before.bankroll, before.deck.dealt
        on_table = [card for hand in (*game.hands, game.dealer) for card in hand.cards]
        assert Counter(on_table) == Counter(cards_dealt(game.deck, first))
        assert game.bankroll >= chips(0)
        if game.phase == "over":
            assert game.bankroll == opening + game.net
        else:
            assert sum((hand.stake for hand in game.hands), game.bankroll + game.insurance) == opening


@quick
@given(any_rules, randoms, st.sampled_from([30, 1000]))
def test_legal_moves_are_exactly_the_moves_accepted(rules, random, bankroll):
    for _, _, game in random_play(rules, random, bankroll):
        for move in Move:
            bet = chips(5) if move is Move.DEAL and rules.betting else None
            if move in game.legal_moves:
                assert game.play(move, bet) != game
            else:
                with pytest.raises(IllegalMove):
                    game.play(move, bet)


@quick
@given(casino_rules, randoms)
def test_the_shoe_never_runs_out_even_with_its_low_cards_last(rules, random):
    order = sorted(Deck.of(rules.decks).order, key=lambda card: random.gauss(-POINTS[card], 1))
    game = Game(rules, Deck(bytes(order)), chips(100_000))
    while not game.needs_shuffle:
        move = next(move for move in ("split", "hit", "decline", "stand", "deal") if move in game.legal_moves)
        game = game.play(move, chips(5) if move == "deal" else None)
    assert game.phase == "over"


@quick
@given(any_rules, randoms)
def test_the_player_sees_a_full_shoe_less_the_cards_shown(rules, random):
    for _, _, game in random_play(rules, random):
        shown = Counter(card.points for card in cards_dealt(game.deck))
        if game.phase.is_open:
            shown[game.dealer.cards[1].points] -= 1
        full = Counter(POINTS * rules.decks)
        assert see(game).unseen == tuple(full[points] - shown[points] for points in range(1, 11))
