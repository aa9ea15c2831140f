"""Each of Casino's rules as a form offers it."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.wording.rules import PAYOUTS


class Field(NamedTuple):
    label: str
    help: str
    options: Mapping[str, str]
    """Each value as it is posted, and as it is shown."""


def _numbers(lowest: int, highest: int, form: str = "{number}") -> dict[str, str]:
    return {str(number): form.format(number=number) for number in range(lowest, highest + 1)}


_YES_NO = {"yes": "Yes", "no": "No"}
FIELDS = {
    "decks": Field("Decks", "Fewer decks favour you slightly, and make counting pay more.", _numbers(1, 8)),
    "soft17": Field(
        "Dealer on soft 17", "A dealer who hits ace-6 wins more often.", {"stand": "Stands", "hit": "Hits"}
    ),
    "pays": Field(
        "Blackjack pays",
        "What a dealt 21 wins. Anything below 3 to 2 is very costly.",
        PAYOUTS,
    ),
    "double": Field(
        "Double on",
        "The two-card hands that may double the bet for one more card.",
        {"any": "Any two cards", "9-11": "Hard 9 to 11", "10-11": "Hard 10 or 11"},
    ),
    "das": Field("Double after split", "Whether a split hand may double.", _YES_NO),
    "split_hands": Field("Split up to", "How many hands one pair may become.", _numbers(2, 4, "{number} hands")),
    "resplit_aces": Field("Resplit aces", "Whether a split ace that draws an ace may split again.", _YES_NO),
    "surrender": Field("Surrender", "Give up your first two cards for half the bet.", _YES_NO),
    "peek": Field("Dealer peeks", "Without a peek, a dealer's blackjack also takes doubles and splits.", _YES_NO),
    "penetration": Field(
        "Cut card at",
        "How much of the shoe is dealt. 26 cards always stay, so at most 50% of 1 deck, 75% of 2 and 83% of 3.",
        _numbers(50, 85, "{number}%"),
    ),
}

HAND_COUNTS = {"1": "1, not split", "2": "2, after a split", "3": "3", "4": "4"}
