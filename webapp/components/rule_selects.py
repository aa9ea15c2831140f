"""Casino's rules as the drop-down lists of a form."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.forms.rules import as_fields, offered_fields
from webapp.rules import CASINO, Rules, usual_rules
from webapp.rules.variants import VARIANTS
from webapp.text.rule_fields import FIELDS, Field

_USUAL = {game: as_fields(usual_rules(game)) for game in VARIANTS}


class Select(NamedTuple):
    name: str
    field: Field
    chosen: str


class RuleSelects(NamedTuple):
    game: Select
    common: list[Select]
    rare: list[Select]
    rare_are_set: bool
    """True if any rare rule is not the game's usual one, so that they must not be folded away."""
    usual: Mapping[str, Mapping[str, str]] = _USUAL
    """What the lists show for each game's usual rules."""


def rule_selects(form: Mapping[str, str], base: Rules = CASINO) -> RuleSelects:
    selects = {name: Select(name, FIELDS[name], chosen) for name, chosen in offered_fields(form, base).items()}
    game = selects.pop("game")
    rare = [each for each in selects.values() if each.field.is_rare]
    common = [each for each in selects.values() if not each.field.is_rare]
    return RuleSelects(game, common, rare, any(each.chosen != _USUAL[game.chosen][each.name] for each in rare))
