"""What each choice on the rules' form does to the edge of the rules in force."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from webapp.computed import chart, edges_of
from webapp.features.tables.presets import BLACKJACK_TABLES, OTHER_GAMES, PRESETS
from webapp.forms.rules import as_fields, read_field
from webapp.odds.following import ordinary
from webapp.rules import InvalidRules, Rules
from webapp.rules.penetration import with_a_cut_card
from webapp.text.i18n import _, lazy
from webapp.text.numbers import percent
from webapp.text.rule_fields import FIELDS
from webapp.web.computing import NotReady

_CHARTS_A_JOB = 10
"""Outside plain blackjack a chart is slower, so the choices are priced in parts, between which others get a worker."""
_PATIENCE_SECONDS = 3
"""A request that has waited this long for parts starts no other, and gets the progress page."""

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
    """List every option that is not in force, and that the game allows.

    A cut card's depth hardly matters, so only having one is priced. Another game is priced as its preset.
    """
    choices, cuts = [], {"0", str(with_a_cut_card(rules).penetration)}
    for name, chosen in as_fields(rules).items():
        for option in FIELDS[name].options:
            if option != chosen and name != "game" and (name != "penetration" or option in cuts):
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


def known_edges(rules: Rules, may_wait: bool) -> tuple[dict[Rules, float], bool]:
    """Find the house edges of the presets, of `rules` and of each choice from them, and say whether all are known."""
    edges = _edges([preset.rules for preset in BLACKJACK_TABLES.values()], may_wait)
    for preset in OTHER_GAMES.values():
        # These keep their whole charts, which a player who picks one needs next.
        if whole := chart(preset.rules) if may_wait else chart.if_ready(preset.rules):
            edges[preset.rules] = whole.long_run.edge(preset.rules)
    games = [rules, *(choice.rules for choice in choices_from(rules))]
    size = len(games) if rules == ordinary(rules) else _CHARTS_A_JOB
    deadline = time.monotonic() + _PATIENCE_SECONDS
    for start in range(0, len(games), size):
        edges |= _edges(games[start : start + size], may_wait and time.monotonic() < deadline)
    is_whole = edges.keys() >= {*games, *(preset.rules for preset in PRESETS.values())}
    if may_wait and not is_whole:
        raise NotReady(edges_of.name)
    return edges, is_whole


def _edges(games: Sequence[Rules], may_wait: bool) -> dict[Rules, float]:
    found = (edges_of if may_wait else edges_of.if_ready)(games[0], tuple(games[1:]))
    return dict(zip(games, found, strict=True)) if found else {}


def prices_by_field(rules: Rules, edges: Mapping[Rules, float]) -> dict[str, list[Price]]:
    """Price each choice against the rules in force, as far as their `edges` are known."""
    prices: dict[str, list[Price]] = {}
    for choice in choices_from(rules):
        label = _LABELS[choice.needs].format(option=FIELDS[choice.name].options[choice.option])
        is_known = rules in edges and choice.rules in edges
        figure, tone = _figure(edges[choice.rules] - edges[rules]) if is_known else ("", "")
        prices.setdefault(choice.name, []).append(Price(label, figure, tone))
    return prices


def _figure(change: float) -> tuple[str, str]:
    """Return a change of edge and its tone, with enough decimal places that a small one does not read as none."""
    places = next((places for places in (2, 3, 4) if round(100 * change, places)), None)
    if places is None:
        return _("no change"), ""
    return percent(change, places, sign=True), "bad" if change > 0 else "good"
