"""The running total of visits, drawn with a few hundred points however many there are."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from webapp.components.plots import Axis, axis
from webapp.features.visits.model import Visit
from webapp.text.numbers import on_an_axis

_STRETCHES, _MOMENTS, _TABLE_ROWS = 60, 40, 10


class Milestone(NamedTuple):
    """The running totals after one visit."""

    day: date
    hours: float
    result: float
    expected: float
    sd: float


class Drawing(NamedTuple):
    """The points of each line and band, and the same in a few rows for whoever cannot see them."""

    ticks: list[tuple[str, float]]
    zero: float
    actual: str
    milestones: list[Milestone]
    expected: str = ""
    bands: tuple[str, ...] = ()


def against_expectation(visits: Sequence[Visit]) -> Drawing:
    """Plot, over the hours, visits that all have an expectation, with bands of two deviations and of one."""
    hours, result, expected, variance = running = _running(visits)
    kept = _outline(result)
    # The bands open fastest at the start, so the moments lie closest there.
    moments = np.union1d(hours[-1] * np.linspace(0, 1, _MOMENTS) ** 2, hours[kept[::3]])
    middle, sd = np.interp(moments, hours, expected), np.sqrt(np.interp(moments, hours, variance))
    outlines = [np.concatenate([middle + width * sd, (middle - width * sd)[::-1]]).tolist() for width in (2, 1)]
    scale, steps = axis([*result[kept].tolist(), *outlines[0]]), moments.tolist()
    return _drawing(visits, running, scale, scale.points(hours[kept].tolist(), result[kept].tolist()))._replace(
        expected=scale.points(steps, middle.tolist()),
        bands=tuple(scale.points(steps + steps[::-1], outline) for outline in outlines),
    )


def running_total(visits: Sequence[Visit]) -> Drawing:
    """Plot any visits, a step for each."""
    running = _running(visits)
    kept = _outline(running[1])
    scale = axis(values := running[1, kept].tolist())
    return _drawing(visits, running, scale, scale.points(kept, values))


def _running(visits: Sequence[Visit]) -> NDArray[np.float64]:
    """The hours, result, expectation and variance before the first visit and after each: shape (4, visits + 1)."""
    each = [(one.hours, one.cents / 100, one.hours * one.hourly_mean, one.hours * one.hourly_sd**2) for one in visits]
    return np.array([(0.0, 0.0, 0.0, 0.0), *each]).cumsum(axis=0).T


def _outline(values: NDArray[np.float64]) -> list[int]:
    """Choose the places that keep a line's shape: both ends, and the lowest and highest of each short stretch."""
    stretches = np.array_split(np.arange(len(values)), min(len(values), _STRETCHES))
    extremes = [int(places[pick(values[places])]) for places in stretches for pick in (np.argmin, np.argmax)]
    return sorted({0, *extremes, len(values) - 1})


def _drawing(visits: Sequence[Visit], running: NDArray[np.float64], scale: Axis, actual: str) -> Drawing:
    milestones = []
    for count in sorted({-(-len(visits) * row // _TABLE_ROWS) for row in range(1, _TABLE_ROWS + 1)}):
        hours, result, expected, variance = running[:, count].tolist()
        milestones.append(Milestone(visits[count - 1].day, hours, result, expected, variance**0.5))
    return Drawing([(on_an_axis(tick), scale.down(tick)) for tick in scale.ticks], scale.down(0), actual, milestones)
