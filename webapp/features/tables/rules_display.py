"""The rules as a form, and the edge that they give."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from webapp.components.house_edge import Edge, edge_of
from webapp.components.rule_selects import RuleSelects, Select, rule_selects
from webapp.features.tables.presets import PRESETS
from webapp.features.tables.rule_prices import Price, choices_from, prices_by_field
from webapp.forms.fields import entered
from webapp.forms.rules import DEEPEST_CUT
from webapp.odds.strategy import Chart
from webapp.rules import Rules
from webapp.rules.penetration import as_played
from webapp.rules.seating import Seating
from webapp.rules.tables import cut_card
from webapp.text.i18n import Message
from webapp.text.numbers import amount
from webapp.text.rule_fields import LIMITS, OTHERS
from webapp.text.rules import in_a_line


class Cut(NamedTuple):
    """Where the cut card lies."""

    cards: int
    """The cards in front of it, when the player bets on one box."""
    size: int
    is_deepest: bool
    """Whether a deeper cut would leave too few cards, so that choosing one changes nothing."""
    boxes: int
    cards_at_most_boxes: int


class PresetButton(NamedTuple):
    key: str
    name: Message
    in_force: bool
    edge: float | None


class RulesView(NamedTuple):
    rules: Rules
    in_a_line: str
    seating: Seating
    edge: Edge | None
    cut: Cut
    presets: list[PresetButton]
    prices: dict[str, list[Price]]
    is_priced: bool
    selects: RuleSelects
    others: Select
    limits: list[tuple[str, Message, str]]
    """The name, label and text of each bet limit's field."""


def rules_view(
    rules: Rules,
    seating: Seating,
    chart: Chart | None,
    choice_edges: Sequence[float] | None,
    preset_edges: Sequence[float] | None,
    form: Mapping[str, str],
) -> RulesView:
    """Build the page. What is not computed yet is None, and `form` holds any choices that are not saved yet."""
    played, others = as_played(rules), entered(form, "others").strip()
    return RulesView(
        rules=rules,
        in_a_line=in_a_line(rules, seats=seating.others + 1),
        seating=seating,
        edge=edge_of(chart, rules) if chart else None,
        cut=_cut(rules, seating),
        presets=[
            PresetButton(key, name, preset == played, preset_edges[place] if preset_edges else None)
            for place, (key, (name, preset)) in enumerate(PRESETS.items())
        ],
        prices=prices_by_field(choices_from(rules), choice_edges),
        is_priced=bool(choice_edges and preset_edges),
        selects=rule_selects(form, played),
        others=Select("others", OTHERS, others if others in OTHERS.options else str(seating.others)),
        limits=[(name, label, entered(form, name, amount(getattr(seating, name)))) for name, label in LIMITS.items()],
    )


def _cut(rules: Rules, seating: Seating) -> Cut:
    seats, deepest = seating.others + 1, replace(rules, penetration=DEEPEST_CUT)
    cards, size = cut_card(rules, seats), 52 * rules.decks
    is_deepest = cards == cut_card(deepest, seats) and 100 * cards < DEEPEST_CUT * size
    return Cut(cards, size, is_deepest, seating.boxes, cut_card(rules, seating.others + seating.boxes))
