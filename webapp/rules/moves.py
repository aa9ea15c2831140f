"""The moves, and which of them the rules allow a hand, whatever the player can afford."""

from enum import StrEnum
from functools import lru_cache

from webapp.rules.hands import Hand
from webapp.rules.tables import Rules, may_double_on


class Move(StrEnum):
    DEAL = "deal"
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


HAND_MOVES = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)


@lru_cache(maxsize=64)
def table_moves(rules: Rules) -> tuple[Move, ...]:
    """The moves that some hand could make under `rules`."""
    exists = (True, True, rules.double != "never", rules.split_hands > 1, rules.surrender)
    return tuple([move for move, offered in zip(HAND_MOVES, exists, strict=True) if offered])


def hand_moves(rules: Rules, hand: Hand, held: int = 1) -> tuple[Move, ...]:
    """The moves open to `hand`, one of the `held` hands that the player has."""
    return tuple([move for move in HAND_MOVES if hand_objection(rules, hand, held, move) is None])


def hand_objection(rules: Rules, hand: Hand, held: int, move: Move) -> str | None:
    """Why `hand` may not make `move`; None if it may."""
    if move is Move.STAND:
        return None
    if move not in table_moves(rules):
        return f"You cannot {move} at this table."
    if hand.is_21 and rules.on_21 != "ask":
        return "A hand of 21 takes no more cards."
    split_ace = held > 1 and hand.cards[0].points == 1
    if move is Move.SPLIT:
        if not hand.is_pair:
            return "Only two cards of equal value can be split."
        if held >= rules.split_hands:
            return f"This table splits to {rules.split_hands} hands at most."
        return "Aces cannot be split again." if split_ace and not rules.resplit_aces else None
    if split_ace:
        return "A split ace gets one card only."
    if move is Move.HIT:
        return None
    if len(hand.cards) > 2:
        return f"You can {move} only on your first two cards."
    if move is Move.SURRENDER:
        return "A split hand cannot surrender." if held > 1 else None
    if held > 1 and not rules.das:
        return "This table has no double after a split."
    if not may_double_on(rules, hand.total):
        return f"This table doubles only on hard {rules.double.replace('-', ' to ')}."
    return None
