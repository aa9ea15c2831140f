"""Hands as people say them: "two aces", "a king and a six", "soft 18", "10,10 vs 6".

Each English phrase is rewritten in the notation of `rules.notation`, which then reads the cards.
"""

import re
import unicodedata
from collections.abc import Callable

from webapp.forms.fields import BadInput, excerpt
from webapp.odds.cells import Row
from webapp.rules.notation import RANK_WORDS, Named, read_cards
from webapp.text.i18n import _

_TEENS = ("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_NUMBERS = {
    word: number for number, word in enumerate(["one", *RANK_WORDS[1:10], *_TEENS, "twenty", "twenty one"], start=1)
}
_TOTALS = {"hard": range(4, 22), "soft": range(12, 22)}

_WORD = "|".join([*RANK_WORDS, "deuce"])
_CODE = "10|[2-9atjqk]"
_RANK = f"{_WORD}|{_CODE}"
_NUMBER = "|".join([r"\d+", *reversed(_NUMBERS)])
_COUNT_WORD = "|".join(RANK_WORDS[1:10])
_COUNT = f"{_COUNT_WORD}|[2-9]"

_VERSUS = re.compile(r"(?<![a-z])(?:versus|against|dealer(?:'?s)?|vs?(?=[^a-z]|[atjqk]\b|$))\.?", re.IGNORECASE)
_FILLER = re.compile(
    r"\b(?:i(?:'ve|'m)?|you|my|me|the|dealer(?:'?s)?|player|hand|is|have|has|got|hold(?:s|ing)?|show(?:s|ing)?"
    r"|total(?: of)?|(?:face )?up(?: ?card)?)\b|[:?!=]",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    rf"(?:an? (?=hard|soft|1[2-9]|2[01]))?(?P<before>hard|soft|h|s)? ?(?P<number>{_NUMBER})(?: (?P<after>hard|soft))?"
)
_CONJUNCTION = r"\b(?:and|with|plus)\b|&"
_LAST_JOIN = re.compile(r"(?:[\s,;&]|\b(?:and|with|but|when|while|if|the)\b)+$", re.IGNORECASE)
_WITH_ARTICLE = re.compile(rf"(?:an?|one) ((?:{_RANK})(?: of \w+)?)")
# "2 8s" is two eights, but "2 8S" is a two and the eight of spades.
_DIGIT_AND_PLURAL = re.compile(r"^([2-4]) (10|[2-9ATJQKatjqk])s$")


def split_sides(text: str) -> tuple[str, str]:
    """The player's and the dealer's parts of "10,10 vs 6". The second is empty if there is none."""
    mine, *dealers = _VERSUS.split(_plain(text), maxsplit=1)
    return _LAST_JOIN.sub("", mine) if dealers else mine, "".join(dealers).strip()


def read_hand(text: str, is_against: bool = False) -> list[Named] | Row:
    """The cards that `text` names, or else its total. If it `is_against` a card, as in "9 vs 2", 9 is a total."""
    said = _DIGIT_AND_PLURAL.sub(r"\1 \2's", _words(text))
    if total := _total(said.lower(), lowest=4 if is_against else 11):
        return total
    if (start := _TOTAL.match(said.lower())) and start["before"] in _TOTALS:
        rest = excerpt(said[start.end() :].strip(" ,"))
        raise BadInput(_("“{total}” is a whole hand, so “{rest}” cannot follow it.", total=start[0], rest=rest))
    # One card is no hand, so "a king" on its own is ace-king, and "8s" is a pair.
    if alone := re.fullmatch(rf"(?:a|one) ({_RANK})|({_CODE})s", said.lower()):
        return read_cards(f"A {alone[1]}" if alone[1] else f"{alone[2]} {alone[2]}")
    return read_cards(_in_notation(_without_articles(said)))


def read_dealer(text: str) -> list[Named]:
    """Read the dealer's card. One is expected, so "a 6" is a six. "A 6" stays two cards."""
    said = re.sub(r"^(?:a|one) (?!of )", "", _words(_VERSUS.sub(" ", _plain(text))))
    return read_cards(_in_notation(said.lower()))


def read_dealers_hand(text: str) -> list[Named] | Row:
    """Read both of the dealer's cards, or their total."""
    return read_hand(_VERSUS.sub(" ", _plain(text)))


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("’", "'")


def _words(text: str) -> str:
    words = " ".join(_FILLER.sub(" ", _plain(text)).split()).strip(' ,."')
    return re.sub(r"\b(?:face|picture|court)(?: card)?(s?)\b", r"king\1", words, flags=re.IGNORECASE)


def _total(said: str, lowest: int) -> Row | None:
    """Read a total. A bare number is one only if it cannot be cards: "16" is, but "7" is one card and "88" is two."""
    match = _TOTAL.fullmatch(re.sub(r"(?<=[a-z])-", " ", said))
    if match is None:
        return None
    number, named = _NUMBERS.get(match["number"]) or int(match["number"]), match["before"] or match["after"]
    if not named and not lowest <= number <= 21:
        return None
    kind = "soft" if named in ("s", "soft") else "hard"
    if number not in _TOTALS[kind]:
        raise BadInput(
            _("A soft total runs from 12 to 21, so there is no soft {total} to play.", total=number)
            if kind == "soft"
            else _("A hard total runs from 4 to 21, so there is no hard {total} to play.", total=number)
        )
    return Row(kind, number)


def _without_articles(said: str) -> str:
    """Drop the articles. "A" is an ace in "A 2 3" and "A 2 and 3", and an article in "a 2 and a 3"."""
    clauses = [clause.strip() for clause in re.split(f"{_CONJUNCTION}|[,+]", said.lower()) if clause.strip()]
    articles = [_WITH_ARTICLE.fullmatch(clause) for clause in clauses]
    is_prose = re.search(_CONJUNCTION, said.lower()) and (said.startswith("a ") or any(articles[1:]))
    if len(clauses) > 1 and (is_prose or all(articles)):
        clauses = [match[1] if match else clause for match, clause in zip(articles, clauses, strict=True)]
    return ", ".join(clauses)


def _repeated(match: re.Match[str]) -> str:
    count = match.groupdict().get("count") or "2"
    return ", ".join([match["rank"]] * (_NUMBERS.get(count) or int(count)))


_REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"(?:an? )?(?:natural blackjack|black ?jack|natural|bj)", "ace, king"),
    (rf"(?:an? )?(?:pair(?: of)?|pocket|double) (?P<rank>{_RANK})(?:'?s|es)?", _repeated),
    (rf"(?P<rank>{_RANK})(?:'?s|es)? pair", _repeated),
    (rf"(?P<count>{_COUNT}) ?[x×] ?(?P<rank>{_RANK})(?:'?s|es)?", _repeated),
    (rf"(?P<count>{_COUNT_WORD}) (?P<rank>{_CODE})'?s", _repeated),
    (rf"(?:(?P<count>{_COUNT}) )?(?P<rank>{_WORD})(?:'?s|es)", _repeated),
    (rf"(?:(?P<count>{_COUNT}) )?(?P<rank>{_CODE})'s", _repeated),
    (rf"an|(?:a|one)(?= (?:{_WORD})\b)|1(?= ace\b)", ""),
    (r"11?|one|eleven", "ace"),
]


def _in_notation(said: str) -> str:
    for pattern, replacement in _REWRITES:
        said = re.sub(rf"\b(?:{pattern})\b", replacement, said)
    return said
