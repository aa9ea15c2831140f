"""What visits add up to, and what they should have."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from webapp.features.visits.model import Visit
from webapp.web.games.model import name_key


class Totals(NamedTuple):
    visits: int
    hours: float
    result: float
    hourly: float | None
    """The result for each hour, of the visits whose hours were recorded."""
    expected: float
    sd: float
    """This and `expected` cover only the visits that have an expectation."""

    @property
    def luck(self) -> float:
        """How many standard deviations the result is above the expectation, if every visit has one."""
        return (self.result - self.expected) / self.sd


def totals(visits: Sequence[Visit]) -> Totals:
    hours = math.fsum([visit.hours for visit in visits])
    return Totals(
        visits=len(visits),
        hours=hours,
        result=sum([visit.cents for visit in visits]) / 100,
        hourly=sum([visit.cents for visit in visits if visit.hours]) / 100 / hours if hours else None,
        expected=sum([visit.hours * visit.hourly_mean for visit in visits if visit.hourly_sd]),
        # Hours are independent, so their variances add.
        sd=math.sqrt(sum([visit.hours * visit.hourly_sd**2 for visit in visits])),
    )


def by_game(visits: Sequence[Visit]) -> list[list[Visit]]:
    """Each game's visits, from the game that was played most often."""
    keys, games = {name: name_key(name) for name in {visit.game for visit in visits}}, defaultdict(list)
    for visit in visits:
        games[keys[visit.game]].append(visit)
    return sorted(games.values(), key=len, reverse=True)
