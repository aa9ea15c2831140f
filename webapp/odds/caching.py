"""A cache for the results that take up to seconds to compute."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import lru_cache
from threading import Condition
from typing import Concatenate, Generic, ParamSpec, TypeVar

from cachetools import LRUCache, cached

from webapp.rules import Rules

More = ParamSpec("More")
Result = TypeVar("Result")


@lru_cache(maxsize=256)
def off_the_top(rules: Rules) -> Rules:
    """The rules without the cut card, which no value off a fresh shoe depends on."""
    return replace(rules, penetration=0)


class CachedComputation(Generic[More, Result]):
    """A function of the rules that keeps its last 16 results. Threads that want the same one compute it once."""

    def __init__(
        self, compute: Callable[Concatenate[Rules, More], Result], charts: int = 1, ignores_cut_card: bool = True
    ) -> None:
        self.charts = charts
        """About how many charts' worth of work one result is."""
        self._results: LRUCache[tuple[Hashable, ...], Result] = LRUCache(16)
        self._cached = cached(self._results, condition=Condition())(compute)
        self._ignores_cut_card = ignores_cut_card

    def __call__(self, rules: Rules, /, *args: More.args, **kwargs: More.kwargs) -> Result:
        return self._cached(self._essential(rules), *args, **kwargs)

    def is_ready(self, rules: Rules, /, *args: More.args, **kwargs: More.kwargs) -> bool:
        key: tuple[Hashable, ...] = self._cached.cache_key(self._essential(rules), *args, **kwargs)
        return key in self._results

    def _essential(self, rules: Rules) -> Rules:
        return off_the_top(rules) if self._ignores_cut_card else rules
