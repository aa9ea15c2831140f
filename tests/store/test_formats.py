from itertools import islice
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import any_rules
from tests.simulation import changes
from webapp.rules import CASINO
from webapp.store import formats
from webapp.store.mapping import load
from webapp.store.mapping.history import dump_round, load_round
from webapp.store.mapping.players import dump_player, load_player
from webapp.training.rounds import Round, replay


@settings(max_examples=30)
@given(any_rules, st.integers().map(Random), st.sampled_from([40, 1000]))
def test_every_state_and_round_survives_serialisation(rules, random, bankroll):
    for player, records in islice(changes("casino", rules, random, slips=0.7, bankroll=bankroll), 60):
        assert load(formats.encode(dump_player(player)), formats.Player, load_player) == player
        for played in [record for record in records if isinstance(record, Round)]:
            assert load(formats.encode(dump_round(played)), formats.Round, load_round) == played
            posed = [(sight.hand.cards, set(sight.legal_moves)) for sight in list(replay(played))[:-1]]
            assert posed == [(each.hand.cards, set(each.values)) for each in played.decisions]


def test_the_session_does_not_grow_with_play():
    players = (player for player, _ in islice(changes("casino", CASINO, Random(1)), 1000))
    sizes = [len(formats.encode(dump_player(player))) for player in players]
    assert min(sizes[-100:]) < min(sizes[:100]) + 50
