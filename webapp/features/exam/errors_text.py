"""A test's errors: each in a line for the list, and explained for its replay."""

import math
from collections.abc import Sequence
from typing import assert_never

from webapp.counting.systems import System
from webapp.features.exam.model.errors import BetError, Error, IndexRule, PlayError, RunningCountError, TrueCountError
from webapp.features.exam.model.terms import Part
from webapp.features.exam.text import chips_lost
from webapp.text import names
from webapp.text.numbers import amount, plural, sentences, signed

_PUT_DOWN_TO = {
    Part.RUNNING: "It was right by your own running count, so it is put down to that slip, error {number}.",
    Part.TRUE: "It was right by the true count that you had just given, so it is put down to that, error {number}.",
}


def in_a_line(error: Error, running: int) -> str:
    """`running` is the count as it really was."""
    match error:
        case PlayError(decision=decision):
            cell = names.cell_name(decision.cell).capitalize()
            return f"{cell}: you chose to {decision.move}, not to {decision.taught}"
        case BetError():
            return f"At a count of {signed(error.at_count)} you bet {amount(error.placed)}, not {amount(error.planned)}"
        case RunningCountError():
            return f"You gave a running count of {signed(error.given)}, not {signed(running)}"
        case TrueCountError():
            return f"You turned a running count of {signed(error.running)} into a true count of {_given(error.given)}"
        case _:
            assert_never(error)


def count_then(system: System, running: int, unseen: int) -> str:
    if not system.is_balanced:
        return f"The {system.name} running count was {signed(running)}."
    # Rounded down, so that the figure reaches an index exactly when the count does.
    true = math.floor(running * 520 / unseen) / 10
    return f"{system.name} was {signed(running)} with {unseen / 52:.1f} decks unseen: true {signed(true, 1)}."


def index_rule(rule: IndexRule) -> str:
    return f"Index: {rule.above} at {signed(rule.at_count)} or higher; below that, {rule.below}."


def bet(error: BetError, is_new_shoe: bool) -> str:
    placed, planned, count = amount(error.placed), amount(error.planned), signed(error.at_count)
    if is_new_shoe:
        lead = f"On a new shoe, at {count}, the ramp bets {planned}. You bet {placed}."
    else:
        lead = f"After these cards, at {count}, the ramp bets {planned}. You bet {placed}."
    if error.cost:
        return f"{lead} On average, that costs {chips_lost(error.cost)} chips."
    if error.placed > error.planned:
        return f"{lead} The edge was yours, so that costs nothing on average, but it adds risk."
    return f"{lead} The edge was the house’s, so that cost nothing, but it is not the plan."


def running_count(error: RunningCountError, running: int) -> str:
    said = f"You said {signed(error.given)}, and the count was {signed(running)}."
    if not error.drift:
        return said
    return f"{said} Carrying on from your last answer, {signed(running + error.drift)} would have done too."


def true_count(error: TrueCountError, decks_left: float) -> str:
    running, left = signed(error.running), names.decks(decks_left)
    return (
        f"You said {_given(error.given)}. By the tray there were about {left} to come, "
        f"and your {running} divided by {decks_left:g} is {signed(error.running / decks_left, 1)}."
    )


def consequences(caused: Sequence[Error]) -> str:
    if not caused:
        return "No bet or move is put down to it, so it is priced at nothing."
    return plural(
        len(caused),
        "It led to 1 wrong bet or move, which cost {cost} chips.",
        "It led to {count} wrong bets or moves, which cost {cost} chips.",
        cost=chips_lost(sum([error.cost for error in caused])),
    )


def put_down_to(cause: Error, number: int) -> str:
    return _PUT_DOWN_TO[cause.part].format(number=number)


def cards_since(start: int, is_first: bool, added: int, taken: int) -> str:
    lead = f"The shoe began at {signed(start)}." if is_first else f"At the question before, it was {signed(start)}."
    return sentences(
        lead,
        f"The low cards add {added} and the high cards take away {taken}, which makes {signed(start + added - taken)}.",
    )


def _given(count: float) -> str:
    return signed(count, 0 if count.is_integer() else 1)
