from itertools import permutations
from random import Random

import pytest

from tests.games import wager
from webapp.odds.side_bets import side_edge
from webapp.rules import Deck, Game, Rules, chips
from webapp.rules.engine import deal
from webapp.rules.side_bets import SideBet


@pytest.mark.parametrize("seed", range(3))
def test_an_edge_is_what_the_engine_pays_over_every_deal_of_a_small_shoe(seed):
    # Aces, twos, threes, queens and kings in three suits, three times over, so that every combination can occur.
    shoe = Random(seed).sample([13 * suit + rank for suit in range(3) for rank in (0, 1, 2, 11, 12)] * 3, 8) + [0] * 3
    rules, bets = Rules(peek=False, hole_card=False), wager(5, pairs=1, poker=1)
    deals = [Game(rules, Deck(bytes([*cards, 8])), chips(100)) for cards in permutations(shoe, 3)]
    results = [each for game in deals for each in deal(game, bets, None, None).side_results]
    for bet in SideBet:
        paid = sum(each.net.tenths for each in results if each.bet is bet) / 10
        assert side_edge(bet, bytes(shoe)) == pytest.approx(-paid / len(deals), abs=1e-12)


def test_known_edges_for_eight_decks():
    edges = [100 * side_edge(bet, Deck.of(8).order) for bet in SideBet]
    assert edges == pytest.approx([4.096386, 3.703913], abs=1e-6)
