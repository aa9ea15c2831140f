from collections import defaultdict
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import any_tables, casino, hand, table_play, wager
from webapp.rules import CASINO, Deck, EmptyDeck, Game, Move, chips, events
from webapp.rules.engine import advance
from webapp.rules.events import DEALER, Place
from webapp.rules.tables import hidden_cards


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
@given(any_tables, st.integers().map(Random))
def test_the_events_alone_give_the_cards_and_the_chips_and_hide_the_hole_card(table, random):
    bankroll = chips(1000)
    for _, move, game in table_play(*table, random):
        if move is Move.DEAL:
            seats, staked = defaultdict(lambda: [[]]), chips(0)
        for event in game.events:
            match event:
                case events.CardDealt((seat, index), card):
                    seats[seat][index].append(card)
                case events.HandSplit((seat, index)):
                    seats[seat].insert(index + 1, [seats[seat][index].pop()])
                case events.HoleTurned(card):
                    seats[DEALER.seat][0][1] = card
                case events.StakePlaced(_, amount) | events.InsurancePlaced(amount):
                    bankroll, staked = bankroll - amount, staked + amount
                case events.HandPaid(net=net) | events.InsurancePaid(net) | events.SideBetPaid(net=net):
                    bankroll += net
        if game.phase == "over":
            bankroll += staked
        is_hidden = game.phase.is_open and hidden_cards(game.rules)
        dealer = [game.dealer.cards[0], None] if is_hidden else list(game.dealer.cards)
        hands = [list(each.cards) for each in sorted((*game.hands, *game.others), key=lambda each: each.seat)]
        assert [cards for seat in sorted(seats) for cards in seats[seat]] == [dealer, *hands]
        assert bankroll == game.bankroll


@pytest.mark.parametrize("deck", [None, Deck(Deck.of(6).order, 240)])
def test_the_engine_itself_never_shuffles(deck):
    with pytest.raises(EmptyDeck, match="newly shuffled"):
        advance(Game(CASINO, deck), Move.DEAL, wager(10))
