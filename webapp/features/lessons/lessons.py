"""The first lessons: short hands with stacked cards, one idea each."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from webapp.rules import Deck, Game, Move, Rules, chips
from webapp.rules.moves import HAND_MOVES, INSURANCE_MOVES
from webapp.rules.sight import Sight, see

RULES = Rules(surrender=False)
"""Lessons use these rules, whatever the player has set for their own table."""
BET = chips(10)
_BANKROLL = chips(100)


@dataclass(frozen=True, slots=True)
class Lesson:
    key: str
    """The name under which a player's progress is stored."""
    cards: str
    """The cards in the order dealt: yours, the up card, yours, the hole card, and then the draws."""
    moves: tuple[Move, ...]
    """The moves to be made. Unless they begin with the deal, the lesson opens with the cards dealt."""

    @property
    def number(self) -> int:
        return LESSONS.index(self) + 1

    @property
    def next(self) -> "Lesson | None":
        return LESSONS[self.number] if self.number < len(LESSONS) else None


LESSONS = (
    Lesson("values", "KH 8C 9S JD", (Move.DEAL, Move.STAND)),
    Lesson("hit", "3D 7S 5C KD  2H QS", (Move.HIT, Move.HIT, Move.STAND)),
    Lesson("bust", "TC 7D 7H QC", (Move.STAND,)),
    Lesson("dealer", "9D 6S 5S KC  8H", (Move.STAND,)),
    Lesson("up-card", "9D 9C 5S QH  8S", (Move.HIT,)),
    Lesson("soft", "AH 8D 6C JS  8S 5D", (Move.HIT, Move.HIT, Move.STAND)),
    Lesson("blackjack", "AS 9H KD TC", (Move.DEAL,)),
    Lesson("double", "7C 5H 4D QS  9H 3C", (Move.DOUBLE,)),
    Lesson("split", "8H 7C 8S KS  JD 3H 9C", (Move.SPLIT, Move.STAND, Move.DOUBLE)),
    Lesson("insurance", "JC AD 9H 7S", (Move.DECLINE, Move.STAND)),
)
BY_KEY = {lesson.key: lesson for lesson in LESSONS}


def stacked_hand(rules: Rules, cards: str, moves: Iterable[Move]) -> Sight:
    """The table after `moves`, played with a shoe and chips that belong to no player."""
    game = Game(rules, Deck.of(rules.decks, rules.game).stack(cards), _BANKROLL)
    for move in moves:
        game = game.play(move, BET if move is Move.DEAL and rules.betting else None)
    return see(game)


@cache
def position(lesson: Lesson, step: int) -> Sight:
    """The table once `step` of the lesson's moves are made."""
    deal = () if lesson.moves[0] is Move.DEAL else (Move.DEAL,)
    return stacked_hand(RULES, lesson.cards, deal + lesson.moves[:step])


def known_moves(lesson: Lesson) -> set[Move]:
    """The moves that have a button in this lesson. Double and Split have none until they are taught."""
    taught = {move for each in LESSONS[: lesson.number] for move in each.moves}
    return {Move.DEAL, Move.HIT, Move.STAND, *INSURANCE_MOVES} | taught.intersection(HAND_MOVES)


def choices(lesson: Lesson, step: int) -> tuple[Move, ...]:
    """The moves that may be tried. There are none once the hand is over."""
    if step == len(lesson.moves):
        return ()
    return tuple(move for move in position(lesson, step).legal_moves if move in known_moves(lesson))
