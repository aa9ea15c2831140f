"""The chance of each result of one round, in bets."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from webapp.odds.cells import FREE
from webapp.odds.draws import Floats
from webapp.odds.later_hands import share_of
from webapp.rules import Rules
from webapp.rules.tables import natural_payout
from webapp.simulation.tally import Tally

_NATURAL = 12
"""What a natural wins at 6:5, in tenths. Every other result of a hand, a bonus included, is in halves of a bet."""


def for_any_payout(rules: Rules) -> Rules:
    """The game whose tally of one box serves for every payout, because its naturals can be told from other wins."""
    return replace(rules, pays="6:5")


class RoundOdds(NamedTuple):
    """The chances of `lowest`, and of each result that is one `step` better. Both are in tenths."""

    lowest: int
    step: int
    chances: tuple[float, ...]
    has_free_bets: bool = False

    @classmethod
    def of(cls, tally: Tally, rules: Rules, hands: int = 1) -> "RoundOdds":
        """The odds under `rules`, from their own tally or that of `for_any_payout`. No play depends on the payout."""
        natural, results = int(10 * natural_payout(rules)), tally.results_of(hands)
        tenths = np.array([natural if result == _NATURAL else result for result in results])
        lowest, step = int(tenths.min()), int(np.gcd.reduce([10, *tenths]))
        chances = np.bincount((tenths - lowest) // step, np.divide(list(results.values()), sum(results.values())))
        return cls(lowest, step, tuple(chances.tolist()), share_of(rules, FREE) > 0)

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

    def affordable(self, results: Floats, bets_in_hand: Floats) -> Floats:
        """Each result, for a player whose cash covers only so many whole bets.

        A double or a split that the cash does not cover is played for the one bet. A win keeps its fraction, which is
        a natural's or a bonus's. Where the house puts up free bets, nearly every large win is by one, so it stays.
        """
        most = np.inf if self.has_free_bets else bets_in_hand + results % 1
        return np.clip(results, -bets_in_hand, most)
