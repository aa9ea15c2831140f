"""Marking an answer to a drill's question. Each kind of mark keeps the figures that explain it."""

import math
from dataclasses import dataclass

from webapp.odds.indices import values_at
from webapp.odds.position import Values, best_move
from webapp.rules import Move
from webapp.training.counting import System
from webapp.training.questions import HandQuestion, Question, RunQuestion, TrayQuestion
from webapp.training.verdicts import Decision, grade


@dataclass(frozen=True, slots=True, kw_only=True)
class _Marked:
    correct: bool
    right: str
    """The right answer: a move, or a number as Python writes it."""
    cost: float = 0.0


@dataclass(frozen=True, slots=True, kw_only=True)
class HandMark(_Marked):
    decision: Decision
    betting: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class IndexMark(_Marked):
    move: Move
    index: int
    below: Move
    above: Move
    true_count: int
    values: Values


@dataclass(frozen=True, slots=True, kw_only=True)
class RunMark(_Marked):
    start: int
    added: int
    taken: int


@dataclass(frozen=True, slots=True, kw_only=True)
class TrayMark(_Marked):
    tray: TrayQuestion


Mark = HandMark | IndexMark | RunMark | TrayMark


def mark(question: Question, given: str, system: System) -> Mark:
    """`given` is one of the question's moves, or a number."""
    if isinstance(question, RunQuestion):
        return _mark_run(question, float(given), system)
    if isinstance(question, TrayQuestion):
        return _mark_tray(question, float(given))
    if question.true_count is not None:
        return _mark_index(question, question.true_count, Move(given), system)
    decision = grade(question.sight, Move(given))
    return HandMark(
        correct=decision.correct,
        right=decision.basic,
        cost=decision.cost,
        decision=decision,
        betting=question.rules.betting,
    )


def _mark_index(question: HandQuestion, true_count: int, move: Move, system: System) -> IndexMark:
    def values(count: int) -> Values:
        at_count = values_at(question.rules, system.tags, question.cell, count)
        return {move: at_count[move] for move in question.moves}

    index, here = int(question.answer), values(true_count)
    right = best_move(here)
    return IndexMark(
        correct=move is right,
        right=right,
        cost=here[right] - here[move],
        move=move,
        index=index,
        below=best_move(values(index - 1)),
        above=best_move(values(index)),
        true_count=true_count,
        values=here,
    )


def _mark_run(question: RunQuestion, given: float, system: System) -> RunMark:
    tags = [system.count([card]) for card in question.cards]
    added, taken = sum(tag for tag in tags if tag > 0), -sum(tag for tag in tags if tag < 0)
    count = question.start + added - taken
    return RunMark(correct=given == count, right=str(count), start=question.start, added=added, taken=taken)


def _mark_tray(question: TrayQuestion, given: float) -> TrayMark:
    exact = question.running / question.decks_left
    # Counters round down, toward zero or to the nearest, and all are taught.
    correct = abs(given - exact) <= 0.5 or given in (math.floor(exact), math.trunc(exact))
    return TrayMark(correct=correct, right=f"{exact:.{0 if exact.is_integer() else 1}f}", tray=question)
