"""A bet ramp as text, "0:10 2:40 4:2x100" or "TC 2-3: $40", and as a field for each count."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from webapp.forms import fields
from webapp.forms.fields import CURRENCY, BadInput, excerpt
from webapp.rules import Chips, chips
from webapp.rules.money import NOTHING
from webapp.rules.seating import HIGHEST_LIMIT, MOST_BOXES
from webapp.simulation.ramps import Ramp
from webapp.text.i18n import _
from webapp.text.inquiry_fields import bet_at, hands_at, named
from webapp.text.numbers import decimal, signed

MOST_COUNT = 127
LONGEST = 1000

_FIELD = re.compile(r"count\.(-?\d{1,3})")
_LOOKALIKES = str.maketrans(
    {**dict.fromkeys("−–—‐", "-"), **dict.fromkeys("×✕*", "x"), "≤": "<=", "≥": ">=", "→": "->", "\r": "\n"}
)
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
_NUMBERS = {"one": "1", "two": "2", "three": "3"}
_HANDS = "(?:hands?|spots?|box(?:es)?)"
_HANDS_BEFORE = rf"(?:(?P<before>\d|one|two|three) (?:{_HANDS} (?:of|at|@|x)?|x) )"
_HANDS_AFTER = rf"(?: (?:x|on(?= \w+ {_HANDS})) (?P<after>\d+|one|two|three)(?: {_HANDS})?)"
_BET = (
    rf"(?:(?:bet|play) )?(?:(?P<out>sit out|wong out|no bet|leave|out|none)|{_HANDS_BEFORE}?"
    rf"(?P<amount>(?:{CURRENCY} )?\d+(?:[,.'’\s]\d{{3}}(?!\d|\+? [:=])(?<!\n\d{{3}}))*(?:\.\d+)?k?"
    rf"(?: {CURRENCY}(?! \d))?)(?: (?:chips?|units?|u)\b)?(?(before)|{_HANDS_AFTER}?)(?: each)?)"
)
_END = r"(?=[\s,;|/]|\.(?!\d)|$)[\s,;|/.]*"
_STEP, _BET_FIRST, _LONE_BET = (
    re.compile(pattern.replace(" ", r"[^\S\n]*+"), re.IGNORECASE)
    for pattern in (
        rf"{_COUNTS} (?:->|=>|[:=,;|-])? {_BET}{_END}",
        rf"{_BET} (?:at|@|(?=from)) {_COUNTS}{_END}",
        _BET,
    )
)
_UNITS = re.compile(r"(?<![a-z])(?:units?|u)\b", re.IGNORECASE)
_ONE_CHIP = chips(1)
_BARE_PAIR = re.compile(r"\d+[ \t,;-]+\d[\d,.]*")


class _Bet(NamedTuple):
    amount: Chips
    hands: int | None = None
    leaves: bool = False


class _Step(NamedTuple):
    """A bet from the `first` count to the `last`. Either is None where the text leaves that end open."""

    first: int | None
    last: int | None
    bet: _Bet


def read_ramp(text: str, unit: Chips = _ONE_CHIP) -> Ramp:
    """Read a ramp, or a lone amount as a flat bet.

    If any bet is given in units, every bet without a currency is that many times `unit`.
    """
    return _checked(_read_bets(text, unit))


def read_ramp_and_leaving(text: str, unit: Chips, fresh_count: int) -> tuple[Ramp, int | None]:
    """Read a ramp, and the count at or below which its lowest steps say "leave".

    Anywhere else, or at the count of a fresh shoe, that word only sits out.
    """
    bets = _read_bets(text, unit)
    stays_from = min((count for count, bet in bets.items() if not bet.leaves), default=None)
    if stays_from is None or not min(bets) < stays_from <= fresh_count:
        return _checked(bets), None
    return _checked({count: bet for count, bet in bets.items() if count >= stays_from}), stays_from - 1


def _read_bets(text: str, unit: Chips) -> dict[int, _Bet]:
    if len(text) > LONGEST:
        raise BadInput(_("The ramp (bets) is too long: the limit is {limit} characters.", limit=decimal(LONGEST)))
    plain, unit = _HEADINGS.sub("", _plain(text)).strip(), unit if _UNITS.search(text) else _ONE_CHIP
    if re.fullmatch(rf"(?:{CURRENCY} ?)?\d+(?:[,.'’]\d+)*k?(?: ?{CURRENCY}| chips?)?", plain, re.IGNORECASE):
        return {0: _Bet(_read_amount(plain, named("bets")))}
    if match := _with_hands(plain):
        return {0: _read_bet(match, unit, named("bets"), _("The number of hands in the ramp (bets)"))}
    steps = list(_steps(plain, unit))
    # "1:12" is a spread, and "25 100" may be a smallest bet and a largest.
    if len(steps) == 1 and (steps[0].first or 0) > 0:
        raise BadInput(
            _(
                "The ramp (bets) has only “{given}”, which could be a spread or a single step. "
                "Give each count with its bet, such as “0:10 2:40 4:120”, or one amount for a flat bet.",
                given=excerpt(plain),
            )
        )
    return _bets_by_count(steps)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).strip()


def _with_hands(text: str) -> re.Match[str] | None:
    """Match text that is just one bet with its number of hands."""
    match = _LONE_BET.fullmatch(text)
    return match if match and (match["before"] or match["after"]) else None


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
        bet = _read_bet(match, unit, bet_at(count), hands_at(count))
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


def _bets_by_count(steps: list[_Step]) -> dict[int, _Bet]:
    """Key each bet by its step's first count. A step that only has a last count starts where the one below it ends."""
    bets: dict[int, _Bet] = {}
    covered: int | None = None
    for step in sorted(steps, key=lambda step: (step.last or 0) if step.first is None else step.first):
        last = step.last if step.last is not None else step.first or 0
        first = step.first if step.first is not None else last if covered is None else min(covered + 1, last)
        if covered is not None and first <= covered:
            raise BadInput(_("The ramp (bets) has two bets at {count}.", count=signed(first)))
        bets[first], covered = step.bet, last
    return bets


