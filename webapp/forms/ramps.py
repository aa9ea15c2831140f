"""A bet ramp as text, "0:10 2:40 4:120" or "TC 2-3: $40", and as a field for each count."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from webapp.forms import fields
from webapp.forms.fields import CURRENCY, BadInput, excerpt
from webapp.rules import Chips, chips
from webapp.rules.money import NOTHING
from webapp.rules.seating import HIGHEST_LIMIT
from webapp.simulation.ramps import Ramp
from webapp.text.i18n import _
from webapp.text.inquiry_fields import bet_at, named
from webapp.text.numbers import decimal, signed

MOST_COUNT = 127
LONGEST = 1000

_FIELD = re.compile(r"count\.(-?\d{1,3})")
_LOOKALIKES = str.maketrans({**dict.fromkeys("−–—‐", "-"), "≤": "<=", "≥": ">=", "→": "->", "\r": "\n"})
_HEADINGS = re.compile(r"\A(?:[^\d\n]*\n)*(?:(?:my )?(?:bets?|ramp|spread): )?", re.IGNORECASE)

# A space stands for any run of spaces and tabs, or for none.
_LABEL = "(?:(?:a )?(?:true count|running count|count|tc|rc) (?:of|is|[:=](?! [+-]?\\d+ (?:[,;\n]|$)))? )?"
_BELOW, _ABOVE = "<(?!=)|below|under|less than", ">(?!=)|above|over|more than"
_COUNTS = (
    rf"{_LABEL}(?:(?P<below>{_BELOW})|(?P<above>{_ABOVE})|(?P<at_most><=|=<|up to)|>=|=>|from)? {_LABEL}"
    r"(?P<count>[+-]?\d+)(?![\d]|\.\d)(?: (?:-|to|\.\.) (?P<last>[+-]?\d+)(?= [:=$]|\s+[^\s,;]))?"
    r"(?:(?P<or_less> (?:or|and|&) (?:less|below|lower|under|down|worse))"
    r"|\+| (?:or|and|&) (?:more|above|higher|up|over))?"
)
_BET = (
    r"(?:bet )?(?:(?P<out>sit out|wong out|no bet|leave|out|none)|"
    rf"(?P<amount>(?:{CURRENCY} )?\d+(?:[,.'’\s]\d{{3}}(?!\d|\+? [:=])(?<!\n\d{{3}}))*(?:\.\d+)?k?"
    rf"(?: {CURRENCY}(?! \d))?)(?: (?:chips?|units?|u)\b)?)"
)
_END = r"(?=[\s,;|/]|\.(?!\d)|$)[\s,;|/.]*"
_STEP, _BET_FIRST = (
    re.compile(pattern.replace(" ", r"[^\S\n]*+"), re.IGNORECASE)
    for pattern in (rf"{_COUNTS} (?:->|=>|[:=,;|-])? {_BET}{_END}", rf"{_BET} (?:at|@|(?=from)) {_COUNTS}{_END}")
)
_UNITS = re.compile(r"(?<![a-z])(?:units?|u)\b", re.IGNORECASE)
_ONE_CHIP = chips(1)
_BARE_PAIR = re.compile(r"\d+[ \t,;-]+\d[\d,.]*")


class _Step(NamedTuple):
    """A bet from the `first` count to the `last`. Either is None where the text leaves that end open."""

    first: int | None
    last: int | None
    bet: Chips


def read_ramp(text: str, unit: Chips = _ONE_CHIP) -> Ramp:
    """Read a ramp, or a lone amount as a flat bet.

    If any bet is given in units, every bet without a currency is that many times `unit`.
    """
    if len(text) > LONGEST:
        raise BadInput(_("The ramp (bets) is too long: the limit is {limit} characters.", limit=decimal(LONGEST)))
    plain = _HEADINGS.sub("", unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).strip()).strip()
    if re.fullmatch(rf"(?:{CURRENCY} ?)?\d+(?:[,.'’]\d+)*k?(?: ?{CURRENCY}| chips?)?", plain, re.IGNORECASE):
        return _checked({0: _read_bet(plain, named("bets"))})
    steps = list(_steps(plain, unit if _UNITS.search(text) else _ONE_CHIP))
    # "1:12" is a spread, and "25 100" may be a smallest bet and a largest.
    if len(steps) == 1 and (steps[0].first or 0) > 0:
        raise BadInput(
            _(
                "The ramp (bets) has only “{given}”, which could be a spread or a single step. "
                "Give each count with its bet, such as “0:10 2:40 4:120”, or one amount for a flat bet.",
                given=excerpt(plain),
            )
        )
    return _checked(_bets_by_count(steps))


def _steps(text: str, unit: Chips) -> Iterator[_Step]:
    place = 0
    while place < len(text) or not place:
        match = _BET_FIRST.match(text, place) or _STEP.match(text, place)
        if match is None or _is_a_list_of_bets(match):
            given = excerpt(text[place:].partition("\n")[0])
            raise BadInput(
                _(
                    "The ramp (bets) is counts and their bets, such as “0:10 2:40 4:120”, and “{given}” is not.",
                    given=given,
                )
            )
        count, last = (
            fields.whole_number(each, _("A count in the ramp (bets)"), -MOST_COUNT, MOST_COUNT)
            for each in (match["count"], match["last"] or match["count"])
        )
        name = bet_at(count)
        bet = NOTHING if match["out"] else _read_bet(match["amount"], name)
        if bet and not fields.currency_in(match["amount"]):
            bet = _read_bet(str(bet.tenths * unit.tenths // 100), name)
        if match["below"] or match["at_most"] or match["or_less"]:
            yield _Step(None, count - bool(match["below"]), bet)
        elif match["last"]:
            yield _Step(min(count, last), max(count, last), bet)
        else:
            yield _Step(count + bool(match["above"]), None, bet)
        place = match.end()


def _is_a_list_of_bets(match: re.Match[str]) -> bool:
    """Two bare numbers are a count and its bet only where a line, or other punctuation than theirs, ends the pair."""
    pair = match[0].rstrip(" \t\n,;|/.")
    after = match[0][len(pair) :]
    is_set_apart = "\n" in after or match.end() == len(match.string) or set(after) - set(pair) - {" "}
    return bool(_BARE_PAIR.fullmatch(pair)) and not is_set_apart


def _bets_by_count(steps: list[_Step]) -> dict[int, Chips]:
    """Key each bet by its step's first count. A step that only has a last count starts where the one below it ends."""
    bets: dict[int, Chips] = {}
    covered: int | None = None
    for step in sorted(steps, key=lambda step: (step.last or 0) if step.first is None else step.first):
        last = step.last if step.last is not None else step.first or 0
        first = step.first if step.first is not None else last if covered is None else min(covered + 1, last)
        if covered is not None and first <= covered:
            raise BadInput(_("The ramp (bets) has two bets at {count}.", count=signed(first)))
        bets[first], covered = step.bet, last
    return bets


def read_ramp_fields(form: Mapping[str, str]) -> Ramp:
    """Read a ramp from a field for each count. A blank field sits out."""
    typed = {int(found[1]): text for name, text in form.items() if (found := _FIELD.fullmatch(name))}
    return _checked(
        {
            count: _read_bet(text.strip() or "0", bet_at(count))
            for count, text in typed.items()
            if abs(count) <= MOST_COUNT
        }
    )


def as_text(ramp: Ramp) -> str:
    return " ".join(f"{count}:{bet}" for count, bet in ramp.steps)


def _read_bet(text: str, name: str) -> Chips:
    return fields.chips_between(text, name, 0, HIGHEST_LIMIT)


def _checked(bets: dict[int, Chips]) -> Ramp:
    if not any(bets.values()):
        raise BadInput(_("The ramp (bets) sits out at every count. Bet at one or more."))
    return Ramp.of(bets)
