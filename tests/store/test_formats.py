import hashlib
import json
import sqlite3
from contextlib import closing
from itertools import islice
from random import Random
from unittest.mock import patch

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import any_tables, random_wager
from tests.simulation import changes
from tests.store.releases import FIXTURES
from tests.visitor import on_both_databases
from webapp.coach.rounds import Round, replay
from webapp.features.drills import text
from webapp.rules import CASINO, chips
from webapp.rules.sight import see
from webapp.store import formats
from webapp.store.formats import shapes
from webapp.store.mapping import load
from webapp.store.mapping.history import dump_round, load_round
from webapp.store.mapping.plans import dump_plan, load_plan
from webapp.store.mapping.players import dump_player, load_player

SHAPES = json.loads((FIXTURES / "shapes.json").read_text(encoding="utf-8"))
"""A digest of each format's fields, nested ones too."""


def digest_of(shape):
    def fields(kind):
        if isinstance(kind, msgspec.inspect.StructType):
            return {field.encode_name: fields(field.type) for field in kind.fields}
        if isinstance(kind, tuple):
            return [fields(each) for each in kind]
        inner = [getattr(kind, name, None) for name in ("item_type", "item_types", "value_type", "types")]
        return [type(kind).__name__, getattr(kind, "values", None), *(fields(each) for each in inner if each)]

    return hashlib.sha256(json.dumps(fields(msgspec.inspect.type_info(shape))).encode()).hexdigest()[:12]


@settings(max_examples=24)
@given(any_tables, st.integers().map(Random), st.sampled_from([40, 1000]))
def test_every_state_and_round_survives_storage_and_replays_as_it_was_seen(table, random, bankroll):
    rules, seating = table
    seen = []
    for player, records in islice(changes("casino", rules, random, 0.7, bankroll, seating, random_wager), 40):
        game, loaded = (
            player.tables["casino"].game,
            load(formats.encode(dump_player(player)), shapes.Player, load_player),
        )
        assert (loaded, loaded.tables["casino"].game.events) == (player, game.events)
        seen.append(on_the_felt(see(game)))
        for played in [record for record in records if isinstance(record, Round)]:
            assert load(formats.encode(dump_round(played)), shapes.Round, load_round) == played
            with patch("webapp.odds.strategy._advice", side_effect=AssertionError("a replay asked the chart")):
                assert [on_the_felt(sight) for sight in replay(played)] == seen
            seen = []


def on_the_felt(sight):
    """A replay knows its own round, and not the rest of the shoe."""
    decision = (sight.active, sight.legal_moves, sight.room, sight.events) if sight.phase.is_open else None
    return sight.hands, sight.others, sight.dealer, sight.bankroll, sight.insurance, sight.side_results, decision


def test_the_session_does_not_grow_with_play():
    players = (player for player, _ in islice(changes("casino", CASINO, Random(1)), 1000))
    sizes = [len(formats.encode(dump_player(player))) for player in players]
    assert min(sizes[-100:]) < min(sizes[:100]) + 50


@pytest.mark.parametrize("shape", shapes.Versioned.__subclasses__(), ids=lambda shape: shape.__name__)
def test_a_shape_changes_only_with_its_format_and_a_step_to_it(shape):
    written = next(field.default for field in msgspec.structs.fields(shape) if field.name == "format")
    assert written == formats.current_format(shape)
    assert SHAPES.get(f"{shape.__name__} {written}") == digest_of(shape), "raise its format, and add the new digest"


@pytest.mark.parametrize(
    ("subject", "topic", "right"),
    [
        ("hard 16 against a 10", "hard 16 v T", "surrender"),
        ("a pair of 10s against a 6 at −2", "hi-lo: pair T v 6, stand or split", "stand"),
        ("insurance against an ace at +3", "zen: insurance, decline or insure", "insure"),
        ("a run of 24 cards", "", "+4"),
        ("−7 with 2.5 decks left", "", "−2.8"),
        ("0 with 1 deck left", "", "0"),
    ],
)
def test_an_answer_of_format_1_reads_as_it_did(subject, topic, right):
    with closing(sqlite3.connect(f"{(FIXTURES / '1.0.0.db').as_uri()}?immutable=1", uri=True)) as released:
        record = json.loads(released.execute("SELECT data FROM players").fetchone()[0])
    record["sitting"]["answers"][0] |= {"subject": subject, "topic": topic, "right": right}
    answer = load(json.dumps(record).encode(), shapes.Player, load_player).sitting.answers[0]
    assert (text.subject(answer.subject), text.shown_answer(answer.right, answer.subject.kind)) == (subject, right)


def test_a_ramp_keeps_all_that_it_was_made_with_and_an_older_one_judged_decks_exactly():
    with closing(sqlite3.connect(f"{(FIXTURES / '1.1.0.db').as_uri()}?immutable=1", uri=True)) as released:
        old = load(released.execute("SELECT data FROM players").fetchone()[0], shapes.Player, load_player).plan
    made_with = {"min_bet": chips(15), "max_bet": chips(2000), "spread": 8, "risk": 2.5, "sit_out": False, "pace": 60}
    made_with |= {"hours": 7.5}
    assert (old.game.estimate, {getattr(old, name) for name in made_with}) == ("exact", {None})
    new = old._replace(game=old.game._replace(estimate="half"), **made_with)
    assert load_plan(msgspec.json.decode(formats.encode(dump_plan(new)), type=shapes.BetPlan)) == new


@on_both_databases
def test_a_record_that_lacks_a_table_and_a_form_gets_them_once(sit):
    visitor = sit("classic", "K K Q 9").play("deal")
    record = json.loads(visitor.sql("SELECT data FROM players")[0].data)
    del record["seats"]["casino"], record["tokens"]["casino"]
    visitor.sql("UPDATE players SET data = :data", data=json.dumps(record).encode())
    promised = visitor.open("/play/casino").data("commitment")
    assert (visitor.play("deal").bankroll, visitor.data("commitment")) == (990, promised)
    assert visitor.open("/play/classic").data("phase") == "player"
