"""Running counts in bands, because a shoe's span 40 to 80 values: too many to read, or to learn a bet for each."""

from dataclasses import replace
from functools import reduce
from itertools import groupby

from webapp.counting.scale import scale_of
from webapp.counting.systems import HI_LO, count_range
from webapp.simulation.setup import Setup
from webapp.simulation.tally import AtCount, Tally

_POOR_BAND = 5
"""How many times as wide a band is where the shoe is poorer than a fresh one, and nobody raises a bet."""


def in_bands(setup: Setup, tally: Tally, *steps: int) -> Tally:
    """The tally with a row for each band, under its lowest count. Each of `steps` also starts a band.

    True counts are left as they are. So are the higher running counts, unless the system's tags are larger than 1.
    """
    if not setup.imbalance:
        return tally
    counts, richness, _ = scale_of(setup.rules, setup.system)
    first_rich = counts[int(richness.searchsorted(0))]
    width = max(round(count_range(setup.system.tags) / count_range(HI_LO.tags)), 1)

    def band(row: AtCount) -> tuple[int, int]:
        above = row.true_count - first_rich
        return above // (width if above >= 0 else width * _POOR_BAND), sum(row.true_count >= step for step in steps)

    rows = [reduce(AtCount.plus, same) for _, same in groupby(tally.by_count, band)]
    return replace(tally, by_count=tuple(rows))
