"""The labels of the trip planner's and the simulator's fields, and of the simulator's choices."""

from collections.abc import Mapping

from webapp.text.i18n import Message, _, lazy, pgettext, plazy
from webapp.text.names import SYSTEMS
from webapp.text.numbers import signed
from webapp.text.rule_fields import LIMITS, OTHERS

LABELS = {
    "system": lazy("Counting system"),
    "indices": lazy("Index plays"),
    "estimate": lazy("Decks left, judged"),
    "boxes": lazy("Your hands"),
    "others": OTHERS.label,
    "bets": lazy("The ramp"),
    "bet": lazy("Bet a hand"),
    "bankroll": lazy("Bankroll"),
    **LIMITS,
    "spread": lazy("Spread, 1 to"),
    "risk": lazy("Risk of ruin, %"),
    "sit_out": lazy("Poor counts"),
    "pace": lazy("Rounds an hour"),
    "hours": lazy("Hours of play"),
    "rounds": lazy("Rounds to deal"),
    "seed": lazy("Seed"),
}
TRIP_LABELS = LABELS | {"bankroll": lazy("Cash you bring"), "rounds": lazy("The trip’s length")}

OPTIONS = {
    "system": SYSTEMS,
    "others": OTHERS.options,
    "sit_out": {"no": lazy("Play them"), "yes": lazy("Sit out")},
    "estimate": {
        "half": lazy("To half a deck"),
        "whole": lazy("To a whole deck"),
        "quarter": lazy("To a quarter deck"),
        "exact": lazy("Exactly"),
    },
    "boxes": {"1": plazy("hands", "One"), "2": plazy("hands", "Two"), "3": plazy("hands", "Three")},
}


def index_options(chosen: str) -> dict[str, str]:
    """List how many index plays a counter may use. A link may have `chosen` a number that is not usually offered."""
    usual = "6", "12", "18", "24"
    best = {number: _("The best {number}", number=number) for number in (*usual, chosen) if number.isdecimal()}
    return {"none": pgettext("index plays", "None"), **best, "all": pgettext("index plays", "All")}


def bet_at(count: int) -> str:
    return _("The bet at {count}", count=signed(count))


def named(name: str, labels: Mapping[str, Message] = LABELS) -> str:
    """Name a field in a refusal, both as its form labels it and as a link spells it."""
    return _("“{label}” ({name})", label=labels[name], name=name)
