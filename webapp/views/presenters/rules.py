"""The rules as a form, and the edge that they give."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.rules import CASINO, Rules
from webapp.rules.tables import cut_card
from webapp.views.forms.rules import PRESETS, as_entered
from webapp.wording.rule_fields import FIELDS, Field
from webapp.wording.rules import edge_explained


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
    presets: list[tuple[str, str, bool]]
    """Each one's key and name, and whether it is in force."""
    selects: list[Select]


def edge_of(share: float, rules: Rules) -> Edge:
    return Edge(share, edge_explained(share, rules.betting))


def rule_selects(form: Mapping[str, str], base: Rules = CASINO) -> list[Select]:
    return [Select(name, FIELDS[name], chosen) for name, chosen in as_entered(form, base).items()]


def rules_view(rules: Rules, edge: float | None, form: Mapping[str, str]) -> RulesView:
    return RulesView(
        rules=rules,
        edge=None if edge is None else edge_of(edge, rules),
        cut=cut_card(rules),
        size=52 * rules.decks,
        presets=[(key, name, preset == rules) for key, (name, preset) in PRESETS.items()],
        selects=rule_selects(form, rules),
    )
