"""`blackjack verify`."""

import re
import sys

from webapp.failure import Failure
from webapp.rules import InvalidCard, InvalidRules, shuffle
from webapp.rules.cards import CARDS
from webapp.rules.deck import order_of
from webapp.rules.notation import read_cards, write_cards


def verify(seed: str, commitment: str | None, phrase: str, decks: int, game: str, cards: str) -> None:
    seed = _hex(seed, "seed")
    if commitment is not None and _hex(commitment, "commitment") != shuffle.commitment(seed):
        raise Failure(f"MISMATCH: this seed's commitment is {shuffle.commitment(seed)}.")
    try:
        order, seen = order_of(decks, seed, phrase.strip(), game), read_cards(cards)
    except (InvalidCard, InvalidRules) as error:
        raise Failure(str(error)) from None
    if len(seen) > len(order):
        raise Failure(f"MISMATCH: {len(seen)} cards were given, but the shoe holds {len(order)}.")
    for place, (named, card) in enumerate(zip(seen, order, strict=False), 1):
        if card not in named.candidates:
            advice = "Check the phrase, the decks and the game."
            raise Failure(f"MISMATCH: card {place} should be {card.code}, not {named}. {advice}")

    print(f"Commitment: {shuffle.commitment(seed)}")
    # Not every terminal's encoding has every character.
    encoding = sys.stdout.encoding or "utf-8"
    print(f"Phrase: {phrase.strip() or '(none)'}".encode(encoding, "backslashreplace").decode(encoding))
    deck_size = len(order) // decks
    print(f"Decks: {decks}" if deck_size == len(CARDS) else f"Decks: {decks}, with {deck_size} cards to a deck")
    if commitment:
        print("The seed matches the commitment.")
    else:
        print("NOT CHECKED: the commitment. Add --commitment with the one shown before the shuffle.")
    if seen:
        print(f"The seed, phrase and decks give the cards that you listed: {len(seen)} of {len(order)}.")
    else:
        print("NOT CHECKED: the cards, and so the phrase and decks. Add --cards with those that you were dealt.")
    if commitment and seen:
        print("OK: it matches.")
    print("Order:")
    half_a_deck = deck_size // 2
    for start in range(0, len(order), half_a_deck):
        print(write_cards(order[start : start + half_a_deck]))


def _hex(text: str, name: str) -> str:
    digits = "".join(text.split()).lower()
    if not re.fullmatch("[0-9a-f]{64}", digits):
        raise Failure(f"A {name} is 64 hexadecimal digits, 0 to 9 and a to f. This has {len(digits)} characters.")
    return digits
