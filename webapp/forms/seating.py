"""The other players and the table's limits, as fields of the rules' form."""

from collections.abc import Mapping

from webapp.forms import fields
from webapp.forms.fields import BadInput
from webapp.rules import Chips, chips
from webapp.rules.seating import HIGHEST_LIMIT, MOST_OTHERS, Seating
from webapp.text.numbers import amount
from webapp.text.rule_fields import BAD_LIMIT, CROSSED_LIMITS, LIMITS, named


def read_seating(form: Mapping[str, str], base: Seating) -> Seating:
    """`base` with the fields that are given."""
    others = fields.whole_number(form.get("others", "").strip() or str(base.others), named("others"), 0, MOST_OTHERS)
    lowest, highest = (read_limit(name, form.get(name, "").strip() or str(getattr(base, name))) for name in LIMITS)
    if lowest > highest:
        raise BadInput(CROSSED_LIMITS.format(lowest=amount(lowest), highest=amount(highest)))
    return Seating(others, lowest, highest)


def read_limit(name: str, text: str) -> Chips:
    limit = fields.whole_chips(text, named(name))
    if not chips(1) <= limit <= chips(HIGHEST_LIMIT):
        raise BadInput(BAD_LIMIT.format(field=named(name), highest=amount(chips(HIGHEST_LIMIT)), given=text[:20]))
    return limit
