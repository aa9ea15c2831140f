"""The pictures of How to play. The engine plays each one, so its totals and its result are the game's own."""

from functools import cache

from webapp.features.lessons.lessons import stacked_hand
from webapp.felt.scene import Scene, scene
from webapp.rules import CASINO, CLASSIC, FIRST_TO_21, Card, Move, Rules
from webapp.rules.notation import read_cards
from webapp.text.i18n import per_language_cache

_RULES = {"casino": CASINO, "h17": Rules(soft17="hit"), "classic": CLASSIC, "first-to-21": FIRST_TO_21}


@per_language_cache
def played(cards: str, moves: str = "", rules: str = "casino") -> Scene:
    """The table after the deal and `moves`. `cards` are yours, the up card, yours, the hole card, then the draws."""
    return scene(stacked_hand(_RULES[rules], cards, [Move.DEAL, *map(Move, moves.split())]).at_rest())


@cache
def named(cards: str) -> list[Card]:
    return [each.candidates[0] for each in read_cards(cards)]
