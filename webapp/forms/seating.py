"""The other players and the table's limits, as fields of the rules' form."""

from collections.abc import Mapping

from webapp.forms import fields
from webapp.forms.fields import BadInput
from webapp.rules import Chips
from webapp.rules.seating import HIGHEST_LIMIT, MOST_OTHERS, Seating
from webapp.text.i18n import _
from webapp.text.numbers import amount
from webapp.text.rule_fields import LIMITS, named


def read_seating(form: Mapping[str, str], base: Seating) -> Seating:
    """Read the fields that are given, and take the rest from `base`."""
    others = fields.whole_number(form.get("others", "").strip() or str(base.others), named("others"), 0, MOST_OTHERS)
    lowest, highest = (read_limit(name, form.get(name, "").strip() or str(getattr(base, name))) for name in LIMITS)
    if lowest > highest:
        raise BadInput(
            _(
                "The minimum bet (min_bet) of {lowest} is above the maximum bet (max_bet) of {highest}.",
                lowest=amount(lowest),
                highest=amount(highest),
            )
        )
    return Seating(others, lowest, highest)


def read_limit(name: str, text: str) -> Chips:
    return fields.chips_between(text, named(name), 1, HIGHEST_LIMIT)
