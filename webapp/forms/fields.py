"""Numbers, bets, choices and phrases, as people type them.

Each reader takes the field's `label`, which opens its refusal: "Bet: enter a number, not “abc”."
"""

import re
import unicodedata
from collections.abc import Collection, Mapping
from decimal import Decimal
from typing import TypeVar

from webapp.rules import Chips, chips
from webapp.text.i18n import Message, _, lazy
from webapp.text.numbers import decimal, one_of

Choice = TypeVar("Choice", bound=str)

MAX_FIELD = 100
MAX_PHRASE = 200

DASHES = str.maketrans("−–—‐", "----")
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
_GAPS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ufeff\ufffe\uffff]+")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:[, '’]\d{3})+(?:\.\d*)?")
_NUMBER = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)")
_FRACTION = re.compile(r"([+-]?)(\d*) ?([¼½¾])|([+-]?)(?:(\d+) )?(1/4|1/2|3/4)")
_QUARTERS = {"¼": ".25", "½": ".5", "¾": ".75", "1/4": ".25", "1/2": ".5", "3/4": ".75"}


class BadInput(ValueError):
    """Input that is refused. Its message names the field and the cause, and is shown to the visitor."""


def entered(form: Mapping[str, str], name: str, default: str = "") -> str:
    """Return the text that a refused form shows again in a field."""
    return form.get(name, default)[:MAX_FIELD]


def with_defaults(form: Mapping[str, str], defaults: Mapping[str, str]) -> dict[str, str]:
    return {name: form.get(name, "").strip() or usual for name, usual in defaults.items()}


def excerpt(text: str) -> str:
    """Return as much of a field's text as a refusal quotes."""
    return text.strip()[:20]


def refusal(message: Message, label: str | Message, text: str, **values: object) -> BadInput:
    """Fill in a message that names a `{field}` and quotes what was `{given}` in it."""
    return BadInput(message.format(field=label, given=excerpt(text), **values))


def short(text: str, label: str | Message, limit: int = MAX_FIELD) -> str:
    if len(text) > limit:
        raise BadInput(_("{field}: that is too long. The limit is {limit} characters.", field=label, limit=limit))
    return text.strip()


def one_line(text: str) -> str:
    """Make each run of spaces, line breaks and control characters one space."""
    return _GAPS.sub(" ", unicodedata.normalize("NFC", text)).strip()


def words(text: str, label: str | Message, longest: int) -> str:
    if len(line := one_line(text)) > longest:
        limit = decimal(longest)
        raise BadInput(_("{field}: that is too long. The limit is {limit} characters.", field=label, limit=limit))
    return line


def number(text: str, label: str | Message) -> Decimal:
    """Read a number such as "3", "+3", "−2", "1.5", "1,5" or "1½"."""
    plain = re.sub(r"^([+-]) ", r"\1", " ".join(short(text, label).translate(DASHES).split()))
    if fraction := _FRACTION.fullmatch(plain):
        sign, whole, part = fraction.groups()[:3] if fraction[3] else fraction.groups()[3:]
        return Decimal(f"{sign}{whole or 0}{_QUARTERS[part]}")
    plain = unicodedata.normalize("NFKC", plain)
    if not plain:
        raise BadInput(_("{field}: this is blank. Enter a number.", field=label))
    if _THOUSANDS.fullmatch(plain):
        return Decimal(re.sub("[, '’]", "", plain))
    if not _NUMBER.fullmatch(plain):
        raise refusal(lazy("{field}: enter a number, not “{given}”."), label, plain)
    return Decimal(plain.replace(",", "."))


def whole_number(text: str, label: str | Message, lowest: int, highest: int) -> int:
    return _in_range(number(text, label), text, label, lowest, highest)


def large_number(text: str, label: str | Message, lowest: int, highest: int) -> int:
    """Read a whole number such as "2,000,000", "2m", "0.5 billion" or "2e6"."""
    plain = short(text, label).lower().replace("_", "")
    found = _MAGNITUDE.search(plain)
    scale = (_LARGE_SCALES[found[1]] if found[1] else 10 ** int(found[2])) if found else 1
    return _in_range(number(plain[: found.start()] if found else plain, label) * scale, text, label, lowest, highest)


def whole_chips(text: str, label: str | Message) -> Chips:
    """Read an amount such as "25", "$10 000" or "2.5k". Zero is allowed, and any limits are the caller's to check."""
    plain = _CURRENCY.sub(r"\1", short(text, label).lower().translate(DASHES).replace("＄", "$"))
    digits, scale = (plain[: found.start()], _SCALES[found[1]]) if (found := _SCALE.search(plain)) else (plain, 1)
    if re.fullmatch(r"[1-9]\d{0,2}(?:\.\d{3}){2,}", digits):
        digits = digits.replace(".", "")
    elif re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits):
        raise BadInput(_("“{given}” could be thousands or decimals. Type it without the dot.", given=plain))
    amount = number(digits, label) * scale
    if amount < 0:
        raise BadInput(_("{field}: the amount cannot be negative.", field=label))
    if amount != int(amount):
        raise refusal(lazy("{field}: enter whole chips, not “{given}”."), label, text)
    return chips(int(amount))


def chips_between(text: str, label: str | Message, lowest: int, highest: int) -> Chips:
    return chips(_in_range(Decimal(whole_chips(text, label).tenths // 10), text, label, lowest, highest))


def currency_in(text: str) -> str | None:
    """Find the sign or code that was typed with an amount, as it is written before a number: "HK$", or "CHF "."""
    found = re.search(CURRENCY, text.lower())
    if found is None:
        return None
    sign = {"dollar": "$", "euro": "€", "pound": "£"}.get(found[0].removesuffix("s"), found[0].upper())
    return f"{sign}\N{NO-BREAK SPACE}" if sign.isalpha() else sign


def choice(text: str | None, label: str | Message, choices: Collection[Choice]) -> Choice:
    wanted = short(text or "", label).lower()
    for each in choices:
        if each == wanted:
            return each
    offered = one_of(list(choices))
    if not wanted:
        raise BadInput(_("{field}: none was given. Choose {choices}.", field=label, choices=offered))
    raise refusal(lazy("{field}: choose {choices}, not “{given}”."), label, wanted, choices=offered)


def yes_or_no(text: str | None, label: str | Message, default: bool) -> bool:
    return choice(text, label, ("yes", "no")) == "yes" if text and text.strip() else default


def phrase(text: str) -> str:
    """Read a shuffle phrase. It is trimmed and otherwise untouched, because the shuffle uses its exact bytes."""
    text = text.strip()
    if len(text) > MAX_PHRASE:
        length = decimal(len(text))
        raise BadInput(
            _("That phrase has {length} characters, and the limit is {limit}.", length=length, limit=MAX_PHRASE)
        )
    if any(unicodedata.category(character) == "Cc" for character in text):
        raise BadInput(_("A phrase is one line of text, without tabs or other control characters."))
    return text


def _in_range(value: Decimal, text: str, label: str | Message, lowest: int, highest: int) -> int:
    if not lowest <= value <= highest or value != int(value):
        message = lazy("{field}: enter a whole number from {lowest} to {highest}, not “{given}”.")
        raise refusal(message, label, text, lowest=decimal(lowest), highest=decimal(highest))
    return int(value)
