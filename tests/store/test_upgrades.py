"""Every kind of record that a release wrote still means what it did.

Each line of `fixtures/records.jsonl` has a record as a release wrote it, and the same record in a later format.
"""

import json
from dataclasses import replace

import pytest

from tests.store.releases import FIXTURES
from tests.store.shapes import FORMATS
from webapp.features.drills import text
from webapp.rules import Move, chips

SAMPLES = [json.loads(line) for line in (FIXTURES / "records.jsonl").read_text(encoding="utf-8").splitlines()]


def read(kind, record):
    return FORMATS[kind].decode(json.dumps(record).encode())


def first(kind, number, having):
    """A copy of the first released record of this kind and format whose field `having` is not empty."""
    records = (each["released"] for each in SAMPLES if each["kind"] == kind)
    return json.loads(json.dumps(next(each for each in records if each["format"] == number and each[having])))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: f"{sample['kind']} {sample['released']['format']} ")
def test_a_released_record_is_read_whole(sample):
    kind = sample["kind"]
    released, later = read(kind, sample["released"]), read(kind, sample["later"])
    # A game's equality leaves out its events, which its stored form includes.
    assert (released, FORMATS[kind].codec.dump(released)) == (later, FORMATS[kind].codec.dump(later))


@pytest.mark.parametrize(
    ("correct", "cost", "move", "counted"),
    [
        (True, 0.01, "stand", Move.STAND),
        (False, 0.01, "stand", None),
        (True, 0, "stand", None),
        (True, 0.01, "hit", None),
    ],
)
def test_a_decision_of_format_1_that_was_accepted_as_an_index_play_stays_one(correct, cost, move, counted):
    played = first("round", 1, "decisions")
    played["decisions"][0] |= {"basic": "hit", "move": move, "correct": correct, "cost": cost}
    assert read("round", played).decisions[0].counted is counted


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
    drills = first("drills", 1, "sitting")
    answer = {
        "subject": subject,
        "topic": topic,
        "given": "0",
        "right": right,
        "correct": False,
        "cost": 0,
        "seconds": 1,
    }
    drills["sitting"]["answers"] = [answer]
    (answer,) = read("drills", drills).sitting.answers
    assert (text.subject(answer.subject), text.shown_answer(answer.right, answer.subject.kind)) == (subject, right)


def test_a_ramp_keeps_all_that_it_was_made_with_and_an_older_one_judged_decks_exactly():
    player = read("player", first("player", 2, "plan"))
    made_with = {"min_bet": chips(15), "max_bet": chips(2000), "spread": 8, "risk": 2.5, "sit_out": False, "pace": 60}
    made_with |= {"hours": 7.5}
    old = player.plan
    assert (old.game.estimate, {getattr(old, name) for name in made_with}) == ("exact", {None})
    new = old._replace(game=old.game._replace(estimate="half"), **made_with)
    assert FORMATS["player"].decode(FORMATS["player"].encode(replace(player, plan=new))).plan == new


def test_a_phrase_that_looks_like_an_old_key_is_left_alone():
    phrase = '"bet_tenths": _tenths'
    assert read("round", first("round", 2, "cards") | {"phrase": phrase}).phrase == phrase
