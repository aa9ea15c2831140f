"""A bet ramp as text, "0:10 2:40 4:120", and as a field for each count."""

import re
from collections.abc import Mapping

from webapp.rules import Chips
from webapp.rules.seating import HIGHEST_LIMIT
from webapp.simulation.ramps import Ramp
from webapp.views.forms import fields
from webapp.views.forms.fields import BadInput
from webapp.wording import plan_fields
from webapp.wording.numbers import signed

MOST_COUNT = 127
_LONGEST = 1000
_STEP = re.compile(r"(?:^|(?<=[\s,;]))([+\-−–]?\d+)\s*[:=]")
_FIELD = re.compile(r"count\.(-?\d{1,3})")


def read_ramp(text: str) -> Ramp:
    """A lone amount is a flat bet."""
    if len(text) > _LONGEST:
        raise BadInput(plan_fields.RAMP_TOO_LONG.format(limit=_LONGEST))
    lead, *parts = _STEP.split(text.strip())
    if not parts and ":" not in lead:
        return _checked({0: _read_bet(lead, plan_fields.named("bets"))})
    if lead.strip():
        raise BadInput(plan_fields.BAD_RAMP.format(given=lead.strip()[:20]))
    bets: dict[int, Chips] = {}
    for start, bet in zip(parts[::2], parts[1::2], strict=True):
        count = fields.whole_number(start, plan_fields.RAMP_COUNT, -MOST_COUNT, MOST_COUNT)
        if count in bets:
            raise BadInput(plan_fields.COUNT_TWICE.format(count=signed(count)))
        bets[count] = _read_bet(bet.strip(" ,;\t\r\n"), plan_fields.BET_AT.format(count=signed(count)))
    return _checked(bets)


def read_ramp_fields(form: Mapping[str, str]) -> Ramp:
    """A blank field sits out."""
    typed = {int(found[1]): text for name, text in form.items() if (found := _FIELD.fullmatch(name))}
    return _checked(
        {
            count: _read_bet(text.strip() or "0", plan_fields.BET_AT.format(count=signed(count)))
            for count, text in typed.items()
            if abs(count) <= MOST_COUNT
        }
    )


def field_for(count: int) -> str:
    return f"count.{count}"


def as_text(ramp: Ramp) -> str:
    return " ".join(f"{count}:{bet}" for count, bet in ramp.steps)


def _read_bet(text: str, name: str) -> Chips:
    return fields.chips_between(text, name, 0, HIGHEST_LIMIT)


def _checked(bets: dict[int, Chips]) -> Ramp:
    if not any(bets.values()):
        raise BadInput(plan_fields.NO_BETS)
    return Ramp.of(bets)
