"""The pictures of How to play. The engine plays each one, so its totals and its result are the game's own."""

from functools import cache
from typing import NamedTuple

from webapp.features.lessons.lessons import stacked_hand
from webapp.felt.scene import Scene, scene
from webapp.rules import CASINO, CLASSIC, FIRST_TO_21, Card, Move, Rules
from webapp.rules.notation import read_cards
from webapp.text.i18n import per_language_cache


class _Example(NamedTuple):
    cards: str
    """The cards in the order dealt: yours, the up card, yours, the hole card, and then the draws."""
    moves: str = ""
    """The moves made after the deal."""
    rules: Rules = CASINO


_ONE_ROUND = "9H 7S 4C 9D  6S 2H"
_DEALERS_SOFT_17 = "KD 6H 8C AS  3D"
_EXAMPLES = {
    "deal": _Example(_ONE_ROUND),
    "your_turn": _Example(_ONE_ROUND, "hit"),
    "dealers_turn": _Example(_ONE_ROUND, "hit stand"),
    "bust": _Example("QS 9H 6D 7C  8H", "hit"),
    "dealer_busts": _Example("TD 6C 3S KH  9S", "stand"),
    "push": _Example("JH TS 8C 8D", "stand"),
    "blackjack": _Example("AS 9C KH QD"),
    "soft": _Example("AH 8S 6C TD  9D"),
    "hardened": _Example("AH 8S 6C TD  9D", "hit"),
    "stands_on_soft_17": _Example(_DEALERS_SOFT_17, "stand"),
    "hits_soft_17": _Example(_DEALERS_SOFT_17, "stand", Rules(soft17="hit")),
    "double": _Example("6D 7C 5S JH  9H", "double"),
    "split": _Example("8H 7D 8S QC  KC TH", "split stand stand"),
    "surrender": _Example("TC KH 6D QS", "surrender"),
    "insurance": _Example("TH AC 9S KD", "insure"),
    "classic": _Example("AD 7S QC 4H  KS", "stand", CLASSIC),
    "first_to_21": _Example("9C AH 5D KS  7H", "hit", FIRST_TO_21),
}
_CARD_VALUES = {"numbers": "2C 5H 9S", "tens": "TD JS QH KC", "ace": "AS"}


@per_language_cache
def examples() -> dict[str, Scene]:
    return {name: _played(example) for name, example in _EXAMPLES.items()}


@cache
def card_values() -> dict[str, list[Card]]:
    return {name: [named.candidates[0] for named in read_cards(cards)] for name, cards in _CARD_VALUES.items()}


def _played(example: _Example) -> Scene:
    moves = Move.DEAL, *map(Move, example.moves.split())
    return scene(stacked_hand(example.rules, example.cards, moves).at_rest())
