"""One decision of the challenge, and how hard it is."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from webapp.coach.posed_hands import posed_sight
from webapp.coach.verdicts import options
from webapp.computed import basic_move
from webapp.odds.cells import INSURANCE, Cell, row_of
from webapp.odds.position import best_move
from webapp.rules import Card, Hand, Move, Rules
from webapp.rules.moves import INSURANCE_MOVES, hand_moves
from webapp.rules.sight import Sight

RULES = Rules(decks=6, soft17="stand", pays="3:2", double="any", das=True, split_hands=4, surrender=True, peek=True)

NEAR_TIE = 0.01
"""The least gap, in bets, between the two best moves of any hand that is asked."""
CLOSE_CALLS = (0.24, 0.12, 0.06, 0.03)
"""A hand is a point harder for each of these that the best move's lead falls below."""


class Level(IntEnum):
    """How hard a hand is. Each value is the least difficulty of that level."""

    EASY = 0
    MEDIUM = 3
    HARD = 5


class Puzzle(NamedTuple):
    """A hand off a fresh shoe."""

    hand: Hand
    up: Card
    is_insurance: bool = False

    @property
    def cell(self) -> Cell:
        return INSURANCE if self.is_insurance else Cell(row_of(RULES, self.hand, self.hand.is_pair), self.up.points)

    @property
    def sight(self) -> Sight:
        moves = INSURANCE_MOVES if self.is_insurance else hand_moves(RULES, self.hand, self.up.points, 1)
        return posed_sight(RULES, [self.hand], Hand((self.up,)), moves)


class Rating(NamedTuple):
    lead: float
    """How far the chart's move beats the best of the others with these very cards, in bets. It may be negative."""
    difficulty: int
    """Points for hardness: a whole number, so that a platform's rounding errors cannot reorder two hands."""

    @property
    def is_fair(self) -> bool:
        return self.lead >= NEAR_TIE

    @property
    def level(self) -> Level:
        return max(level for level in Level if self.difficulty >= level)


@lru_cache(maxsize=2048)
def rating(puzzle: Puzzle) -> Rating:
    """Rate a hand: it is harder the closer the call, and the more of a beginner's habits get it wrong."""
    values = options(puzzle.sight).values
    right = basic_move(RULES, puzzle.cell, values)
    others = {move: value for move, value in values.items() if move is not right}
    lead = values[right] - others[best_move(others)]
    closeness = sum(lead < call for call in CLOSE_CALLS)
    surprise = sum(habit(puzzle) is not right for habit in (_copy_the_dealer, _play_safe, _half_learnt))
    return Rating(lead, closeness + surprise)


def _copy_the_dealer(puzzle: Puzzle) -> Move:
    if puzzle.is_insurance:
        return Move.DECLINE
    return Move.HIT if puzzle.hand.total < 17 else Move.STAND


def _play_safe(puzzle: Puzzle) -> Move:
    """Never risk a bust or a second bet, and always insure."""
    if puzzle.is_insurance:
        return Move.INSURE
    return Move.HIT if puzzle.hand.total < (17 if puzzle.hand.is_soft else 12) else Move.STAND


def _half_learnt(puzzle: Puzzle) -> Move:
    """Follow the sayings that everyone picks up, without their exceptions."""
    hand = puzzle.hand
    if puzzle.is_insurance:
        return Move.INSURE if hand.total >= 19 else Move.DECLINE
    if hand.is_pair and hand.cards[0].points in (1, 8):
        return Move.SPLIT
    if len(hand.cards) == 2 and hand.total in (10, 11):
        return Move.DOUBLE
    return _play_safe(puzzle) if 2 <= puzzle.up.points <= 6 else _copy_the_dealer(puzzle)
