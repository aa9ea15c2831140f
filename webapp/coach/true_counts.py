"""Judging a true count that a player has given."""

import math


def rounds_to(given: float, lowest: float, highest: float) -> bool:
    """Tell whether some true count in the range rounds to `given`: down, toward zero or to the nearest."""
    return lowest - 0.5 <= given <= highest + 0.5 or given in (math.floor(lowest), math.trunc(highest))
