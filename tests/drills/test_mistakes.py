"""A mistake made anywhere comes back as the same decision, and the same wrong move never clears it."""

import json
from random import Random
from typing import NamedTuple

import pytest

from tests.daily.helpers import DAY, Clock, answers
from tests.exam.pages import stored
from tests.visitor import on_both_databases
from webapp.features.drills.model.sittings import LENGTHS, Drill
from webapp.features.exam.model.errors import PlayError
from webapp.rules.cards import BY_CODE
from webapp.rules.sight import see

ODD_RULES = {"decks": 2, "soft17": "hit", "das": "no", "surrender": "no"}


class Seen(NamedTuple):
    """A decision, as its page shows it."""

    hand: tuple[int, ...]
    up: int
    moves: tuple[str, ...]
    rules: str


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return Clock(monkeypatch)


def seen(visitor):
    hand = visitor.soup.select_one("[data-hand=player][data-active]") or visitor.soup.select_one("[data-hand=player]")
    values = tuple(sorted(BY_CODE[card["data-card"]].points for card in hand.select("[data-card]")))
    up = BY_CODE[visitor.cards("dealer").split()[0]].points
    return Seen(values, up, tuple(visitor.moves), visitor.text(".felt-print, .felt > .small-print"))


def true_count(visitor):
    return visitor.text(".marker b")


def at_a_table(visitor, random, table):
    visitor.open(f"/play/{table}")
    for _ in range(5):
        visitor.play("deal")
        while visitor.data("phase") != "over":
            decision, move = seen(visitor), random.choice(visitor.moves)
            if visitor.play(move).soup.select("[data-verdict]")[-1]["data-verdict"] == "mistake":
                yield decision, "", move


def with_insurance(visitor, random):
    decision = seen(visitor.open("/play/casino").play("deal"))
    visitor.play("insure stand")
    yield decision, "", "insure"


def in_a_drill(visitor, random, stage):
    visitor.open("/train").submit(f"#{stage} button")
    for _ in range(6):
        decision, count, move = seen(visitor), true_count(visitor), random.choice(visitor.moves)
        if visitor.play(move).data("verdict") == "mistake":
            yield decision, count, move
        visitor.submit("#next")
    visitor.submit("#finish")


def in_the_daily(visitor, random):
    visitor.open("/daily").submit("#start")
    wrong = {1, 9, 10}
    for number, move in enumerate(answers(wrong=wrong), 1):
        if number in wrong:
            yield seen(visitor), "", move
        assert number < 10 or not waiting(visitor)
        visitor.play(move)


def in_a_test(visitor, random, version):
    visitor.open("/test-out").submit(f"#{version}")
    while sum(isinstance(error, PlayError) for error in stored(visitor.target).under_way.errors) < 5:
        before = stored(visitor.target).under_way
        if before.question:
            visitor.submit("#answer", count=0)
        elif not before.game.phase.is_open:
            visitor.play("deal")
        else:
            decision, move = seen(visitor), random.choice(see(before.game).legal_moves)
            visitor.play(move)
            if stored(visitor.target).under_way.errors[len(before.errors) :]:
                yield decision, None if version == "counter" else "", move
    assert not waiting(visitor)
    visitor.submit("#give-up")


def waiting(visitor):
    return b'"missed":true' in visitor.fetch("/export.jsonl").body


def my_mistakes(visitor):
    """Goes through a sitting. The caller answers each question."""
    visitor.open("/train").submit(".stages button", drill="strategy", focus="mistakes")
    while visitor.moves:
        yield seen(visitor), true_count(visitor)
        visitor.submit("#next")


@pytest.mark.parametrize(
    ("place", "details"),
    [
        *[(at_a_table, [table]) for table in ("classic", "first-to-21", "casino")],
        (with_insurance, []),
        *[(in_a_drill, [stage]) for stage in ("hard", "soft", "pairs", "surrender", "everything", "indices")],
        (in_the_daily, []),
        *[(in_a_test, [version]) for version in ("beginner", "counter")],
    ],
    ids=lambda value: getattr(value, "__name__", None) or "".join(value),
)
def test_a_mistake_comes_back_as_the_same_decision_and_the_same_move_never_clears_it(sit, clock, place, details):
    visitor = sit("casino", "K A Q 5" if place is with_insurance else "")
    visitor.validate = False
    made = set(place(visitor, Random(1), *details))
    assert 0 < len(made) <= LENGTHS[Drill.STRATEGY]
    visitor.open("/rules").submit("[name=decks]", **ODD_RULES)
    clock.wait(days=3)

    def mistake_at(decision, count, left):
        """A test shows no count, so its decisions are matched without one."""
        return next(each for each in sorted(left, key=str) if each[0] == decision and each[1] in (count, None))

    for _ in range(2):
        left = set(made)
        for decision, count in my_mistakes(visitor):
            left.remove(mistake := mistake_at(decision, count, left))
            assert ("under other rules" in visitor.text("#coach")) == ("Blackjack pays" in decision.rules)
            assert visitor.play(mistake[2]).data("verdict") == "mistake"
        assert not left


@on_both_databases
def test_two_mistakes_in_one_cell_both_wait_and_are_put_right_one_by_one(sit):
    visitor = sit("classic", "T 7 6 K").play("deal stand deal stand")
    visitor.target.config["STACKED_CARDS"] = "9 7 7 K"
    visitor.play("deal stand")
    assert "2 hands that you missed" in visitor.open("/train").text(".next")
    for decision, _ in my_mistakes(visitor):
        visitor.play("hit" if decision.hand == (6, 10) else "stand")
    for decision, _ in my_mistakes(visitor):
        assert decision.hand == (7, 9) and visitor.play("hit").data("verdict") == "correct"
    assert visitor.text("h1") == "My mistakes: 1 of 1 right" and not waiting(visitor)


def test_a_hit_on_21_comes_back_too(sit):
    visitor = sit("classic", "T 7 6 K 5 K").play("deal hit hit")
    assert [(decision.hand, visitor.play("stand").data("verdict")) for decision, _ in my_mistakes(visitor)] == [
        ((5, 6, 10), "correct")
    ]


def test_the_mistakes_of_a_daily_that_was_left_unfinished_come_back_once_it_has_closed(sit, clock):
    visitor = sit("casino").open("/daily").submit("#start")
    decision = seen(visitor)
    visitor.play(answers(DAY, wrong={1})[0])
    clock.wait(days=3)
    visitor.open("/daily").submit("#start")
    assert next(my_mistakes(visitor))[0] == decision


def test_a_missed_hand_of_format_2_still_comes_back(sit):
    visitor = sit("classic", "T 7 6 K").play("deal stand")
    (hand,) = json.loads(visitor.sql("SELECT data FROM reviews")[0].data)["hands"]
    del hand["wrong"], hand["cost"]
    visitor.sql(
        "UPDATE reviews SET data = :data", data=json.dumps({"format": 2, "memory": None, "hand": hand}).encode()
    )
    assert next(my_mistakes(visitor))[0].hand == (6, 10) and visitor.play("stand").data("verdict") == "mistake"
