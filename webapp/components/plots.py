"""Bars, columns and lines for server-rendered SVG, in percentages of the plot so that they fit any width."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple


class Bar(NamedTuple):
    """A horizontal bar, measured in shares of the whole width."""

    width: float
    tone: str = ""
    start: float = 0.0


class Plot(NamedTuple):
    lines: Mapping[str, str]
    """Each series' polyline points."""
    ticks: list[tuple[float, float]]
    """Each gridline's value and its distance from the top."""
    last: int


class Columns(NamedTuple):
    columns: list[tuple[float, float, float, float, str]]
    """Each column's left, width, top, height and tone."""
    ticks: list[tuple[str, float]]
    """Each gridline's text and its distance from the top."""
    zero: float
    labels: list[tuple[str, float]]
    """Each label along the bottom, and its distance from the left."""


class Axis(NamedTuple):
    """A plot's vertical axis."""

    low: float
    high: float
    ticks: list[float]

    def down(self, value: float) -> float:
        return round(100 * (self.high - value) / (self.high - self.low), 1)

    def points(self, steps: Sequence[float], values: Sequence[float]) -> str:
        """Write the `points` of a polyline or a polygon, whose largest step reaches the right edge."""
        return " ".join(f"{100 * x / max(steps):.1f},{self.down(y)}" for x, y in zip(steps, values, strict=True))


def tone_of(figure: float) -> str:
    """The class that colours a gain or a loss."""
    return "good" if figure > 0 else "bad" if figure else ""


def plot(steps: Sequence[int], series: Mapping[str, Sequence[float]], span: tuple[float, float] | None = None) -> Plot:
    """Draw a line for each series over the rising x values in `steps`.

    Without a `span`, the y axis covers the data and zero.
    """
    scale = axis(span or [0.0, *(value for each in series.values() for value in each)])
    lines = {name: scale.points(steps, each) for name, each in series.items()}
    return Plot(lines, [(value, scale.down(value)) for value in scale.ticks], steps[-1])


def axis(values: Sequence[float]) -> Axis:
    """Choose an axis that covers `values`, between round numbers."""
    low, high = min(values), max(values)
    step = round_step(max(high - low, 2) / 4)
    first, last = math.floor(low / step), max(math.ceil(high / step), math.floor(low / step) + 1)
    return Axis(first * step, last * step, [index * step for index in range(first, last + 1)])


def round_step(rough: float) -> int:
    power: int = 10 ** max(0, math.floor(math.log10(rough)))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= rough)


def columns(heights: Sequence[float], tones: Sequence[str], scale: Axis, tick: Callable[[float], str] = str) -> Columns:
    pitch, zero = 100 / len(heights), scale.down(0)
    drawn = [
        (round(pitch * (place + 0.08), 2), round(pitch * 0.84, 2), min(top, zero), round(abs(zero - top), 1), tone)
        for place, (top, tone) in enumerate(zip(map(scale.down, heights), tones, strict=True))
    ]
    return Columns(drawn, [(tick(value), scale.down(value)) for value in scale.ticks], zero, [])
