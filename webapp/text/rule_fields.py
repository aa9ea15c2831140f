"""Each of Casino's rules as a form offers it, and why a choice of them is refused."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.rules.seating import MOST_OTHERS
from webapp.text.rules import PAYOUTS


class Field(NamedTuple):
    label: str
    help: str
    options: Mapping[str, str]
    """Each value as it is posted, and as it is shown."""
    is_rare: bool = False


def _numbers(lowest: int, highest: int, form: str = "{number}") -> dict[str, str]:
    return {str(number): form.format(number=number) for number in range(lowest, highest + 1)}


_YES_NO = {"yes": "Yes", "no": "No"}
FIELDS = {
    "decks": Field("Decks", "Fewer decks favour you slightly, and make counting pay more.", _numbers(1, 8)),
    "soft17": Field(
        "Dealer on soft 17", "A dealer who hits ace-6 wins more often.", {"stand": "Stands", "hit": "Hits"}
    ),
    "pays": Field("Blackjack pays", "What a dealt 21 wins. Anything below 3 to 2 is very costly.", PAYOUTS),
    "das": Field("Double after split", "Whether a split hand may double.", _YES_NO),
    "surrender": Field("Surrender", "Give up your first two cards for half the bet.", _YES_NO),
    "peek": Field("Dealer peeks", "Without a peek, a dealer’s blackjack shows only after you have played.", _YES_NO),
    "double": Field(
        "Double on",
        "The two-card hands that may double the bet for one more card.",
        {"any": "Any two cards", "9-11": "Hard 9 to 11", "10-11": "Hard 10 or 11"},
    ),
    "penetration": Field(
        "Cut card at",
        "How much of the shoe is dealt. Deeper suits a counter. A shuffler defeats counting, and costs a little less.",
        {"0": "Continuous shuffler"} | _numbers(50, 95, "{number}%"),
    ),
    "split_hands": Field(
        "Split up to", "How many hands one pair may become.", _numbers(2, 4, "{number} hands"), is_rare=True
    ),
    "resplit_aces": Field(
        "Resplit aces", "Whether a split ace that draws an ace may split again.", _YES_NO, is_rare=True
    ),
    "hit_split_aces": Field(
        "Hit split aces", "Whether a split ace may take more cards. It may never double.", _YES_NO, is_rare=True
    ),
    "hole_card": Field(
        "Hole card",
        "Without one, as in Europe, the dealer takes a second card after the last hand, and cannot peek.",
        _YES_NO,
        is_rare=True,
    ),
    "peek_ten": Field(
        "Peek under tens", "If not, a dealer who peeks does so under an ace only.", _YES_NO, is_rare=True
    ),
    "obo": Field(
        "Original bets only",
        "A blackjack that was not peeked takes your first bet, and returns doubles and splits.",
        _YES_NO,
        is_rare=True,
    ),
    "surrender_when": Field(
        "Surrender is",
        "An early surrender keeps half the bet even against a blackjack. It needs a dealer who does not peek.",
        {"late": "Late", "early-10": "Early, none v ace", "early": "Early"},
        is_rare=True,
    ),
}

OTHERS = Field(
    "Other players",
    "They play by the chart, and their cards count as seen. The table seats seven, your boxes included.",
    {"0": "None"} | _numbers(1, MOST_OTHERS),
)
LIMITS = {"min_bet": "Minimum bet", "max_bet": "Maximum bet"}

HAND_COUNTS = {"1": "1, not split", "2": "2, split", "3": "3", "4": "4"}

NO_CHANGE = "no change"
NEEDED = {
    ("peek", "no"): "no peek",
    ("hole_card", "yes"): "a hole card",
    ("surrender", "yes"): "surrender allowed",
    ("surrender_when", "late"): "late surrender",
}
"""The choices that another may need, listed beside its price."""

NOTHING_TO_PEEK_AT = (
    "A dealer with no hole card has nothing to peek at. "
    "Set “Dealer peeks” (peek) to No, or “Hole card” (hole_card) to Yes."
)
EARLY_SURRENDER_WITH_A_PEEK = (
    "An early surrender needs a dealer who does not peek. "
    "Set “Dealer peeks” (peek) to No, or “Surrender is” (surrender_when) to Late."
)
BAD_CUT = "{field} must be from {lowest}% to {highest}%, or 0 for a continuous shuffler, not {given}."
BAD_LIMIT = "{field} must be from 1 to {highest:,} chips, not {given}."
CROSSED_LIMITS = "The minimum bet (min_bet) of {lowest} is above the maximum bet (max_bet) of {highest}."

UNREADABLE = (
    "The shorthand has {words}, which cannot be read as a rule offered here. "
    "It takes such terms as 6D, H17, DAS, LS, RSA, ENHC, 6:5 and 75%."
)
SHORTHAND_TOO_LONG = "The shorthand is too long: the limit is {limit} characters."
AMBIGUOUS_CUT = "In the shorthand, “{term}” could be a share or a number of decks. Write “{percent}%” or “cut {decks}”."
TERM_NOT_OFFERED = "In the shorthand, “{term}” is not offered. {cause}"
TERMS_DISAGREE = "In the shorthand, “{first}” and “{second}” contradict each other on {field}. Remove one of them."
TERM_AGAINST_FIELD = "The shorthand’s “{term}” contradicts {field}, which is given as “{given}”. Remove one of them."


def named(name: str) -> str:
    """A field as its form labels it, and as a link spells it."""
    label = LIMITS.get(name) or (OTHERS if name == "others" else FIELDS[name]).label
    return f"“{label}” ({name})"
