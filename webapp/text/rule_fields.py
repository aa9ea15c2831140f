"""Each of Casino's rules as a form offers it."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.rules.seating import MOST_OTHERS
from webapp.text.i18n import Message, _, lazy, per_language_cache, plazy
from webapp.text.names import GAMES
from webapp.text.numbers import percent
from webapp.text.rules import PAYOUTS


class Field(NamedTuple):
    label: Message
    help: Message
    options: Mapping[str, object]
    """Each value as it is posted, and its label, which `str` puts in the player's language."""
    is_rare: bool = False


class _Percent(NamedTuple):
    number: int

    def __str__(self) -> str:
        return percent(self.number / 100)


def _numbers(lowest: int, highest: int) -> dict[str, object]:
    return {str(number): str(number) for number in range(lowest, highest + 1)}


_YES_NO = {"yes": lazy("Yes"), "no": lazy("No")}
FIELDS = {
    "game": Field(lazy("Game"), lazy("Each has rules of its own, and needs its own strategy."), GAMES),
    "decks": Field(lazy("Decks"), lazy("Fewer decks favour you slightly, and make counting pay more."), _numbers(1, 8)),
    "soft17": Field(
        lazy("Dealer on soft 17"),
        lazy("A dealer who hits ace-6 wins more often."),
        {"stand": plazy("dealer on soft 17", "Stands"), "hit": plazy("dealer on soft 17", "Hits")},
    ),
    "pays": Field(lazy("Blackjack pays"), lazy("What a dealt 21 wins. Anything below 3 to 2 is very costly."), PAYOUTS),
    "das": Field(lazy("Double after split"), lazy("Whether a split hand may double."), _YES_NO),
    "surrender": Field(lazy("Surrender"), lazy("Give up your first two cards for half the bet."), _YES_NO),
    "peek": Field(
        lazy("Dealer peeks"), lazy("Without a peek, a dealer’s blackjack shows only after you have played."), _YES_NO
    ),
    "double": Field(
        lazy("Double on"),
        lazy("The two-card hands that may double the bet for one more card. In Spanish 21, longer hands may too."),
        {"any": lazy("Any total"), "9-11": lazy("Hard 9 to 11"), "10-11": lazy("Hard 10 or 11")},
    ),
    "penetration": Field(
        lazy("Cut card at"),
        lazy(
            "How much of the shoe is dealt. Deeper suits a counter. "
            "A shuffler defeats counting, and costs a little less."
        ),
        {"0": lazy("Continuous shuffler")} | {str(cut): _Percent(cut) for cut in range(50, 96)},
    ),
    "split_hands": Field(
        lazy("Split up to"),
        lazy("How many hands one pair may become."),
        {"2": lazy("2 hands"), "3": lazy("3 hands"), "4": lazy("4 hands")},
        is_rare=True,
    ),
    "resplit_aces": Field(
        lazy("Resplit aces"), lazy("Whether a split ace that draws an ace may split again."), _YES_NO, is_rare=True
    ),
    "hit_split_aces": Field(
        lazy("Hit split aces"),
        lazy("Whether a split ace may take more cards. Only in Spanish 21 may it double."),
        _YES_NO,
        is_rare=True,
    ),
    "hole_card": Field(
        lazy("Hole card"),
        lazy("Without one, as in Europe, the dealer takes a second card after the last hand, and cannot peek."),
        _YES_NO,
        is_rare=True,
    ),
    "peek_ten": Field(
        lazy("Peek under tens"), lazy("If not, a dealer who peeks does so under an ace only."), _YES_NO, is_rare=True
    ),
    "obo": Field(
        lazy("Original bets only"),
        lazy("A blackjack that was not peeked takes your first bet, and returns doubles and splits."),
        _YES_NO,
        is_rare=True,
    ),
    "surrender_when": Field(
        lazy("Surrender is"),
        lazy("An early surrender keeps half the bet even against a blackjack. It needs a dealer who does not peek."),
        {
            "late": plazy("surrender", "Late"),
            "early-10": lazy("Early, none v ace"),
            "early": plazy("surrender", "Early"),
        },
        is_rare=True,
    ),
    "charlie": Field(
        lazy("Charlie"),
        lazy("A hand of this many cards wins, unless it has bust or the dealer has a blackjack. Not in Spanish 21."),
        {"0": plazy("Charlie", "None"), "5": lazy("5 cards"), "6": lazy("6 cards"), "7": lazy("7 cards")},
        is_rare=True,
    ),
    "redouble": Field(
        lazy("Redouble"), lazy("In Spanish 21, whether a hand may double up to three times."), _YES_NO, is_rare=True
    ),
}

OTHERS = Field(
    lazy("Other players"),
    lazy("They play by the chart, and their cards count as seen. The table seats seven, your boxes included."),
    {"0": plazy("other players", "None")} | _numbers(1, MOST_OTHERS),
)
LIMITS = {"min_bet": lazy("Minimum bet"), "max_bet": lazy("Maximum bet")}


@per_language_cache
def named(name: str) -> str:
    """Name a field by its label in the form and its name in a link: “Decks” (decks)."""
    label = LIMITS.get(name) or (OTHERS if name == "others" else FIELDS[name]).label
    return _("“{label}” ({name})", label=label, name=name)
