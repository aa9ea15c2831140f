"""A counting system, a running count and a list of indices, as people type them."""

import re

from webapp.counting import index_lists, systems
from webapp.counting.index_lists import ILLUSTRIOUS_18, BadEntry, Entry, Fault, Indices, entries_of, is_own, written
from webapp.counting.own_plays import is_in_the_game, suits_the_book
from webapp.counting.systems import SYSTEMS, BadSystem, Flaw, Start, System, typed_system
from webapp.forms import fields
from webapp.forms.fields import BadInput
from webapp.odds.cells import UP_CARDS
from webapp.rules import Rules
from webapp.text import names
from webapp.text.i18n import Message, _, lazy, ngettext
from webapp.text.numbers import decimal, one_of

LONGEST_LIST = 4000
_MOST_OF_OURS, _MOST_COUNT, _QUOTED = 999, 999, 40

_START = re.compile(r"\b(?:from|start(?:s|ing)?(?: count)?(?: at| from)?|irc)\b[ :=]*|@")
_PER_DECK = re.compile(r"(?:([+-]?[^+-]+?) ?(?=[+-]))?([+-]?[^+-]+?) ?(?:[x×*] ?|per |a )decks?")
_FLAWS = {
    Flaw.TAG: lazy("{field}: each tag is a whole number or a half, from −{tag} to +{tag}."),
    Flaw.ONE_SIGN: lazy("{field}: a count needs some tags above zero and some below."),
    Flaw.IMBALANCE: lazy(
        "{field}: a deck must count to between −{deck} and +{deck}, and with these tags it does not. "
        "Give them in the order 2 to 9, ten, ace."
    ),
    Flaw.NEEDLESS_START: lazy("{field}: these tags are balanced, so each shoe starts at 0. Leave the start out."),
    Flaw.START: lazy(
        "{field}: the starting count is a whole number, or a half if a tag is. "
        "In any shoe the count must start and end between −{end} and +{end}."
    ),
}
_FAULTS = {
    Fault.UNREADABLE: lazy(
        "{field}: “{entry}” cannot be read. Give the hand, the dealer’s card and the index, "
        "as in “16 v 10 0” or “15 v 9 surrender +2”."
    ),
    Fault.NO_SUCH_HAND: lazy("{field}: “{entry}” names no hand that has a choice to make."),
    Fault.NO_SUCH_MOVE: lazy("{field}: “{entry}” names a move that its hand cannot choose."),
    Fault.NOT_AN_INDEX: lazy("{field}: the index in “{entry}” must be a whole number from −{index} to +{index}."),
    Fault.REPEATED: lazy(
        "{field}: “{entry}” gives a second index for the same play. "
        "If it is for another move, name that, as in “15 v 10 surrender 0”."
    ),
    Fault.TOO_MANY: lazy("{field}: a list holds {entries} indices, and “{entry}” is one too many."),
}


def read_system(text: str, label: str | Message) -> System:
    """Read a system's key or name, however that is spaced ("HiLo", "Omega II"), or else its tags."""
    plain = fields.short(text, label).lower()
    keys = {_letters(name): key for key, known in names.SYSTEMS.items() for name in (key, known.english)}
    if key := keys.get(_letters(plain)):
        return SYSTEMS[key]
    if re.match(r"[^a-z]*[\d½]", plain):
        return read_tags(plain, label)
    message = lazy("{field}: choose {choices}, or give ten tags, not “{given}”.")
    raise fields.refusal(message, label, text, choices=one_of(list(SYSTEMS)))