def read_ramp_fields(form: Mapping[str, str], boxes: int) -> Ramp:
    """Read a ramp from a field for each count's bet, and any for its hands. A blank bet sits out."""

    def bet(count: int, text: str) -> _Bet:
        if match := _with_hands(_plain(fields.short(text, bet_at(count)))):
            return _read_bet(match, _ONE_CHIP, bet_at(count), hands_at(count))
        amount = _read_amount(text.strip() or "0", bet_at(count))
        hands = _read_hands(form.get(f"hands.{count}", str(boxes)), hands_at(count)) if amount else boxes
        return _Bet(amount, None if hands == boxes else hands)

    typed = {int(found[1]): text for name, text in form.items() if (found := _FIELD.fullmatch(name))}
    return _checked({count: bet(count, text) for count, text in typed.items() if abs(count) <= MOST_COUNT})


def as_text(ramp: Ramp) -> str:
    hands = {count: f"{number}x" for count, number in ramp.hands}
    return " ".join(f"{count}:{hands.get(count, '')}{bet}" for count, bet in ramp.steps)


def _read_bet(match: re.Match[str], unit: Chips, name: str, hands_name: str) -> _Bet:
    if match["out"]:
        return _Bet(NOTHING, leaves=match["out"].lower() == "leave")
    amount, hands = _read_amount(match["amount"], name), match["before"] or match["after"]
    if not fields.currency_in(match["amount"]):
        amount = _read_amount(str(amount.tenths * unit.tenths // 100), name)
    return _Bet(amount, _read_hands(_NUMBERS.get(hands.lower(), hands), hands_name) if hands else None)


def _read_amount(text: str, name: str) -> Chips:
    return fields.chips_between(text, name, 0, HIGHEST_LIMIT)


def _read_hands(text: str, name: str) -> int:
    return fields.whole_number(text, name, 1, MOST_BOXES)


def _checked(bets: dict[int, _Bet]) -> Ramp:
    if not any(bet.amount for bet in bets.values()):
        raise BadInput(_("The ramp (bets) sits out at every count. Bet at one or more."))
    amounts = {count: bet.amount for count, bet in bets.items()}
    return Ramp.of(amounts, {count: bet.hands for count, bet in bets.items()})
