"""The chance of each result of one round, in bets."""

import math
from typing import NamedTuple

import numpy as np

from webapp.odds.draws import Floats
from webapp.simulation.tally import Tally

_NATURAL = 15
"""What a natural wins at 3:2, in tenths. With one box and no insurance, no other round has this result."""


class RoundOdds(NamedTuple):
    """The chances of `lowest`, and of each result that is one `step` better. Both are in tenths."""

    lowest: int
    step: int
    chances: tuple[float, ...]

    @classmethod
    def of(cls, tally: Tally, natural: int = _NATURAL) -> "RoundOdds":
        """The odds from a tally of one box at 3:2, had a natural won `natural` tenths. No play depends on that."""
        tenths = np.array([natural if result == _NATURAL else result for result, _ in tally.results])
        lowest, step = int(tenths.min()), int(np.gcd.reduce([10, *tenths]))
        chances = np.bincount((tenths - lowest) // step, [rounds / tally.rounds for _, rounds in tally.results])
        return cls(lowest, step, tuple(chances.tolist()))

    @property
    def results(self) -> Floats:
        in_bets: Floats = (self.lowest + self.step * np.arange(len(self.chances))) / 10
        return in_bets

    @property
    def mean(self) -> float:
        return float(self.results @ self.chances)

    @property
    def sd(self) -> float:
        return math.sqrt((self.results - self.mean) ** 2 @ self.chances)

    def tilted(self, *moments: float) -> "RoundOdds":
        """The nearest chances that have this mean and, if it is given, this mean square. By Newton's method."""
        chances, powers = np.array(self.chances), self.results ** np.arange(1, len(moments) + 1)[:, None]
        for _ in range(12):
            spread = np.atleast_2d(np.cov(powers, aweights=chances, bias=True))
            chances *= np.exp(np.linalg.solve(spread, moments - powers @ chances) @ powers)
            chances /= chances.sum()
        return self._replace(chances=tuple(chances.tolist()))


def affordable(results: Floats, bets_in_hand: Floats) -> Floats:
    """Each result, for a player whose cash covers only so many whole bets.

    A double or a split that the cash does not cover is played for the one bet. A natural is paid in full.
    """
    return np.where(results % 1, results, np.clip(results, -bets_in_hand, bets_in_hand))
