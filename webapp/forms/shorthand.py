"""Rules as counters write them: "6D H17 DAS LS", "dd/s17/ndas", "SP21 S17 4.5/6", "$15-$500 h17,ds; cut 1.5".

Terms may run together, and some begin others ("DASD10" holds "SD"), so the text is cut wherever leaves least unread.
"""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from webapp.forms.fields import BadInput, excerpt
from webapp.forms.shorthand_terms import MEANINGS, NO_ENTRY, Meaning, Settings, Shoe
from webapp.rules import CASINO, usual_rules
from webapp.text.i18n import _
from webapp.text.numbers import all_of
from webapp.text.rule_fields import LIMITS

LONGEST = 400

_LOOKALIKES = str.maketrans({**dict.fromkeys("−–—‐", "-"), "’": "'", "¼": ".25", "½": ".5", "¾": ".75"})
_SEPARATOR = r"[\s,;:!/|+_.()\[\]&·•*\"'“”-]"
_GAP = re.compile(f"{_SEPARATOR}+")
_WORD = re.compile(rf"(?:(?!{_SEPARATOR}).|(?<=\d)[.:/](?=\d))+")


class Term(NamedTuple):
    typed: str
    settings: Settings


class _Reading(NamedTuple):
    matches: tuple[tuple[re.Match[str], Meaning], ...] = ()
    unread: tuple[str, ...] = ()


def read_terms(text: str, game: str = CASINO.game, decks: int | None = None) -> list[Term]:
    """Split shorthand into its terms.

    A cut is a share of the shoe: that which the text names, or else `decks` of `game`, or else the game's usual one.
    """
    if len(text) > LONGEST:
        raise BadInput(_("The shorthand is too long: the limit is {limit} characters.", limit=LONGEST))
    reading = _best_reading(plain(text))
    if reading.unread or not any(meaning for _match, meaning in reading.matches):
        words = [_("“{word}”", word=excerpt(word)) for word in dict.fromkeys(reading.unread or [plain(text)])]
        raise BadInput(
            _(
                "The shorthand has {words}, which cannot be read as a rule offered here. "
                "It takes such terms as 6D, H17, DAS, LS, RSA, ENHC, 6:5, 75%, 6CC and Spanish 21.",
                words=all_of(words),
            )
        )

    game = next((each["game"] for _match, each in reading.matches if not callable(each) and "game" in each), game)

    def terms(decks: int) -> list[Term]:
        shoe = Shoe(game, decks)
        return [Term(match[0], each(match, shoe) if callable(each) else each) for match, each in reading.matches]

    named = next((int(term.settings["decks"]) for term in terms(1) if "decks" in term.settings), 0)
    return terms(named or decks or usual_rules(game).decks)


def plain(text: str) -> str:
    """The text in the characters that terms are written in."""
    return unicodedata.normalize("NFKC", text.translate(_LOOKALIKES))


def matches_in(text: str) -> list[re.Match[str]]:
    """Find the terms that set something in `plain(text)`, whatever else it holds."""
    return [match for match, meaning in _best_reading(plain(text)).matches if meaning]


def term_barring_entry(text: str) -> str:
    """The term that forbids mid-shoe entry, as it was typed, or nothing."""
    matches = _best_reading(plain(text.strip()[:LONGEST])).matches
    return next((match[0] for match, meaning in matches if meaning is NO_ENTRY), "")


def without_limits(text: str) -> str:
    """The shorthand without the table's limits, or nothing if it has no other term."""
    rest = plain(text)
    for term in read_terms(text):
        if term.settings.keys() & LIMITS:
            rest = rest.replace(term.typed, "", 1)
    return " ".join(rest.split()).strip(" ,;") if matches_in(rest) else ""


@cache
def _patterns() -> list[tuple[re.Pattern[str], Meaning]]:
    flags = re.IGNORECASE | re.ASCII
    return [(re.compile(pattern.replace(" ", r"[\s_-]{0,3}"), flags), meaning) for pattern, meaning in MEANINGS.items()]


@lru_cache(maxsize=64)
def _best_reading(text: str) -> _Reading:
    # The best reading from each place on. There is none in the middle of a word whose rest is no term.
    onward = {len(text): _Reading()}
    for start in reversed(range(len(text))):
        readings = [
            rest._replace(matches=((match, meaning), *rest.matches))
            for pattern, meaning in _patterns()
            if (match := pattern.match(text, start)) and (rest := onward.get(match.end()))
        ]
        if _GAP.match(text, start) and (rest := onward.get(start + 1)):
            readings.append(rest)
        starts_word = start == 0 or _GAP.match(text, start - 1)
        if starts_word and (word := _WORD.match(text, start)) and (rest := onward.get(word.end())):
            readings.append(rest._replace(unread=(word[0], *rest.unread)))
        if readings:
            onward[start] = min(readings, key=lambda each: (len("".join(each.unread)), len(each.matches)))
    return onward.get(0, _Reading(unread=(text,)))
