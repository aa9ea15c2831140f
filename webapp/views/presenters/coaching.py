"""Values and verdicts."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.odds.position import Values, best_move
from webapp.rules import Move, Rules
from webapp.training.verdicts import Decision
from webapp.wording import coach, names
from webapp.wording.numbers import signed


class Figure(NamedTuple):
    move: Move
    label: str
    value: float
    per_hundred: str
    best: bool


class Verdict(NamedTuple):
    correct: bool
    cost: float
    text: str
    hinted: bool = False
    chosen: Move | None = None
    right: Move | None = None
    figures: Sequence[Figure] = ()
    """Shown on request, with the `reason`."""
    reason: str = ""


def figures(values: Values) -> list[Figure]:
    best = best_move(values)
    return [
        Figure(move, names.MOVES[move], value, signed(100 * value, 1), move is best) for move, value in values.items()
    ]


def verdict(decision: Decision, rules: Rules, posed: bool = False) -> Verdict:
    """`posed` is for a question whose hand is still on show."""
    return Verdict(decision.correct, decision.cost, coach.comment(decision, rules.betting), decision.hinted)
