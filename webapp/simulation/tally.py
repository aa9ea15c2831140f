"""What a simulation keeps. It is all whole numbers, so tallies add up to the same in any order."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

_RARE = 0.008
"""The share of rounds below which the counts at one end are too few to tell apart."""


class AtCount(NamedTuple):
    """The rounds that were bet at one count, with one unit on each box."""

    true_count: int
    rounds: int
    tenths: int
    """The sum of their results."""
    squares: int
    """The sum of the squares of those."""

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
        return AtCount(
            self.true_count, self.rounds + other.rounds, self.tenths + other.tenths, self.squares + other.squares
        )


@dataclass(frozen=True, slots=True)
class Tally:
    by_count: tuple[AtCount, ...] = ()
    """A row for each count, from the lowest."""
    results: tuple[tuple[int, int], ...] = ()
    """Each result in tenths, from the worst, and how many rounds had it."""
    shoes: int = 0

    @property
    def rounds(self) -> int:
        return sum([row.rounds for row in self.by_count])

    def __add__(self, other: "Tally") -> "Tally":
        rows = {row.true_count: row for row in self.by_count}
        for row in other.by_count:
            rows[row.true_count] = rows[row.true_count].plus(row) if row.true_count in rows else row
        results = Counter(dict(self.results)) + Counter(dict(other.results))
        return Tally(tuple(sorted(rows.values())), tuple(sorted(results.items())), self.shoes + other.shoes)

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
