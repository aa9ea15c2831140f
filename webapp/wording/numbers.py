"""Figures and lists as a player reads them."""

import math
from collections.abc import Sequence

from webapp.rules import Chips


def signed(number: float, places: int = 0) -> str:
    """With a plus or a true minus sign, and neither on zero."""
    size = f"{abs(number):,.{places}f}"
    return size if not round(number, places) else ("+" if number > 0 else "−") + size


def decimal(number: float, places: int = 0) -> str:
    """With a true minus sign, and no plus."""
    return signed(number, places) if number < 0 else f"{number:,.{places}f}"


def places_for(margin: float) -> int:
    """The decimal places of a margin's first digit, past which a figure is noise. Negative for tens and beyond."""
    return -math.floor(math.log10(float(f"{margin:.0e}"))) if margin > 0 else 0


def within(number: float, margin: float, most_places: int = 2, sign: bool = False) -> str:
    """With no more digits than its margin of error allows."""
    places = min(places_for(margin), most_places)
    return (signed if sign else decimal)(round(number, places) or 0.0, max(places, 0))


def percent(chance: float, places: int = 0) -> str:
    return f"{decimal(100 * chance, places)}%"


def amount(chips: Chips) -> str:
    """Its size, without a sign: "1,007.5"."""
    whole, tenth = divmod(abs(chips.tenths), 10)
    return f"{whole:,}.{tenth}" if tenth else f"{whole:,}"


def signed_amount(chips: Chips) -> str:
    return ("+" if chips.tenths > 0 else "−" if chips else "") + amount(chips)


def plural(count: float, one: str, many: str, **values: object) -> str:
    """The form that suits `count`, filled in."""
    return (one if count == 1 else many).format(
        count=f"{count:,}" if isinstance(count, int) else f"{count:g}", **values
    )


def all_of(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def one_of(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} or {items[-1]}" if len(items) > 1 else "".join(items)


def sentences(*parts: str) -> str:
    """Whole sentences in a row. An empty one is left out."""
    return " ".join(filter(None, parts))
