"""Rules as counters write them: "6D H17 DAS LS", "dd/s17/ndas", "8DS17 4.5/6".

Terms may run together, and some begin others ("DASD10" holds "SD"), so the text is cut wherever leaves least unread.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from webapp.views.forms.fields import BadInput
from webapp.wording import rule_fields
from webapp.wording.numbers import all_of

Settings = Mapping[str, str]
"""Rule fields, as a form would post them."""
_Meaning = Settings | Callable[[re.Match[str]], Settings]


class Term(NamedTuple):
    typed: str
    settings: Settings


def _decks(match: re.Match[str]) -> Settings:
    return {"decks": str(_DECK_WORDS.get(match[1].lower()) or match[1])}


def _share(match: re.Match[str]) -> Settings:
    return {"penetration": str(round(100 * int(match[1]) / int(match[2])))}


def _decks_dealt(match: re.Match[str]) -> Settings:
    """No game deals less than half its shoe, so "1.5/6" can only be the decks that are cut off."""
    share = float(match[1].replace(",", ".")) / int(match[2])
    return {"decks": match[2], "penetration": str(round(100 * max(share, 1 - share)))}


def _switch(pattern: str, name: str) -> dict[str, Settings]:
    return {pattern: {name: "yes"}, f"(?:no|n) (?:{pattern})": {name: "no"}}


_DECK_WORDS = {"single": 1, "one": 1, "double": 2, "two": 2, "four": 4, "six": 6, "eight": 8, "s": 1, "d": 2}
_EARLY = {"surrender": "yes", "peek": "no"}
_SURRENDER = "(?:surrender|surr|sur)"
_SEPARATOR = r"[\s,;/|+_.()\[\]&·•\"'“”-]"

# A space stands for any run of spaces, hyphens or underscores, or for none.
_MEANINGS: dict[str, _Meaning] = {
    r"(\d\d?|single|one|double|two|four|six|eight) (?:decks?|dks?)": _decks,
    r"(\d\d?) d": _decks,
    "([sd])d": _decks,
    "h 17|(?:dealer )?hits? (?:on )?(?:soft |s)?17": {"soft17": "hit"},
    "s 17|(?:dealer )?stands? (?:on )?(?:soft |all |s)?17s?": {"soft17": "stand"},
    "3 (?::|/|to|-) 2": {"pays": "3:2"},
    "6 (?::|/|to|-) 5": {"pays": "6:5"},
    "1 (?::|/|to|-) 1|even money": {"pays": "1:1"},
    "doa2?|da2|d2|da|double (?:on )?any(?: two| 2)?(?: cards)?": {"double": "any"},
    "(?:double (?:on )?|d )9(?: (?:to )?11)?": {"double": "9-11"},
    "(?:double (?:on )?|d )10(?: (?:to |/)?11)?|reno": {"double": "10-11"},
    **_switch("das|double after splits?", "das"),
    **_switch("rsa|re split aces", "resplit_aces"),
    **_switch("hsa|hit split aces", "hit_split_aces"),
    **_switch("obo|original bets? only", "obo"),
    **_switch("peeks?|dealer peeks", "peek"),
    r"(?:rsp|sp|(?:re )?split (?:up )?(?:to)?) (\d)(?: hands)?": lambda match: {"split_hands": match[1]},
    # SPL counts the splits, where SP counts the hands.
    r"spl (\d)": lambda match: {"split_hands": str(int(match[1]) + 1)},
    "nrsp?|no re splits?": {"split_hands": "2"},
    f"ls|lsr|late {_SURRENDER}": {"surrender": "yes", "surrender_when": "late"},
    _SURRENDER: {"surrender": "yes"},
    f"es|esr|early {_SURRENDER}": _EARLY | {"surrender_when": "early"},
    f"(?:esr?|early {_SURRENDER}) (?:vs? |against )?(?:10|ten|t)": _EARLY | {"surrender_when": "early-10"},
    "ns": {"surrender": "no"},
    f"(?:no|n) (?:{_SURRENDER}|ls|sr)": {"surrender": "no"},
    "e?nhc|(?:european )?no hole(?: card)?": {"hole_card": "no", "peek": "no"},
    "np": {"peek": "no"},
    "ahc|hole card": {"hole_card": "yes"},
    "peeks? (?:on |under )?(?:aces?|a)(?: only)?": {"peek": "yes", "peek_ten": "no"},
    "csm|continuous shuffler?": {"penetration": "0"},
    r"(\d{1,3}(?:\.\d+)?) (?:%|percent)": lambda match: {"penetration": str(round(float(match[1])))},
    r"pen(?:etration)? :? (\d\d)(?![\d.]*%)": lambda match: {"penetration": match[1]},
    "(?=1/2|2/3|3/4|4/5)(.)/(.)": _share,
    r"(\d(?:[.,]\d+)?|\.\d+)/([1-9])": _decks_dealt,
    "(?:bj|blackjack)(?: pays)?:?|pays|pen(?:etration)?:?|shoe|and|with": {},
}
_GAP = re.compile(f"{_SEPARATOR}+")
_WORD = re.compile(rf"(?:(?!{_SEPARATOR}).|(?<=\d)[./](?=\d))+")


class _Reading(NamedTuple):
    terms: tuple[Term, ...] = ()
    unread: tuple[str, ...] = ()


def read_terms(text: str) -> tuple[Term, ...]:
    plain = re.sub("[−–—‐]", "-", unicodedata.normalize("NFKC", text))
    reading = _best_reading(plain)
    if reading.unread or (plain and not any(term.settings for term in reading.terms)):
        words = [f"“{word[:20]}”" for word in dict.fromkeys(reading.unread or [plain])]
        raise BadInput(rule_fields.UNREADABLE.format(words=all_of(words)))
    return reading.terms


@cache
def _terms() -> list[tuple[re.Pattern[str], _Meaning]]:
    flags = re.IGNORECASE | re.ASCII
    return [(re.compile(pattern.replace(" ", r"[\s_-]*"), flags), meaning) for pattern, meaning in _MEANINGS.items()]


def _best_reading(text: str) -> _Reading:
    @cache
    def onward(start: int) -> _Reading | None:
        """None in the middle of a word whose rest is no term: a word is read whole, or not at all."""
        if start == len(text):
            return _Reading()
        readings = []
        for pattern, meaning in _terms():
            if (match := pattern.match(text, start)) and (rest := onward(match.end())):
                term = Term(match[0], meaning(match) if callable(meaning) else meaning)
                readings.append(rest._replace(terms=(term, *rest.terms)))
        if (gap := _GAP.match(text, start)) and (rest := onward(gap.end())):
            readings.append(rest)
        starts_word = start == 0 or _GAP.match(text, start - 1)
        if starts_word and (word := _WORD.match(text, start)) and (rest := onward(word.end())):
            readings.append(rest._replace(unread=(word[0], *rest.unread)))
        return min(readings, key=lambda each: (len("".join(each.unread)), len(each.terms)), default=None)

    return onward(0) or _Reading(unread=(text,))
