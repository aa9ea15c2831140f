"""Values and verdicts."""

from typing import NamedTuple

from webapp.odds.position import Values, best_move
from webapp.rules import Move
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


def figures(values: Values) -> list[Figure]:
    best = best_move(values)
    return [
        Figure(move, names.MOVES[move], value, signed(100 * value, 1), move is best) for move, value in values.items()
    ]


def verdict(decision: Decision, betting: bool) -> Verdict:
    return Verdict(decision.correct, decision.cost, coach.comment(decision, betting), decision.hinted)
