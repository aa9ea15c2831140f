"""A bet for each count, and what it wins in a simulated game."""

import math
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from webapp.rules import Chips
from webapp.simulation.tally import Tally

SURE = 2
"""About 19 runs in 20 come within this many standard errors of the truth."""
_CERTAIN = 4
"""A ramp is said to win or lose only beyond this many standard errors, where luck takes one run in 30,000."""


@dataclass(frozen=True, slots=True)
class Ramp:
    steps: tuple[tuple[int, Chips], ...]
    """Rising counts, each with the bet on a box from there up. The first also covers lower counts. Zero sits out."""

    @classmethod
    def of(cls, bets: dict[int, Chips]) -> "Ramp":
        """A ramp with a step only where the bet changes. The first step takes the count just below the second."""
        steps = [next(same) for _, same in groupby(sorted(bets.items()), key=lambda step: step[1])]
        return cls(((steps[1][0] - 1 if steps[1:] else 0, steps[0][1]), *steps[1:]))

    def bet_at(self, count: int) -> Chips:
        return next((bet for start, bet in reversed(self.steps) if count >= start), self.steps[0][1])

    @property
    def bets(self) -> list[Chips]:
        """The bets of the steps that do not sit out."""
        return [bet for _, bet in self.steps if bet]


class Outlook(NamedTuple):
    """What a ramp wins, in chips for each round that is dealt, whether or not it is played."""

    rounds: int
    mean: float
    sd: float
    average_bet: float
    """The mean bet on each box, in the rounds that are played."""
    played: float
    """The share of the rounds that are played."""

    @property
    def error(self) -> float:
        """The mean's standard error."""
        return self.sd / math.sqrt(self.rounds)

    @property
    def n0(self) -> float | None:
        """The rounds after which the expected win equals one standard deviation."""
        return (self.sd / self.mean) ** 2 if self.surely_wins and self.sd else None

    @property
    def score(self) -> float | None:
        return 1e6 / self.n0 if self.n0 else None

    @property
    def surely_wins(self) -> bool:
        return self.mean > self._margin

    @property
    def surely_loses(self) -> bool:
        return self.mean < -self._margin

    @property
    def _margin(self) -> float:
        """How far the mean must be from zero. Its spread is taken about zero, lest a few like rounds seem certain."""
        return _CERTAIN * math.hypot(self.sd, self.mean) / math.sqrt(self.rounds)


def outlook(tally: Tally, ramp: Ramp) -> Outlook:
    rounds, bets = tally.rounds, [(row, ramp.bet_at(row.true_count).tenths) for row in tally.by_count]
    mean = sum([bet * row.tenths for row, bet in bets]) / 100 / rounds
    mean_square = sum([bet**2 * row.squares for row, bet in bets]) / 100**2 / rounds
    played, staked = sum([row.rounds for row, bet in bets if bet]), sum([row.rounds * bet for row, bet in bets]) / 10
    return Outlook(rounds, mean, math.sqrt(max(mean_square - mean**2, 0)), staked / max(played, 1), played / rounds)
