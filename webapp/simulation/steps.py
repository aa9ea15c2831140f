"""Something that changes with the count, as steps: rising counts, each with its value from there up.

The first step also covers all lower counts.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import TypeVar

Value = TypeVar("Value")


def steps_of(values: Mapping[int, Value]) -> tuple[tuple[int, Value], ...]:
    """A step only where the value changes. The first step takes the count just below the second."""
    steps = [(next(counts), value) for value, counts in groupby(sorted(values), values.__getitem__)]
    return ((steps[1][0] - 1 if steps[1:] else 0, steps[0][1]), *steps[1:])


def value_at(steps: Sequence[tuple[int, Value]], count: int) -> Value:
    return next((value for start, value in reversed(steps) if count >= start), steps[0][1])
