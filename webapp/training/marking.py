"""Marking an answer to a drill's question."""

import math
from dataclasses import dataclass

from webapp.odds.indices import values_at
from webapp.odds.position import Values, best_move
from webapp.rules import Move
from webapp.training import reasons
from webapp.training.counting import System
from webapp.training.questions import HandQuestion, Question, RunQuestion, TrayQuestion
from webapp.training.verdicts import grade
from webapp.training.words import cell_name, signed


@dataclass(frozen=True, slots=True)
class Mark:
    correct: bool
    right: str
    """The right answer."""
    explanation: str
    cost: float = 0.0


def mark(question: Question, given: str, system: System) -> Mark:
    """`given` is one of the question's moves, or a number."""
    if isinstance(question, RunQuestion):
        return _mark_run(question, float(given), system)
    if isinstance(question, TrayQuestion):
        return _mark_tray(question, float(given))
    if question.true_count is not None:
        return _mark_index(question, question.true_count, Move(given), system)
    decision = grade(question.sight, Move(given))
    explanation = reasons.comment(decision, question.rules.betting)
    if decision.correct and decision.move is decision.best is decision.basic:
        runner_up = sorted(decision.values, key=decision.values.__getitem__)[-2]
        explanation += f" {reasons.reason(decision, runner_up, decision.move)}"
    return Mark(decision.correct, decision.basic, explanation, decision.cost)


def subject(question: Question) -> str:
    """The question in a few words, for a sitting's summary."""
    if isinstance(question, RunQuestion):
        return f"a run of {len(question.cards)} cards"
    if isinstance(question, TrayQuestion):
        return f"{signed(question.running)} with {_decks(question.decks_left)} left"
    return cell_name(question.cell) + ("" if question.true_count is None else f" at {signed(question.true_count)}")


def _mark_index(question: HandQuestion, true_count: int, move: Move, system: System) -> Mark:
    def values(count: int) -> Values:
        at_count = values_at(question.rules, system.tags, question.cell, count)
        return {move: at_count[move] for move in question.moves}

    index, here = int(question.answer), values(true_count)
    right, above, below = best_move(here), best_move(values(index)), best_move(values(index - 1))
    other = move if move is not right else below if right is above else above
    rule = f"{above.capitalize()} at {signed(index)} or higher; below that, {below}."
    explanation = f"{rule} At {signed(true_count)}: {reasons.price(here, other, right, betting=True).lower()}"
    return Mark(move is right, right, explanation, here[right] - here[move])


def _mark_run(question: RunQuestion, given: float, system: System) -> Mark:
    tags = [system.count([card]) for card in question.cards]
    up, down = sum(tag for tag in tags if tag > 0), -sum(tag for tag in tags if tag < 0)
    count = question.start + up - down
    explanation = f"From {signed(question.start)}, the low cards add {up} and the high cards take away {down}."
    return Mark(given == count, signed(count), f"{explanation} The count is {signed(count)}.")


def _mark_tray(question: TrayQuestion, given: float) -> Mark:
    exact = question.running / question.decks_left
    right = signed(exact, 0 if exact.is_integer() else 1)
    # Counters round down, toward zero or to the nearest, and all are taught.
    correct = abs(given - exact) <= 0.5 or given in (math.floor(exact), math.trunc(exact))
    explanation = (
        f"The tray holds {_decks(question.discarded / 52)}, which leaves {question.decks_left:g}. "
        f"{signed(question.running)} ÷ {question.decks_left:g} is {right}."
    )
    return Mark(correct, right, explanation)


def _decks(count: float) -> str:
    return f"{count:g} deck{'' if count == 1 else 's'}"
