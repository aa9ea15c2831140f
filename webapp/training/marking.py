"""Marking an answer to a drill's question. Each kind of mark keeps the figures that explain it."""

import math
from dataclasses import dataclass

from webapp.odds.cells import Cell
from webapp.odds.indices import IndexPlay, counted_move, deciding_play
from webapp.odds.position import Values, best_move
from webapp.rules import Move, Rules
from webapp.training.counting import SYSTEMS, System
from webapp.training.questions import HandQuestion, Question, RunQuestion, TrayQuestion
from webapp.training.verdicts import Decision, cost_of, grade


@dataclass(frozen=True, slots=True, kw_only=True)
class _Marked:
    correct: bool
    right: str
    """The right answer: a move, or a number as Python writes it."""
    cost: float = 0.0


@dataclass(frozen=True, slots=True, kw_only=True)
class HandMark(_Marked):
    decision: Decision
    rules: Rules


@dataclass(frozen=True, slots=True, kw_only=True)
class ShoeMark(_Marked):
    """The answer is the move that the coach taught for one shoe, though a fresh shoe calls for another."""

    move: Move
    usual: Move


@dataclass(frozen=True, slots=True, kw_only=True)
class IndexMark(_Marked):
    cell: Cell
    move: Move
    counted: Move
    play: IndexPlay | None
    """None if no index decides among the moves on offer."""
    true_count: int
    values: Values
    """Of the cards shown, at that count."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RunMark(_Marked):
    start: int
    added: int
    taken: int


@dataclass(frozen=True, slots=True, kw_only=True)
class TrayMark(_Marked):
    tray: TrayQuestion


Mark = HandMark | ShoeMark | IndexMark | RunMark | TrayMark


def mark(question: Question, given: str, system: System) -> Mark:
    """`given` is one of the question's moves, or a number."""
    if isinstance(question, RunQuestion):
        return _mark_run(question, float(given), system)
    if isinstance(question, TrayQuestion):
        return _mark_tray(question, float(given))
    move, taught = Move(given), question.missed.taught if question.missed else None
    marked = (
        _mark_hand(question, move) if question.true_count is None else _mark_index(question, question.true_count, move)
    )
    if move is taught and not marked.correct:
        return ShoeMark(correct=True, right=move, move=move, usual=Move(marked.right))
    return marked


def _mark_hand(question: HandQuestion, move: Move) -> HandMark:
    decision = grade(question.sight, move)
    return HandMark(
        correct=decision.correct, right=decision.taught, cost=decision.cost, decision=decision, rules=question.rules
    )


def _mark_index(question: HandQuestion, true_count: int, move: Move) -> IndexMark:
    """The index's move is right, and so is the best for the cards shown."""
    at_count = question.rules, SYSTEMS[question.system].tags, question.cell, true_count, question.moves
    counted, shoes = counted_move(*at_count), question.values_at(true_count)
    values = next((each for each in shoes if not cost_of(each, move)), shoes[0])
    cost = cost_of(values, move)
    correct = move is counted or not cost
    return IndexMark(
        correct=correct,
        right=counted if correct or values[counted] > values[move] else best_move(values),
        cost=cost,
        cell=question.cell,
        move=move,
        counted=counted,
        play=deciding_play(*at_count),
        true_count=true_count,
        values=values,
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
