"""Values, verdicts and buttons, laid out for the templates."""

from collections.abc import Collection
from typing import NamedTuple

from webapp.odds.position import Values, best_move
from webapp.rules import Move
from webapp.rules.game import Phase
from webapp.rules.moves import INSURANCE_MOVES, table_moves
from webapp.rules.sight import Sight
from webapp.training import reasons
from webapp.training.verdicts import Decision
from webapp.training.words import signed
from webapp.views.narration import is_even_money

_KEYS = {
    Move.HIT: "H",
    Move.STAND: "S",
    Move.DOUBLE: "D",
    Move.SPLIT: "P",
    Move.SURRENDER: "R",
    Move.INSURE: "I",
    Move.DECLINE: "X",
}


class Button(NamedTuple):
    move: Move
    label: str
    key: str
    enabled: bool


class Figure(NamedTuple):
    move: Move
    label: str
    value: float
    per_hundred: str
    best: bool


class Verdict(NamedTuple):
    word: str
    """"correct" or "mistake"."""
    cost: float
    text: str
    hinted: bool = False


def hand_buttons(sight: Sight) -> tuple[Button, ...]:
    """All of the table's, legal or not, so that they stay in place."""
    return _buttons(table_moves(sight.rules), sight)


def insurance_buttons(sight: Sight) -> tuple[Button, ...]:
    return _buttons(INSURANCE_MOVES, sight) if sight.phase is Phase.INSURANCE else ()


def figures(values: Values) -> list[Figure]:
    best = best_move(values)
    return [
        Figure(move, move.capitalize(), value, signed(100 * value, 1), move is best) for move, value in values.items()
    ]


def verdict(decision: Decision, betting: bool) -> Verdict:
    word = "correct" if decision.correct else "mistake"
    return Verdict(word, decision.cost, reasons.comment(decision, betting), decision.hinted)


def _buttons(moves: Collection[Move], sight: Sight) -> tuple[Button, ...]:
    labels = {Move.DECLINE: "No insurance"}
    if sight.phase is Phase.INSURANCE and is_even_money(sight):
        labels = {Move.INSURE: "Even money", Move.DECLINE: "Play on"}
    legal = sight.legal_moves
    return tuple(Button(move, labels.get(move, move.capitalize()), _KEYS[move], move in legal) for move in moves)
