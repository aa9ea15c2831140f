"""A trip's money, in plain words."""

from webapp.text.i18n import _, nlazy
from webapp.text.numbers import decimal, percent, percent_within

_REMOTE = 0.001
_HOURS_COST = nlazy(
    "{bet} a hand for an hour costs {amount}, on average.", "{bet} a hand for {count} hours costs {amount}, on average."
)
_HOURS_WIN = nlazy(
    "{bet} a hand for an hour wins {amount}, on average.", "{bet} a hand for {count} hours wins {amount}, on average."
)
_HANDS_COST = nlazy(
    "{bet} on one hand costs {amount}, on average.", "{bet} a hand for {count} hands costs {amount}, on average."
)
_HANDS_WIN = nlazy(
    "{bet} on one hand wins {amount}, on average.", "{bet} a hand for {count} hands wins {amount}, on average."
)


def money(currency: str, size: float) -> str:
    """Format an amount without its sign. Cents are shown only where they are much of it."""
    places = 2 if abs(size) < 10 and round(size, 2) % 1 else 0
    return _("{currency}{amount}", currency=currency, amount=decimal(abs(size), places))


def signed_money(currency: str, result: float) -> str:
    return ("+" if result > 0 else "−" if result else "") + money(currency, result)


def chance(share: float) -> str:
    if share < _REMOTE:
        return _("under {percentage}", percentage=percent(_REMOTE, 1))
    if share > 1 - _REMOTE:
        return _("over {percentage}", percentage=percent(1 - _REMOTE, 1))
    return percent_within(share, 0.01 if 0.1 < share < 0.99 else 0.001)


def headline(currency: str, bet: float, hours: float, rounds: int, loss: float) -> str:
    """Say what a trip costs on average. Its length is in hours, unless they are few or not a round number."""
    amounts = {"bet": money(currency, bet), "amount": money(currency, loss)}
    if hours >= 1 and round(hours, 1) == round(hours, 6):
        return (_HOURS_COST if loss > 0 else _HOURS_WIN)(round(hours, 1), **amounts)
    return (_HANDS_COST if loss > 0 else _HANDS_WIN)(rounds, **amounts)
