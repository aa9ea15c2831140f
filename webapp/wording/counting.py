"""The count and the shoe, at the table."""

import math

from webapp.training.counting import System
from webapp.wording.names import value_name
from webapp.wording.numbers import all_of, signed

SHUFFLE_NEXT = "Shuffle next"
JUST_SHUFFLED = "Just shuffled"


def count_shown(system: System, running: int, true: float | None) -> str:
    if true is None:
        return f"{system.name} {signed(running)}"
    # Rounded down, so that the figure shown reaches an index exactly when the count does.
    return f"{system.name} {signed(running)}, true {signed(math.floor(true * 10) / 10, 1)}"


def tags(system: System) -> list[tuple[str, str]]:
    """Such as ("+1", "2, 3, 4, 5 and 6")."""
    return [(signed(tag), all_of([value_name(value) for value in values])) for tag, values in system.tag_groups]
