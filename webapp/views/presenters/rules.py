"""The rules as a form, and the edge that they give."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from webapp.rules import Rules
from webapp.rules.penetration import as_played
from webapp.rules.tables import cut_card
from webapp.views.forms.rules import PRESETS, as_fields, offered_rules
from webapp.wording.rule_fields import FIELDS, Field
from webapp.wording.rules import edge_explained

_DEEPEST = max(map(int, FIELDS["penetration"].options))


class Edge(NamedTuple):
    share: float
    explained: str


class Select(NamedTuple):
    name: str
    field: Field
    chosen: str


class RulesView(NamedTuple):
    rules: Rules
    edge: Edge | None
    cut: int
    size: int
    cut_is_deepest: bool
    """Whether a deeper cut would leave too few cards, so that choosing one changes nothing."""
    presets: list[tuple[str, str, bool]]
    """Each one's key and name, and whether it is in force."""
    selects: list[Select]


def edge_of(share: float, rules: Rules) -> Edge:
    return Edge(share, edge_explained(share, rules.betting))


def rule_selects(rules: Rules) -> list[Select]:
    return [Select(name, FIELDS[name], chosen) for name, chosen in as_fields(rules).items()]


def rules_view(rules: Rules, edge: float | None, form: Mapping[str, str]) -> RulesView:
    """`form` is a refused post, whose choices are kept."""
    played, deepest = as_played(rules), replace(rules, penetration=_DEEPEST)
    return RulesView(
        rules=rules,
        edge=None if edge is None else edge_of(edge, rules),
        cut=cut_card(rules),
        size=52 * rules.decks,
        cut_is_deepest=played == as_played(deepest) != deepest,
        presets=[(key, name, preset == played) for key, (name, preset) in PRESETS.items()],
        selects=rule_selects(offered_rules(form, played)),
    )
