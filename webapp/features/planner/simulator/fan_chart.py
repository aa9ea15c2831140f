"""Where a bankroll may go: bands of percentiles, and a few paths through them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from webapp.components.plots import Axis, axis, round_step
from webapp.simulation.risk import Walk
from webapp.text.numbers import on_an_axis, within

_PERCENTILES = 0.05, 0.25, 0.5, 0.75, 0.95
_MOMENTS, _PATHS, _PATH_STEPS = 20, 5, 60
_HOURS = range(100, 2001)


class Fan(NamedTuple):
    hours: int
    wide: str
    """The points of a polygon that holds nine players in ten. `narrow` holds half of them."""
    narrow: str
    middle: str
    paths: list[str]
    ticks: list[tuple[str, float]]
    ends: list[str]
    """Each percentile at the last hour."""


def frame(walks: Sequence[Walk]) -> tuple[int, Axis]:
    """Choose the hours and the scale that fans share: about twice N0, by when an edge has begun to show."""
    n0 = max([(walk.sd / walk.mean) ** 2 for walk in walks if walk.mean > 0], default=0)
    hours = round_step(min(max(2 * n0, _HOURS[0]), _HOURS[-1]))
    tops = [walk.percentile(_PERCENTILES[-1], hours * share) for walk in walks for share in (0.05, 0.3, 1)]
    return hours, axis([0, *tops, *(max(path) for walk in walks for path in _paths(walk, hours))])


def fan(walk: Walk, hours: int, scale: Axis, margin: float) -> Fan:
    """Draw the fan of a walk whose step is an hour. `margin` is the error of its mean."""
    # The bands open fastest at the start, so the moments lie closest there.
    moments = (hours * np.linspace(0, 1, _MOMENTS) ** 2).tolist()
    lowest, low, middle, high, highest = ([walk.percentile(each, at) for at in moments] for each in _PERCENTILES)
    return Fan(
        hours=hours,
        wide=scale.points(moments + moments[::-1], highest + lowest[::-1]),
        narrow=scale.points(moments + moments[::-1], high + low[::-1]),
        middle=scale.points(moments, middle),
        paths=[scale.points(range(len(path)), path) for path in _paths(walk, hours)],
        ticks=[(on_an_axis(value), scale.down(value)) for value in scale.ticks],
        ends=[within(band[-1], margin * hours, 0) for band in (lowest, low, middle, high, highest)],
    )


def _paths(walk: Walk, hours: int) -> list[list[float]]:
    """Draw sample bankrolls from a fixed seed, so that a change of bets changes nothing else."""
    stride = hours / _PATH_STEPS
    moves = np.random.default_rng(21).normal(walk.mean * stride, walk.sd * stride**0.5, (_PATHS, _PATH_STEPS))
    paths = walk.bankroll + np.pad(moves.cumsum(axis=1), ((0, 0), (1, 0)))
    alive: list[list[float]] = (paths * (np.minimum.accumulate(paths, axis=1) > 0)).tolist()
    return alive
