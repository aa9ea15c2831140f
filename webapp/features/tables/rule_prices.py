"""What each choice on the rules' form does to the edge of the rules in force."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from webapp.forms.rules import as_fields, read_field
from webapp.rules import Rules
from webapp.rules.penetration import with_a_cut_card
from webapp.text import rule_fields
from webapp.text.numbers import all_of, signed
from webapp.text.rule_fields import FIELDS


class Choice(NamedTuple):
    name: str
    option: str
    rules: Rules
    """Those in force, with this choice and any that it needs."""
    needs: tuple[str, ...]


class Price(NamedTuple):
    option: str
    figure: str
    """Empty until it is known."""
    tone: str
    needs: str


@lru_cache(maxsize=64)
def choices_from(rules: Rules) -> tuple[Choice, ...]:
    """Every option that is not in force. A cut card's depth hardly matters, so only having one is priced."""
    base, choices, cuts = rules, [], {"0", str(with_a_cut_card(rules).penetration)}
    for name, chosen in as_fields(base).items():
        for option in FIELDS[name].options:
            if option != chosen and (name != "penetration" or option in cuts):
                value = read_field(name, option)
                needs = {key: each for key, each in _needed(base, name, value).items() if getattr(base, key) != each}
                choices.append(Choice(name, option, replace(base, **{name: value}, **needs), tuple(needs)))
    return tuple(choices)


def _needed(rules: Rules, name: str, value: object) -> dict[str, Any]:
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
    """`edges` is that of the rules in force, and then of each choice."""
    prices: dict[str, list[Price]] = {}
    for place, choice in enumerate(choices, 1):
        with_it = as_fields(choice.rules)
        needs = all_of([str(rule_fields.NEEDED[name, with_it[name]]) for name in choice.needs])
        figure, tone = _figure(edges[place] - edges[0]) if edges else ("", "")
        prices.setdefault(choice.name, []).append(
            Price(str(FIELDS[choice.name].options[choice.option]), figure, tone, needs)
        )
    return prices


def _figure(change: float) -> tuple[str, str]:
    """With enough places that a small change does not read as none."""
    places = next((places for places in (2, 3, 4) if round(100 * change, places)), None)
    if places is None:
        return str(rule_fields.NO_CHANGE), ""
    return f"{signed(100 * change, places)}%", "bad" if change > 0 else "good"
