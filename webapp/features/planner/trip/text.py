"""A trip's money, in plain words."""

from webapp.text.numbers import decimal, plural, within

_EVEN = "even"
SURE = "over 99.9%"
REMOTE = "under 0.1%"


def money(currency: str, size: float) -> str:
    """Without its sign. Cents are shown only where they are much of it."""
    return currency + decimal(abs(size), 2 if abs(size) < 10 and round(size, 2) % 1 else 0)


def up_or_down(currency: str, result: float) -> str:
    size = money(currency, result)
    return f"{size} up" if result > 0 else f"{size} down" if result else _EVEN


def on_an_axis(currency: str, result: float) -> str:
    return ("+" if result > 0 else "−" if result else "") + money(currency, result)


def chance(share: float) -> str:
    if not 0.001 <= share <= 0.999:
        return REMOTE if share < 0.5 else SURE
    return within(100 * share, 1 if 0.1 < share < 0.99 else 0.1) + "%"


def plan(currency: str, bet: float, hours: float, rounds: int) -> str:
    if hours < 1 or round(hours, 1) != round(hours, 6):
        return plural(rounds, "{bet} on one hand", "{bet} a hand for {count} hands", bet=money(currency, bet))
    one, many = "{bet} a hand for an hour", "{bet} a hand for {count} hours"
    return plural(round(hours, 1), one, many, bet=money(currency, bet))
