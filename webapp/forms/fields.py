"""Numbers, bets, choices and phrases, as people type them."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from decimal import Decimal
from typing import TypeVar

from webapp.rules import Chips, chips
from webapp.text.numbers import one_of

Choice = TypeVar("Choice", bound=str)

MAX_FIELD = 100
MAX_PHRASE = 200

_DASHES = str.maketrans("−–—‐", "----")
_CURRENCY_CODES = "usd|eur|gbp|cad|aud|nzd|chf|hkd|mop|sgd|jpy|cny|rmb|brl|mxn|inr|krw|php|zar|sek|nok|dkk|pln|czk"
CURRENCY = (
    r"(?:(?:\b(?:us|hk|nz|nt|mx|ca|au|mop|[acrs]))?[$€£¥₹₩₱₺₪฿]"
    rf"|(?<![a-z])(?:{_CURRENCY_CODES}|dollars?|euros?|pounds?|kr|zł|元)(?![a-z]))"
)
"""A pattern, in lower case, for what people type before or after an amount of money."""
_CURRENCY = re.compile(rf"^([+-]?){CURRENCY} ?| ?(?:{CURRENCY}|chips?)$")
_SCALES = {"k": 1000, "thousand": 1000, "m": 10**6, "million": 10**6}
_SCALE = re.compile(rf"(?<=\d)\s?({'|'.join(_SCALES)})$")
_LARGE_SCALES = _SCALES | {"b": 10**9, "bn": 10**9, "billion": 10**9}
_MAGNITUDE = re.compile(rf"(?<=\d)\s?(?:({'|'.join(_LARGE_SCALES)})|e\+?(\d\d?))$")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:[, '’]\d{3})+(?:\.\d*)?")
_NUMBER = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)")
_FRACTION = re.compile(r"([+-]?)(\d*) ?([¼½¾])|([+-]?)(?:(\d+) )?(1/4|1/2|3/4)")
_QUARTERS = {"¼": ".25", "½": ".5", "¾": ".75", "1/4": ".25", "1/2": ".5", "3/4": ".75"}


class BadInput(ValueError):
    """The message names the cause."""


def entered(form: Mapping[str, str], name: str, default: str = "") -> str:
    """What a refused form shows again in a field."""
    return form.get(name, default)[:MAX_FIELD]


def short(text: str, name: str) -> str:
    if len(text) > MAX_FIELD:
        raise BadInput(f"{name} is too long: the limit is {MAX_FIELD} characters.")
    return text.strip()


def number(text: str, name: str) -> Decimal:
    """Such as "3", "+3", "−2", "1.5", "1,5" or "1½". `name` is the field's, as in "The count"."""
    plain = re.sub(r"^([+-]) ", r"\1", " ".join(short(text, name).translate(_DASHES).split()))
    if fraction := _FRACTION.fullmatch(plain):
        sign, whole, part = fraction.groups()[:3] if fraction[3] else fraction.groups()[3:]
        return Decimal(f"{sign}{whole or 0}{_QUARTERS[part]}")
    plain = unicodedata.normalize("NFKC", plain)
    if not plain:
        raise BadInput(f"{name} is blank. Type a number.")
    if _THOUSANDS.fullmatch(plain):
        return Decimal(re.sub("[, '’]", "", plain))
    if not _NUMBER.fullmatch(plain):
        raise BadInput(f"{name} must be a number, and “{plain[:20]}” is not.")
    return Decimal(plain.replace(",", "."))


def whole_number(text: str, name: str, lowest: int, highest: int) -> int:
    value = number(text, name)
    if not lowest <= value <= highest or value != int(value):
        raise BadInput(f"{name} must be a whole number from {lowest:,} to {highest:,}, not {text.strip()[:20]}.")
    return int(value)


def whole_chips(text: str, name: str) -> Chips:
    """Such as "25", "$10 000" or "2.5k". Zero is allowed, and any limits are the caller's to check."""
    plain = _CURRENCY.sub(r"\1", short(text, name).lower().translate(_DASHES).replace("＄", "$"))
    digits, scale = (plain[: found.start()], _SCALES[found[1]]) if (found := _SCALE.search(plain)) else (plain, 1)
    if re.fullmatch(r"[1-9]\d{0,2}(?:\.\d{3}){2,}", digits):
        digits = digits.replace(".", "")
    elif re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits):
        raise BadInput(f"“{plain}” could be thousands or decimals. Type it without the dot.")
    amount = number(digits, name) * scale
    if amount < 0:
        raise BadInput(f"{name} cannot be negative.")
    if amount != int(amount):
        raise BadInput(f"{name} must be whole chips, and {text.strip()[:20]} is not.")
    return chips(int(amount))


def currency_in(text: str) -> str | None:
    """The sign or code that was typed with an amount, as it is written before a number: "HK$", or "CHF "."""
    found = re.search(CURRENCY, text.lower())
    if found is None:
        return None
    sign = {"dollar": "$", "euro": "€", "pound": "£"}.get(found[0].removesuffix("s"), found[0].upper())
    return f"{sign}\N{NO-BREAK SPACE}" if sign.isalpha() else sign


def chips_between(text: str, name: str, lowest: int, highest: int) -> Chips:
    amount = whole_chips(text, name)
    if not chips(lowest) <= amount <= chips(highest):
        raise BadInput(f"{name} must be from {lowest:,} to {highest:,}, not {text.strip()[:20]}.")
    return amount


def large_number(text: str, name: str, lowest: int, highest: int) -> int:
    """Such as "2,000,000", "2m", "0.5 billion" or "2e6"."""
    plain = short(text, name).lower().replace("_", "")
    found = _MAGNITUDE.search(plain)
    scale = (_LARGE_SCALES[found[1]] if found[1] else 10 ** int(found[2])) if found else 1
    value = number(plain[: found.start()] if found else plain, name) * scale
    if not lowest <= value <= highest or value != int(value):
        raise BadInput(f"{name} must be a whole number from {lowest:,} to {highest:,}, not {text.strip()[:20]}.")
    return int(value)


def choice(text: str | None, name: str, choices: Collection[Choice]) -> Choice:
    wanted = short(text or "", name).lower()
    for each in choices:
        if each == wanted:
            return each
    offered = one_of(list(choices))
    if not wanted:
        raise BadInput(f"{name} must be {offered}, but none was given.")
    raise BadInput(f"{name} must be {offered}, not “{wanted[:20]}”.")


def yes_or_no(text: str | None, name: str, default: bool) -> bool:
    return choice(text, name, ("yes", "no")) == "yes" if text and text.strip() else default


def phrase(text: str) -> str:
    """Trimmed and otherwise untouched, because the shuffle uses its exact bytes."""
    text = text.strip()
    if len(text) > MAX_PHRASE:
        raise BadInput(f"That phrase has {len(text):,} characters, and the limit is {MAX_PHRASE}.")
    if any(unicodedata.category(character) == "Cc" for character in text):
        raise BadInput("A phrase is one line of text, without tabs or other control characters.")
    return text
