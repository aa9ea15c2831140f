"""Column charts for server-rendered SVG, in percentages of the plot so that they fit any width."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from webapp.components.plots import Axis

_MOST_LABELS = 8


class Columns(NamedTuple):
    columns: list[tuple[float, float, float, float, str]]
    """Each column's left, width, top, height and tone."""
    ticks: list[tuple[str, float]]
    """Each gridline's text and its distance from the top."""
    zero: float
    labels: list[tuple[str, float]]
    """Each label along the bottom, and its distance from the left."""


def columns(heights: Sequence[float], tones: Sequence[str], scale: Axis, tick: Callable[[float], str] = str) -> Columns:
    pitch, zero = 100 / len(heights), scale.down(0)
    drawn = [
        (round(pitch * (place + 0.08), 2), round(pitch * 0.84, 2), min(top, zero), round(abs(zero - top), 1), tone)
        for place, (top, tone) in enumerate(zip(map(scale.down, heights), tones, strict=True))
    ]
    return Columns(drawn, [(tick(value), scale.down(value)) for value in scale.ticks], zero, [])


def labelled(chart: Columns, counts: Sequence[int], text: Callable[[int], str]) -> Columns:
    """Add a label under every column, or under every second or third where they would collide."""
    every = -(-len(counts) // _MOST_LABELS)
    places = [round(left + width / 2, 1) for left, width, *_ in chart.columns]
    return chart._replace(
        labels=[(text(count), at) for count, at in zip(counts, places, strict=True) if not count % every]
    )
