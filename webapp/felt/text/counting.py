"""The count and the shoe, at the table."""

import math

from webapp.counting.systems import System
from webapp.text.names import value_name
from webapp.text.numbers import all_of, plural, signed

SHUFFLE_NEXT = "Shuffle next"
JUST_SHUFFLED = "Just shuffled"
_EMPTY_TRAY = "Hardly a card in the tray"


def count_shown(system: System, running: int, true: float | None) -> str:
    if true is None:
        return f"{system.name} {signed(running)}"
    # Rounded down, so that the figure shown reaches an index exactly when the count does.
    return f"{system.name} {signed(running)}, true {signed(math.floor(true * 10) / 10, 1)}"


def count_at_the_shuffle(system: System, running: int) -> str:
    return f"{system.name} {signed(running)}, then a new shoe"


def question(system: System, decks: int) -> str:
    if system.is_balanced:
        return f"{system.name} running count?"
    return f"{system.name} running count, from {signed(system.starting_count(decks))}?"


def tray_by_eye(cards: int) -> str:
    """What a screen reader says in place of the pile: as much as a good eye would see."""
    halves = round(cards / 26)
    return plural(halves / 2, "About 1 deck in the tray", "About {count} decks in the tray") if halves else _EMPTY_TRAY


def tags(system: System) -> list[tuple[str, str]]:
    """Such as ("−1", "10, J, Q, K and ace")."""
    return [
        (signed(tag), all_of([rank for value in values for rank in _ranks(value)])) for tag, values in system.tag_groups
    ]


def _ranks(value: int) -> tuple[str, ...]:
    return ("10", "J", "Q", "K") if value == 10 else (value_name(value),)
