"""The buttons that make moves."""

from typing import NamedTuple

from webapp.coach.display import Verdict
from webapp.rules import Move
from webapp.rules.moves import INSURANCE_MOVES, table_moves
from webapp.rules.sight import Sight
from webapp.rules.state import Phase
from webapp.text import names
from webapp.text.i18n import per_language_cache

_KEYS = {
    Move.HIT: "H",
    Move.STAND: "S",
    Move.DOUBLE: "D",
    Move.SPLIT: "P",
    Move.SURRENDER: "R",
    Move.RESCUE: "E",
    Move.INSURE: "I",
    Move.DECLINE: "X",
}
_SAFE_TO_FOCUS = (Move.HIT, Move.STAND, Move.DECLINE)


class Button(NamedTuple):
    move: Move
    label: str
    key: str
    enabled: bool
    takes_focus: bool
    mark: str = ""
    """After an answer, "right" or "wrong"."""


def hand_buttons(sight: Sight) -> tuple[Button, ...]:
    """A button for each of the table's moves, legal or not, so that they stay in place."""
    return _row(table_moves(sight.rules), sight.legal_moves, False)


def insurance_buttons(sight: Sight) -> tuple[Button, ...]:
    return _row(INSURANCE_MOVES, sight.legal_moves, sight.is_even_money) if sight.phase is Phase.INSURANCE else ()


def answer_buttons(sight: Sight, verdict: Verdict | None = None) -> tuple[Button, ...]:
    """The buttons for one decision that is posed as a question, marked once there is a verdict."""
    offered = insurance_buttons(sight) or hand_buttons(sight)
    marks = {verdict.chosen: "wrong", verdict.right: "right"} if verdict else {}
    return tuple(button._replace(mark=marks.get(button.move, "")) for button in offered)


def stand_in_buttons(sight: Sight) -> tuple[Button, ...]:
    """What a round that has ended seems to offer while its cards are in the air, so that no gap gives it away."""
    if sight.last_move is Move.DOUBLE:
        return ()
    lit = {Move.HIT, Move.STAND} if sight.last_move is Move.HIT else set(Move) - {Move.SPLIT}
    return tuple([button._replace(enabled=button.move in lit) for button in hand_buttons(sight)])


@per_language_cache
def _row(moves: tuple[Move, ...], legal: tuple[Move, ...], is_even_money: bool) -> tuple[Button, ...]:
    labels = names.EVEN_MONEY_BUTTONS if is_even_money else names.BUTTONS
    return tuple(Button(move, str(labels[move]), _KEYS[move], move in legal, move in _SAFE_TO_FOCUS) for move in moves)
