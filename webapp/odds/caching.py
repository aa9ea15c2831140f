"""The results that take up to seconds to compute, and the memory that keeps them."""

from collections.abc import Callable, Hashable
from contextvars import ContextVar
from dataclasses import replace
from functools import lru_cache, update_wrapper
from threading import Lock
from typing import Any, Generic, NamedTuple, TypeVar, TypeVarTuple, cast

from cachetools import LRUCache

from webapp.rules import Rules

More = TypeVarTuple("More")
Result = TypeVar("Result")

METHOD_VERSION = 2
"""Raise it whenever a result changes for the same inputs, so that the stored ones are computed again."""


@lru_cache(maxsize=256)
def off_the_top(rules: Rules) -> Rules:
    """The rules without the cut card, which no value off a fresh shoe depends on."""
    return replace(rules, penetration=0)


class Task(NamedTuple):
    """A computation with its inputs."""

    computation: "CachedComputation[*tuple[Any, ...], Any]"
    rules: Rules
    more: tuple[Hashable, ...]

    def compute(self) -> object:
        return self.computation.function(self.rules, *self.more)

    def recall(self) -> object | None:
        with _lock:
            return self.computation.results.get(self)

    def remember(self, result: object) -> None:
        with _lock:
            self.computation.results[self] = result


source: ContextVar[Callable[[Task], object]] = ContextVar("source", default=Task.compute)
"""Where a result that is not in memory comes from. A request sets its own, so nothing that it calls can compute one."""

_lock = Lock()


class CachedComputation(Generic[*More, Result]):
    """A function of the rules that keeps its latest results."""

    def __init__(
        self, function: Callable[[Rules, *More], Result], charts: int = 1, ignores_cut_card: bool = True, kept: int = 48
    ) -> None:
        update_wrapper(self, function)
        self.function, self.name = function, function.__name__
        self.charts = charts
        """About how many charts' worth of work one result is."""
        self.results: LRUCache[Task, Any] = LRUCache(kept)
        self._ignores_cut_card = ignores_cut_card

    def __call__(self, rules: Rules, /, *more: *More) -> Result:
        task = self.task(rules, *more)
        if (result := task.recall()) is None:
            task.remember(result := source.get()(task))
        return cast(Result, result)

    def __reduce__(self) -> str:
        """By name, as a function is, for the journey to a worker."""
        return self.name

    def task(self, rules: Rules, /, *more: *More) -> Task:
        return Task(self, off_the_top(rules) if self._ignores_cut_card else rules, more)

    def if_ready(self, rules: Rules, /, *more: *More) -> Result | None:
        return cast(Result | None, self.task(rules, *more).recall())

    def is_ready(self, rules: Rules, /, *more: *More) -> bool:
        return self.if_ready(rules, *more) is not None
