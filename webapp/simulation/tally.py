"""What a simulation keeps. It is all whole numbers, so tallies add up to the same in any order."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import add
from typing import NamedTuple

HANDS_CORRELATION = 0.36
"""Between the results of two hands that face the same dealer."""
_RARE = 0.008
"""The share of rounds below which the counts at one end are too few to tell apart."""


class AtCount(NamedTuple):
    """The rounds that were dealt at one count, with one unit on each hand. A watched round's result is zero."""

    true_count: int
    rounds: int
    tenths: int
    """The sum of their results."""
    squares: int
    """The sum of the squares of those."""
    hands: int = 0
    """The hands played in all of them. A ramp that was saved before hands were tallied has none."""
    watched: int = 0

    @property
    def played(self) -> int:
        return self.rounds - self.watched

    @property
    def edge(self) -> float:
        """The mean result of a hand that was played."""
        return self.tenths / 10 / self.hands

    @property
    def mean(self) -> float:
        return self.tenths / 10 / self.rounds

    @property
    def mean_square(self) -> float:
        return self.squares / 100 / self.rounds

    @property
    def variance(self) -> float:
        return max(self.mean_square - self.mean**2, 0.0)

    @property
    def error(self) -> float:
        """The mean's standard error."""
        return float((self.variance / self.rounds) ** 0.5)

    def plus(self, other: "AtCount") -> "AtCount":
        return AtCount(self.true_count, *map(add, self[1:], other[1:]))


@dataclass(frozen=True, slots=True)
class Tally:
    by_count: tuple[AtCount, ...] = ()
    """A row for each count, from the lowest."""
    results: tuple[tuple[int, int, int], ...] = ()
    """Each number of hands with each result in tenths, from the lowest, and how many rounds had them."""
    shoes: int = 0
    departures: int = 0
    """How many of the shoes the player left before their end."""

    @property
    def rounds(self) -> int:
        return sum([row.rounds for row in self.by_count])

    def __add__(self, other: "Tally") -> "Tally":
        rows = {row.true_count: row for row in self.by_count}
        for row in other.by_count:
            rows[row.true_count] = rows[row.true_count].plus(row) if row.true_count in rows else row
        results = Counter[tuple[int, int]]()
        for hands, tenths, rounds in self.results + other.results:
            results[hands, tenths] += rounds
        return Tally(
            tuple(sorted(rows.values())),
            tuple(sorted((*result, rounds) for result, rounds in results.items())),
            self.shoes + other.shoes,
            self.departures + other.departures,
        )

    def share_seated(self, walk_rounds: float) -> float:
        """The share of the time that is spent at a table, if each departure takes as long as so many rounds."""
        return self.rounds / (self.rounds + self.departures * walk_rounds)

    def results_of(self, hands: int) -> dict[int, int]:
        """How many of the rounds with so many hands had each result."""
        return {tenths: rounds for played, tenths, rounds in self.results if played == hands}

    def rows_from(self, starts: Sequence[int]) -> list[AtCount]:
        """A row for the counts from each of these rising ones up to the next. The first also takes all lower counts."""
        rows = [AtCount(start, 0, 0, 0) for start in starts]
        for row in self.by_count:
            place = max(bisect_right(starts, row.true_count) - 1, 0)
            rows[place] = rows[place].plus(row)
        return rows

    def usual_rows(self, *also: int) -> list[AtCount]:
        """The rows, with the rare counts at each end merged into the first and last. Counts in `also` keep a row."""
        ends = [_where_common(rows, _RARE * self.rounds) for rows in (self.by_count, self.by_count[::-1])]
        lowest, highest = min(*ends, *also), max(*ends, *also)
        rows: dict[int, AtCount] = {}
        for row in self.by_count:
            count = min(max(row.true_count, lowest), highest)
            rows[count] = rows[count].plus(row) if count in rows else row._replace(true_count=count)
        return list(rows.values())


def _where_common(rows: Sequence[AtCount], enough: float) -> int:
    so_far = accumulate(row.rounds for row in rows)
    return next(row.true_count for row, rounds in zip(rows, so_far, strict=True) if rounds >= enough)
