"""The labels of the trip planner's and the simulator's fields, and of the simulator's choices."""

from collections.abc import Mapping

from webapp.counting.index_lists import ILLUSTRIOUS_18
from webapp.text.i18n import Message, _, lazy, pgettext, plazy
from webapp.text.numbers import signed
from webapp.text.rule_fields import LIMITS, OTHERS

LABELS = {
    "system": lazy("Counting system"),
    "indices": lazy("Index plays"),
    "tags": lazy("Your own tags"),
    "index_list": lazy("Your own indices"),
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
    "most_hands": lazy("More hands"),
    "may_leave": lazy("Or find the best"),
    "leave_at": lazy("Leave at count"),
    "walk": lazy("Minutes’ walk"),
    "mid_shoe": lazy("Mid-shoe entry"),
    "step": lazy("Largest raise"),
    "trip_bankroll": lazy("Cash you bring"),
    "goal": lazy("Goal to win"),
    "pace": lazy("Rounds an hour"),
    "hours": lazy("Hours of play"),
    "rounds": lazy("Rounds to deal"),
    "seed": lazy("Seed"),
}
TRIP_LABELS = LABELS | {"bankroll": lazy("Cash you bring"), "rounds": lazy("The trip’s length")}

OPTIONS = {
    "others": OTHERS.options,
    "sit_out": {"no": lazy("Play them"), "yes": lazy("Sit out")},
    "most_hands": {"1": plazy("more hands", "Never"), "2": lazy("Up to two"), "3": lazy("Up to three")},
    "may_leave": {"no": lazy("No"), "yes": lazy("Yes")},
    "mid_shoe": {"yes": lazy("Allowed"), "no": lazy("Not allowed")},
    "estimate": {
        "half": lazy("To half a deck"),
        "whole": lazy("To a whole deck"),
        "quarter": lazy("To a quarter deck"),
        "exact": lazy("Exactly"),
    },
    "boxes": {"1": plazy("hands", "One"), "2": plazy("hands", "Two"), "3": plazy("hands", "Three")},
}


def index_options(chosen: str) -> dict[str, str]:
    """List the index plays that a counter may use. A link may have `chosen` another number, or a typed list."""
    usual = "6", "12", "18", "24"
    best = {number: _("The best {number}", number=number) for number in (*usual, chosen) if number.isdecimal()}
    ours = {"none": pgettext("index plays", "None"), **best, "all": pgettext("index plays", "All")}
    offered = ours | {ILLUSTRIOUS_18: _("The Illustrious 18")}
    return offered | {chosen: offered.get(chosen) or _("Your own list")}


def bet_at(count: int) -> str:
    return _("The bet at {count}", count=signed(count))


def hands_at(count: int) -> str:
    return _("The number of hands at {count}", count=signed(count))


def named(name: str, labels: Mapping[str, Message] = LABELS) -> str:
    """Name a field in a refusal, both as its form labels it and as a link spells it."""
    return _("“{label}” ({name})", label=labels[name], name=name)
