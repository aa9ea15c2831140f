from dataclasses import replace

from tests.simulation import NOW
from webapp.player.play import play
from webapp.player.state import newcomer
from webapp.rules import Deck, Move, chips


def test_a_shoe_found_too_thin_at_a_deal_is_revealed_and_the_committed_seed_comes_next():
    player, _ = play(newcomer(chips(100)), "casino", Move.DEAL, chips(10), "A 9 K 9", NOW)
    state = player.tables["casino"]
    spent = replace(state, game=replace(state.game, deck=Deck(state.game.deck.order, 300)))
    player, (revealed, *_) = play(player.with_table("casino", spent), "casino", Move.DEAL, chips(10), "", NOW)
    assert revealed.seed == state.shoe.seed
    assert player.tables["casino"].game.deck.order == Deck.of(6).shuffle(state.next_seed).order
