"""What each choice on the rules' form does to the edge of the rules in force."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from webapp.forms.rules import as_fields, read_field
from webapp.rules import InvalidRules, Rules
from webapp.rules.penetration import with_a_cut_card
from webapp.text.i18n import _, lazy
from webapp.text.numbers import percent
from webapp.text.rule_fields import FIELDS

_LABELS = {
    (): lazy("{option}:"),
    ("peek",): lazy("{option}, with no peek:"),
    ("surrender",): lazy("{option}, with surrender allowed:"),
    ("surrender", "peek"): lazy("{option}, with surrender allowed and no peek:"),
    ("hole_card",): lazy("{option}, with a hole card:"),
    ("surrender_when",): lazy("{option}, with late surrender:"),
    ("hole_card", "surrender_when"): lazy("{option}, with a hole card and late surrender:"),
}
"""A price's label, by the other rules that its choice must change."""


class Choice(NamedTuple):
    name: str
    option: str
    rules: Rules
    """The rules in force, with this choice and any others that it needs."""
    needs: tuple[str, ...]


class Price(NamedTuple):
    label: str
    figure: str
    """The change in the house edge, or nothing until that is known."""
    tone: str


@lru_cache(maxsize=64)
def choices_from(rules: Rules) -> tuple[Choice, ...]:
    """List every option that is not in force. A cut card's depth hardly matters, so only having one is priced."""
    choices, cuts = [], {"0", str(with_a_cut_card(rules).penetration)}
    for name, chosen in as_fields(rules).items():
        for option in FIELDS[name].options:
            if option != chosen and (name != "penetration" or option in cuts):
                value = read_field(name, option)
                needs = {key: each for key, each in _needed(rules, name, value).items() if getattr(rules, key) != each}
                with suppress(InvalidRules):
                    choices.append(Choice(name, option, replace(rules, **{name: value}, **needs), tuple(needs)))
    return tuple(choices)


def _needed(rules: Rules, name: str, value: object) -> dict[str, Any]:
    """Return the other rules that must hold for one choice to be valid. `_LABELS` words each combination."""
    match name, value:
        case "hole_card", False:
            return {"peek": False}
        case "surrender_when", "early" | "early-10":
            return {"surrender": True, "peek": False}
        case "peek", True:
            return {"hole_card": True} | ({"surrender_when": "late"} if rules.surrender else {})
        case "surrender", True if rules.peek:
            return {"surrender_when": "late"}
        case _:
            return {}


def prices_by_field(choices: Sequence[Choice], edges: Sequence[float] | None) -> dict[str, list[Price]]:
    """Price each choice. `edges` holds the house edge of the rules in force, and then that of each choice."""
    prices: dict[str, list[Price]] = {}
    for place, choice in enumerate(choices, 1):
        label = _LABELS[choice.needs].format(option=FIELDS[choice.name].options[choice.option])
        figure, tone = _figure(edges[place] - edges[0]) if edges else ("", "")
        prices.setdefault(choice.name, []).append(Price(label, figure, tone))
    return prices


def _figure(change: float) -> tuple[str, str]:
    """Return a change of edge and its tone, with enough decimal places that a small one does not read as none."""
    places = next((places for places in (2, 3, 4) if round(100 * change, places)), None)
    if places is None:
        return _("no change"), ""
    return percent(change, places, sign=True), "bad" if change > 0 else "good"
