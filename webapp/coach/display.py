"""Verdicts, hints, and the figures behind them."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.coach.bets import BetVerdict
from webapp.coach.text import bets, verdicts
from webapp.coach.text.reasons import reason
from webapp.coach.verdicts import Decision
from webapp.odds.position import Values, best_move
from webapp.rules import Move, Rules
from webapp.text import names
from webapp.text.i18n import _
from webapp.text.numbers import signed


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
    """Each move's value, which is shown on request with the `reason`."""
    reason: str = ""
    betting: bool = True
    hand_number: int = 0

    @property
    def heading(self) -> str:
        return verdicts.heading(self.correct, self.hinted, self.hand_number)


class Hint(NamedTuple):
    text: str
    move: Move
    figures: Sequence[Figure]
    reason: str
    betting: bool


class BetComment(NamedTuple):
    correct: bool
    heading: str
    text: str


def bet_comment(verdict: BetVerdict | None) -> BetComment | None:
    if verdict is None:
        return None
    return BetComment(
        verdict.correct, _("Good bet.") if verdict.correct else _("Off your ramp."), bets.comment(verdict)
    )


def figures(values: Values) -> list[Figure]:
    best = best_move(values)
    return [
        Figure(move, str(names.MOVES[move]), value, signed(100 * value, 1), move is best)
        for move, value in values.items()
    ]


def verdict(decision: Decision, rules: Rules, posed: bool = False) -> Verdict:
    """Put a graded decision into words. It is `posed` if it was a question, whose hand is still on show."""
    return Verdict(
        correct=decision.correct,
        cost=decision.cost,
        text=verdicts.comment(decision, rules, posed),
        hinted=decision.hinted,
        chosen=decision.move,
        right=decision.move if decision.correct else decision.taught,
        figures=figures(decision.values),
        reason=reason(decision),
        betting=rules.betting,
        hand_number=0 if posed else decision.hand_number,
    )


def hint(advised: Decision, rules: Rules) -> Hint:
    return Hint(verdicts.hint(advised, rules), advised.move, figures(advised.values), reason(advised), rules.betting)
