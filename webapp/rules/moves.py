"""The moves, and which of them the rules allow a hand, whatever the player can afford."""

from enum import StrEnum
from functools import lru_cache

from webapp.rules.hands import ONE_BET, Hand, Stake
from webapp.rules.objections import Objection
from webapp.rules.tables import Rules, is_charlie


class Move(StrEnum):
    DEAL = "deal"
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"
    RESCUE = "rescue"


HAND_MOVES = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER, Move.RESCUE)
INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)
RAISING_MOVES = (Move.DOUBLE, Move.SPLIT)
"""The moves that put more at stake."""
MOST_DOUBLES = 3
"""How often one hand may double, where redoubling is offered."""

# No soft total is below 12, so these are hard totals.
_DOUBLE_LIMITS = {"9-11": ((9, 10, 11), Objection.DOUBLE_9_TO_11), "10-11": ((10, 11), Objection.DOUBLE_10_TO_11)}


@lru_cache(maxsize=64)
def table_moves(rules: Rules) -> tuple[Move, ...]:
    """The moves that some hand could make under `rules`."""
    return tuple([move for move in HAND_MOVES if _is_offered(rules, move)])


def _is_offered(rules: Rules, move: Move) -> bool:
    if move is Move.DOUBLE:
        return rules.double != "never"
    if move is Move.SPLIT:
        return rules.split_hands > 1
    if move is Move.RESCUE:
        return rules.variant.rescue
    return rules.surrender if move is Move.SURRENDER else move in HAND_MOVES


def may_draw(rules: Rules, total: int) -> bool:
    """Whether a hand of this total may take a card, as far as the total decides it."""
    return total < 21 or (total == 21 and rules.on_21 == "ask")


def is_free(rules: Rules, hand: Hand, move: Move) -> bool:
    """Whether the house puts up the stake for this double or split."""
    game = rules.variant
    return game.doubles_free(hand) if move is Move.DOUBLE else move is Move.SPLIT and game.splits_free(hand)


def bets_needed(rules: Rules, hand: Hand, stake: Stake, move: Move) -> int:
    """How many more first bets the player must put up for a move."""
    return stake.paid + stake.free if move in RAISING_MOVES and not is_free(rules, hand, move) else 0


def hand_moves(rules: Rules, hand: Hand, up: int, hand_count: int = 1, stake: Stake = ONE_BET) -> tuple[Move, ...]:
    """The moves open to `hand`, one of the `hand_count` that its bet has been split into, against the value `up`."""
    offered = table_moves(rules)
    return tuple([move for move in offered if _objection_to_offered(rules, hand, up, hand_count, move, stake) is None])


def hand_objection(
    rules: Rules, hand: Hand, up: int, hand_count: int, move: Move, stake: Stake = ONE_BET
) -> Objection | None:
    """Why `hand` may not make `move`; None if it may."""
    if not _is_offered(rules, move):
        return Objection.NOT_OFFERED
    return _objection_to_offered(rules, hand, up, hand_count, move, stake)


def _objection_to_offered(
    rules: Rules, hand: Hand, up: int, hand_count: int, move: Move, stake: Stake
) -> Objection | None:
    if move is Move.STAND:
        return None
    if not may_draw(rules, hand.total):
        return Objection.ON_21
    if is_charlie(rules, hand):
        return Objection.CHARLIE
    if stake.doubles:
        return _objection_after_a_double(rules, stake, move)
    if move is Move.RESCUE:
        return Objection.NOT_DOUBLED
    split_ace = hand_count > 1 and hand.cards[0].points == 1
    if move is Move.SPLIT:
        if not hand.is_pair:
            return Objection.NO_PAIR
        if hand_count >= rules.split_hands:
            return Objection.SPLIT_LIMIT
        return Objection.NO_RESPLIT if split_ace and not rules.resplit_aces else None
    if split_ace and not rules.hit_split_aces:
        return Objection.SPLIT_ACE
    if move is Move.HIT:
        return None
    is_late_double = move is Move.DOUBLE and rules.variant.late_doubles
    if len(hand.cards) > 2 and not is_late_double:
        return Objection.FIRST_TWO_ONLY
    if move is Move.SURRENDER:
        if hand_count > 1:
            return Objection.SPLIT_SURRENDER
        return Objection.SURRENDER_TO_ACE if up == 1 and rules.surrender_when == "early-10" else None
    if split_ace and not is_late_double:
        return Objection.SPLIT_ACE_DOUBLE
    if hand_count > 1 and not rules.das:
        return Objection.SPLIT_DOUBLE
    if rules.double == "any":
        return None
    totals, objection = _DOUBLE_LIMITS[rules.double]
    return None if hand.total in totals else objection


def _objection_after_a_double(rules: Rules, stake: Stake, move: Move) -> Objection | None:
    if move is Move.DOUBLE and rules.redouble:
        return None if stake.doubles < MOST_DOUBLES else Objection.DOUBLE_LIMIT
    return None if move is Move.RESCUE else Objection.DOUBLED
