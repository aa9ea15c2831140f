"""The lessons: short hands with stacked cards, one idea each. A tutorial is a run of them under one set of rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from webapp.rules import Deck, Game, Move, Rules, chips, usual_rules
from webapp.rules.moves import HAND_MOVES, INSURANCE_MOVES
from webapp.rules.sight import Sight, see

RULES = Rules(surrender=False)
"""The first lessons use these rules, whatever the player has set for their own table."""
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
    hits: int = 0
    """How many cards the hand has already taken when the lesson opens."""

    @property
    def tutorial(self) -> "Tutorial":
        return next(each for each in TUTORIALS if self in each.lessons)

    @property
    def number(self) -> int:
        return self.tutorial.lessons.index(self) + 1

    @property
    def next(self) -> "Lesson | None":
        return next(iter(self.tutorial.lessons[self.number :]), None)


@dataclass(frozen=True, slots=True)
class Tutorial:
    game: str | None
    """The game's name in the tutorial's address. The beginner's tutorial has none."""
    rules: Rules
    lessons: tuple[Lesson, ...]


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
BEGINNERS = Tutorial(None, RULES, LESSONS)
GAMES = (
    Tutorial(
        "spanish",
        usual_rules("spanish"),
        (
            Lesson("no-tens", "KH 5C 3D QS  6S 3H", (Move.HIT, Move.STAND)),
            Lesson("late-double", "4D 8S 2C KD  5H QC", (Move.HIT, Move.DOUBLE)),
            Lesson("rescue", "6C 9D 5H KS  3D", (Move.DOUBLE, Move.RESCUE)),
            Lesson("6-7-8", "6H 4S 8H KC  7H", (Move.HIT,)),
            Lesson("long-21", "2D 9S 3C QH  2S 4H KD", (Move.HIT,), hits=2),
        ),
    ),
    Tutorial(
        "free-bet",
        usual_rules("free-bet"),
        (
            Lesson("free-double", "5D KS 4C 8H  QD", (Move.DOUBLE,)),
            Lesson("push-22", "KH 2C 3D QS  6S JH", (Move.HIT, Move.STAND)),
            Lesson("free-split", "4H 7C 4S KD  6D 9S QH JC", (Move.SPLIT, Move.DOUBLE, Move.HIT)),
            Lesson("free-hand", "7H 9C 7S QD  KH JS 3D", (Move.SPLIT, Move.STAND, Move.HIT, Move.STAND)),
        ),
    ),
    Tutorial(
        "double-exposure",
        usual_rules("double-exposure"),
        (
            Lesson("both-cards", "9D KS 4C 6H  8D", (Move.STAND,)),
            Lesson("sure-loss", "KD QS 9C JH  2S", (Move.HIT,)),
            Lesson("ties-lose", "TD JS 8C 8H  7D", (Move.HIT,)),
            Lesson("split-tens", "KH 9C QS 6D  9H 8D 8S", (Move.SPLIT, Move.STAND, Move.STAND)),
        ),
    ),
    Tutorial(
        "charlie",
        Rules(soft17="hit", surrender=False, charlie=6),
        (
            Lesson("six-cards", "2D KS 3C QH  2S 4H 3D 2C", (Move.HIT, Move.HIT), hits=2),
            Lesson("sure-win", "AH 9S 2C KD  2D 2S 3H 5C", (Move.HIT,), hits=3),
            Lesson("worth-the-risk", "2H 5S 3D KC  2C 4S 3H 6D", (Move.HIT,), hits=3),
            Lesson("too-high", "2S 7H 3H KD  2D 4C 7S", (Move.STAND,), hits=3),
        ),
    ),
)
TUTORIALS = (BEGINNERS, *GAMES)
BY_KEY = {lesson.key: lesson for tutorial in TUTORIALS for lesson in tutorial.lessons}


def tutorial_for(rules: Rules) -> Tutorial:
    """The lessons of the game that `rules` deal. In blackjack they are the Charlie's, or else the beginner's."""
    same_game = [each for each in TUTORIALS if each.rules.game == rules.game] or [BEGINNERS]
    return next((each for each in same_game if bool(each.rules.charlie) == bool(rules.charlie)), same_game[0])


def stacked_hand(rules: Rules, cards: str, moves: Iterable[Move]) -> Sight:
    """The table after `moves`, played with a shoe and chips that belong to no player."""
    game = Game(rules, Deck.of(rules.decks, rules.game).stack(cards), _BANKROLL)
    for move in moves:
        game = game.play(move, BET if move is Move.DEAL and rules.betting else None)
    return see(game)


@cache
def position(lesson: Lesson, step: int) -> Sight:
    """The table once `step` of the lesson's moves are made."""
    opening = () if lesson.moves[0] is Move.DEAL else (Move.DEAL, *[Move.HIT] * lesson.hits)
    sight = stacked_hand(lesson.tutorial.rules, lesson.cards, opening + lesson.moves[:step])
    return sight.at_rest() if lesson.hits and not step else sight


def known_moves(lesson: Lesson) -> set[Move]:
    """The moves that have a button in this lesson. For a beginner, Double and Split have none until they are taught."""
    if lesson not in LESSONS:
        return set(Move)
    taught = {move for each in LESSONS[: lesson.number] for move in each.moves}
    return {Move.DEAL, Move.HIT, Move.STAND, *INSURANCE_MOVES} | taught.intersection(HAND_MOVES)


def choices(lesson: Lesson, step: int) -> tuple[Move, ...]:
    """The moves that may be tried. There are none once the hand is over."""
    if step == len(lesson.moves):
        return ()
    return tuple(move for move in position(lesson, step).legal_moves if move in known_moves(lesson))
