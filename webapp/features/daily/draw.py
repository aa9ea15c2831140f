"""The ten hands of a date.

Every choice sorts its options by the SHA-256 of the date, the choice's name and the option's name. So the ten depend
on no random generator, no hash seed and no order of iteration.
"""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from enum import StrEnum
from functools import cache, lru_cache
from itertools import chain, combinations_with_replacement
from typing import TypeVar

from webapp.computed import chart
from webapp.features.daily.puzzles import RULES, Level, Puzzle, rating
from webapp.odds.cells import INSURANCE, Cell
from webapp.odds.strategy import Chart
from webapp.rules import Card, Hand, Move
from webapp.rules.cards import CARDS
from webapp.rules.notation import write_cards

Option = TypeVar("Option")


class Theme(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"
    DOUBLE = "double"
    SURRENDER = "surrender"
    PLAY_ON = "play on"
    """A hand that is nearly bad enough to surrender."""
    INSURANCE = "insurance"
    THREE_CARDS = "three cards"


# A slot for each hand, and the themes that may fill it. Those with few hands come first, while every level has room.
# Insurance and surrender come only on some days, or their answers could be given without a look at the cards.
_SLOTS = (
    (Theme.SURRENDER, Theme.PLAY_ON),
    (Theme.INSURANCE, Theme.THREE_CARDS),
    (Theme.SOFT,),
    (Theme.DOUBLE,),
    (Theme.PAIR,),
    (Theme.HARD,),
    (Theme.SOFT, Theme.THREE_CARDS),
    (Theme.DOUBLE, Theme.HARD),
    (Theme.HARD, Theme.PAIR),
    (Theme.PAIR, Theme.DOUBLE),
)
HANDS = len(_SLOTS)
_HANDS_AT = {Level.EASY: 3, Level.MEDIUM: 4, Level.HARD: 3}
_MOST_AGAINST_ONE_CARD = 2
NEARLY_SURRENDERED = 0.045
"""A hand has the theme PLAY_ON if surrendering is worse than its best move by less than this, in bets."""
# The totals and pairs that are asked. Nobody hesitates over the rest.
_WORTH_ASKING = {"hard": range(8, 18), "soft": range(13, 20), "pair": range(1, 11)}
_WORTH_ASKING_OF_THREE = {"hard": range(11, 17), "soft": range(17, 19)}
_WORTH_INSURING = 18
_ONE_OF_EACH_VALUE = CARDS[:10]


@lru_cache(maxsize=8)
def puzzles_of(day: date) -> tuple[Puzzle, ...]:
    """Draw a date's ten hands, ordered from easy to hard."""
    chosen: list[Puzzle] = []
    for place, themes in enumerate(_SLOTS):
        theme = _shuffled(themes, f"{day} theme {place}")[0]
        chosen.append(_choose(theme, chosen, f"{day} place {place}"))
    ordered = sorted(_shuffled(chosen, f"{day} order", _name), key=lambda puzzle: rating(puzzle).difficulty)
    return tuple(_with_real_cards(puzzle, f"{day} cards {number}") for number, puzzle in enumerate(ordered))


def _choose(theme: Theme, chosen: Sequence[Puzzle], seed: str) -> Puzzle:
    """Choose a fair hand from an unused cell, preferring an unused row and a level that still has room."""
    cells = [puzzle.cell for puzzle in chosen]
    rows, ups = {cell.row for cell in cells}, Counter(cell.up for cell in cells)
    levels = Counter(rating(puzzle).level for puzzle in chosen)

    unused = [cell for cell in _shuffled(pool()[theme], seed) if cell not in cells]
    fresh = [cell for cell in unused if cell.row not in rows and ups[cell.up] < _MOST_AGAINST_ONE_CARD]
    open_levels = [level for level in Level if levels[level] < _HANDS_AT[level]]

    def fair(cells: Iterable[Cell], levels: Iterable[Level]) -> Iterator[Puzzle]:
        puzzles = (puzzle for cell in cells for puzzle in _shuffled(pool()[theme][cell], seed, _name))
        return (puzzle for puzzle in puzzles if rating(puzzle).is_fair and rating(puzzle).level in levels)

    return next(chain(fair(fresh, open_levels), fair(unused, open_levels), fair(unused, Level)))


@cache
def pool() -> dict[Theme, dict[Cell, list[Puzzle]]]:
    """List every hand that might be asked, all in spades. A hand is rated only when it is drawn."""
    whole = chart(RULES)
    found: dict[Theme, dict[Cell, list[Puzzle]]] = {theme: {} for theme in Theme}
    for puzzle in _every_puzzle(whole):
        found[_theme(puzzle, whole)].setdefault(puzzle.cell, []).append(puzzle)
    return found


def _every_puzzle(whole: Chart) -> Iterator[Puzzle]:
    for cards in combinations_with_replacement(_ONE_OF_EACH_VALUE, 2):
        hand = Hand(cards)
        if hand.total >= _WORTH_INSURING:
            yield Puzzle(hand, CARDS[0], is_insurance=True)
        if hand.is_21:
            continue
        for up in _ONE_OF_EACH_VALUE:
            dealt = Puzzle(hand, up)
            if dealt.cell.row.number in _WORTH_ASKING[dealt.cell.row.kind]:
                yield dealt
            # A third card comes only to a hand that the chart hits.
            if whole.cells[dealt.cell].move is Move.HIT:
                drawn = (Puzzle(Hand((*cards, card)), up) for card in _ONE_OF_EACH_VALUE)
                yield from (each for each in drawn if each.hand.total in _WORTH_ASKING_OF_THREE[each.cell.row.kind])


def _theme(puzzle: Puzzle, whole: Chart) -> Theme:
    if puzzle.cell == INSURANCE:
        return Theme.INSURANCE
    if len(puzzle.hand.cards) > 2:
        return Theme.THREE_CARDS
    advice = whole.cells[puzzle.cell]
    if advice.move in (Move.DOUBLE, Move.SURRENDER):
        return Theme(advice.move)
    if advice.values[advice.move] - advice.values[Move.SURRENDER] < NEARLY_SURRENDERED:
        return Theme.PLAY_ON
    return Theme(puzzle.cell.row.kind)


def _with_real_cards(puzzle: Puzzle, seed: str) -> Puzzle:
    """Give a puzzle distinct cards of the same values, with the first two either way round."""
    deck = _shuffled(CARDS, seed, lambda card: card.code)

    def take(like: Card) -> Card:
        return deck.pop([card.points for card in deck].index(like.points))

    first, second, *drawn = map(take, puzzle.hand.cards)
    dealt = _shuffled((first, second), f"{seed} first", lambda card: card.code)
    return puzzle._replace(hand=Hand((*dealt, *drawn)), up=take(puzzle.up))


def _name(puzzle: Puzzle) -> str:
    return f"{puzzle.cell} {write_cards(puzzle.hand.cards)}"


def _shuffled(options: Iterable[Option], seed: str, name: Callable[[Option], str] = str) -> list[Option]:
    return sorted(options, key=lambda option: hashlib.sha256(f"{seed}: {name(option)}".encode()).digest())
