"""Results that take up to seconds to compute."""

from typing import ParamSpec, TypeVar

from webapp.odds.caching import CachedComputation
from webapp.rules import Rules
from webapp.views.web import rates

More = ParamSpec("More")
Result = TypeVar("Result")


def result_of(
    compute: CachedComputation[More, Result], rules: Rules, *args: More.args, **kwargs: More.kwargs
) -> Result:
    """A result that is not cached counts against the visitor's rate."""
    if not compute.is_ready(rules, *args, **kwargs):
        rates.spend("RATE_CHARTS", compute.charts)
    return compute(rules, *args, **kwargs)
