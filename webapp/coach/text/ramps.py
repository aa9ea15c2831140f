"""A bet ramp in words."""

from webapp.simulation.ramps import Ramp
from webapp.text.i18n import _
from webapp.text.numbers import amount, signed


def ramp_in_a_line(ramp: Ramp) -> str:
    """List a ramp's steps: "10 at 0 or less, 40 from +2"."""
    (first, lowest), *rest = ramp.steps
    if not rest:
        return _("{bet} at every count", bet=amount(lowest))
    start = (
        _("{bet} at {count} or less", bet=amount(lowest), count=signed(first))
        if lowest
        else _("sit out at {count} or less", count=signed(first))
    )
    steps = [
        _("{bet} from {count}", bet=amount(bet), count=signed(count))
        if bet
        else _("sit out from {count}", count=signed(count))
        for count, bet in rest
    ]
    return ", ".join([start, *steps])