def read_tags(text: str, label: str | Message) -> System:
    """Read the tags of 2 to 9, ten and ace, and any starting count: "1 1 1 1 1 ½ 0 0 −1 −1 from −2 × decks"."""
    plain = " ".join(fields.short(text, label).lower().translate(fields.DASHES).split())
    tags, *start = _START.split(plain, maxsplit=1)
    # A comma before a 5 is a decimal comma, unless that leaves too few tags.
    readings = [re.findall(pattern, tags) for pattern in (r"(?:[^\s,;|()\[\]]|,(?=5))+", r"[^\s,;|()\[\]]+")]
    words = next((each for each in readings if len(each) == len(UP_CARDS)), readings[0])
    typed = [float(fields.number(word, label)) for word in words]
    if len(typed) != len(UP_CARDS):
        raise BadInput(
            ngettext(
                "{field}: that is {count} tag. Give ten, for 2 to 9, ten and ace. A starting count follows “from”.",
                "{field}: that is {count} tags. Give ten, for 2 to 9, ten and ace. A starting count follows “from”.",
                len(typed),
                field=label,
            )
        )
    try:
        return typed_system(typed, _read_start(start[0].strip(" )."), label) if start else None)
    except BadSystem as error:
        limits = {"tag": systems.MOST_TAG, "deck": systems.MOST_IMBALANCE, "end": systems.MOST_END}
        raise BadInput(_FLAWS[error.flaw].format(field=label, **limits)) from None


def read_running_count(text: str, label: str | Message, system: System) -> float:
    """Read a running count. It may be a half only in a system that has halves."""
    if system.step == 1:
        return fields.whole_number(text, label, -_MOST_COUNT, _MOST_COUNT)
    count = float(fields.number(text, label))
    if abs(count) > _MOST_COUNT or count % system.step:
        message = lazy("{field}: enter a whole number or a half, from {lowest} to {highest}, not “{given}”.")
        raise fields.refusal(message, label, text, lowest=decimal(-_MOST_COUNT), highest=decimal(_MOST_COUNT))
    return count + 0


def read_indices(text: str, label: str | Message) -> Indices:
    """Read "none", "all", a number of our most valuable, "illustrious-18", or a list."""
    word = _letters(text)
    if word in ("none", "all"):
        return 0 if word == "none" else None
    if re.fullmatch(r"(?:the)?i(?:ll(?:ustrious)?)?18(?:(?:and)?(?:the)?fab4)?", word):
        return ILLUSTRIOUS_18
    if re.search(r"\d", text) and re.search("[a-z]", word):
        return written(read_entries(text, label))
    try:
        return fields.whole_number(text, label, 0, _MOST_OF_OURS)
    except BadInput:
        message = lazy(
            "{field}: enter none, all, a whole number up to {most}, illustrious-18, "
            "or a list such as “16 v 10 0, insurance +3”, not “{given}”."
        )
        raise fields.refusal(message, label, text, most=_MOST_OF_OURS) from None


def indices_text(indices: Indices) -> str:
    """The text that `read_indices` reads back."""
    return "all" if indices is None else str(indices or "none")


def read_entries(text: str, label: str | Message) -> tuple[Entry, ...]:
    fields.short(text, label, LONGEST_LIST)
    try:
        return entries_of(text)
    except BadEntry as error:
        limits = {"index": index_lists.MOST_INDEX, "entries": index_lists.MOST_ENTRIES}
        raise BadInput(_FAULTS[error.fault].format(field=label, entry=error.text.strip()[:_QUOTED], **limits)) from None


def check_indices(rules: Rules, system: System, indices: Indices, label: str | Message) -> None:
    """Refuse a list that was written for another count or game. One may name a move that this table lacks."""
    if indices == ILLUSTRIOUS_18 and not suits_the_book(rules, system):
        raise BadInput(
            _(
                "{field}: the Illustrious 18 are Hi-Lo’s indices for ordinary blackjack, and would be wrong "
                "with another count or in another game. Choose ours, or type your own.",
                field=label,
            )
        )
    for entry in entries_of(indices) if is_own(indices) else ():
        if not is_in_the_game(rules, entry.cell) and (entry.cell.row.kind != "pair" or rules.split_hands > 1):
            raise BadInput(_no_such_hand(rules).format(field=label, entry=written([entry])))


def _no_such_hand(rules: Rules) -> Message:
    if rules.variant.shows_both_cards:
        return lazy("{field}: this game has no “{entry}”. Name the dealer’s total, as in “12 v hard 4 0”.")
    return lazy("{field}: “{entry}” is for a hand that this game does not have.")


def _read_start(text: str, label: str | Message) -> Start:
    """Read "−20", "−2 × decks" or "4 − 4 per deck"."""
    found = _PER_DECK.fullmatch(text)
    return Start(*[float(fields.number(part, label)) + 0 for part in (found.groups("0") if found else [text])])


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))
