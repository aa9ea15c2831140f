"""Casino's rules as the drop-down lists of a form."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.forms.rules import as_fields, offered_fields
from webapp.rules import CASINO, Rules
from webapp.text.rule_fields import FIELDS, Field

_USUAL = as_fields(CASINO)


class Select(NamedTuple):
    name: str
    field: Field
    chosen: str


class RuleSelects(NamedTuple):
    common: list[Select]
    rare: list[Select]
    rare_are_set: bool
    """True if any rare rule is off its default, so that they must not be folded away."""


def rule_selects(form: Mapping[str, str], base: Rules = CASINO) -> RuleSelects:
    selects = [Select(name, FIELDS[name], chosen) for name, chosen in offered_fields(form, base).items()]
    rare = [each for each in selects if each.field.is_rare]
    common = [each for each in selects if not each.field.is_rare]
    return RuleSelects(common, rare, any(each.chosen != _USUAL[each.name] for each in rare))
