from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import any_rules, casino, hand, random_play, wager
from webapp.rules import CASINO, Deck, EmptyDeck, Game, Move, chips, events
from webapp.rules.deck import cards_dealt
from webapp.rules.engine import advance
from webapp.rules.events import DEALER, Place


def test_a_split_tells_each_step_in_order():
    king, nine, hole, draw = hand("KS 9S TS 5S").cards
    first, second = Place(0, 0), Place(0, 1)
    assert casino("AS 6S AH TS  KS 9S 5S").split().events == (
        events.Moved(first, Move.SPLIT),
        events.HandSplit(first),
        events.StakePlaced(second, chips(10)),
        events.CardDealt(first, king),
        events.CardDealt(second, nine),
        events.HoleTurned(hole),
        events.CardDealt(DEALER, draw),
        events.HandPaid(first, "push", chips(0)),
        events.HandPaid(second, "lose", chips(-10)),
    )


@settings(max_examples=40)
@given(any_rules, st.integers().map(Random))
def test_the_events_alone_give_the_cards_and_the_chips_and_hide_the_hole_card(rules, random):
    for before, move, game in random_play(rules, random):
        if move is Move.DEAL:
            staked = chips(0)
        shown = [each.card for each in game.events if isinstance(each, events.CardDealt)]
        drawn = cards_dealt(game.deck, before.deck.dealt)
        assert [card or real for card, real in zip(shown, drawn, strict=True)] == list(drawn)
        assert shown.count(None) == (move is Move.DEAL)
        assert (events.HoleTurned(game.dealer.cards[1]) in game.events) == (game.phase == "over")

        placed = sum((each.amount for each in game.events if hasattr(each, "amount")), chips(0))
        paid = sum((each.net for each in game.events if hasattr(each, "net")), chips(0))
        staked += placed
        assert game.bankroll == before.bankroll - placed + (staked + paid if game.phase == "over" else chips(0))


@pytest.mark.parametrize("deck", [None, Deck(Deck.of(6).order, 240)])
def test_the_engine_itself_never_shuffles(deck):
    with pytest.raises(EmptyDeck, match="newly shuffled"):
        advance(Game(CASINO, deck), Move.DEAL, wager(10))
