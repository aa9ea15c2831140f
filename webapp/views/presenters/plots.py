"""Bars and line charts for server-rendered SVG, in percentages of the plot so that they fit any width."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Bar(NamedTuple):
    """In shares of the whole width."""

    width: float
    tone: str = ""
    start: float = 0.0


class Plot(NamedTuple):
    lines: Mapping[str, str]
    """Each series' polyline points."""
    ticks: list[tuple[float, float]]
    """Each gridline's value and its distance from the top."""
    last: int


def tone_of(figure: float) -> str:
    """The class that colours a gain or a loss."""
    return "good" if figure > 0 else "bad" if figure else ""


def plot(steps: Sequence[int], series: Mapping[str, Sequence[float]], span: tuple[float, float] | None = None) -> Plot:
    """`steps` are the x values, rising. Without a `span`, the y axis covers the data and zero."""
    values = [0.0, *(value for each in series.values() for value in each)]
    low, high = span or (min(values), max(values))
    step = _round_step(max(high - low, 2) / 4)
    low, high = step * math.floor(low / step), step * max(math.ceil(high / step), math.floor(low / step) + 1)

    def down(value: float) -> float:
        return round(100 * (high - value) / (high - low), 1)

    lines = {
        name: " ".join(f"{100 * x / steps[-1]:.1f},{down(y)}" for x, y in zip(steps, each, strict=True))
        for name, each in series.items()
    }
    ticks = [low + index * step for index in range(round((high - low) / step) + 1)]
    return Plot(lines, [(value, down(value)) for value in ticks], steps[-1])


def _round_step(rough: float) -> int:
    power: int = 10 ** max(0, math.floor(math.log10(rough)))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= rough)
