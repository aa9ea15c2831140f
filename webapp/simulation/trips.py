"""A trip of flat bets: how it may end, and how deep it may dip on the way. Amounts are in bets."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from webapp.odds.draws import Floats
from webapp.rules import Rules
from webapp.rules.tables import natural_payout
from webapp.simulation.risk import Walk
from webapp.simulation.tally import Tally

_NATURAL = 15
"""In tenths at 3:2. With one box and no insurance, no other round has this result."""
_DEVIATIONS = 6.5
"""Results further out than this are rarer than one in a billion."""
_EXACT_ROUNDS = 400
"""For each tenth in the step between results. That many take a few hundredths of a second."""
_OVERSHOOT = 0.583
"""By how many of a round's deviations a walk of single steps dips less than a smooth one (Siegmund's correction)."""


class RoundOdds(NamedTuple):
    """The chances of `lowest`, and of each result that is one `step` better. Both are in tenths."""

    lowest: int
    step: int
    chances: tuple[float, ...]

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

    def reach(self, rounds: int) -> int:
        """In steps, how far from their mean so many rounds can stray."""
        return math.ceil(10 * _DEVIATIONS * self.sd * math.sqrt(rounds) / self.step) + 2 * len(self.chances)


class Ending(NamedTuple):
    """Of a trip on which the money never runs out."""

    results: Floats
    chances: Floats

    @property
    def chance_ahead(self) -> float:
        return float(self.chances[self.results > 0].sum())

    def percentile(self, chance: float) -> float:
        return float(self.results[np.searchsorted(np.cumsum(self.chances), chance)])


class Dips(NamedTuple):
    """How far below its start the bankroll is at its lowest, just before any of a trip's bets."""

    depths: Floats
    at_most: Floats
    """The chance of each depth or less."""

    def ruin(self, bankroll: float) -> float:
        """The chance of being unable to bet before the end."""
        deepest = int(np.searchsorted(self.depths, bankroll - 1 + 1e-9)) - 1
        return max(0.0, 1 - float(self.at_most[deepest])) if deepest >= 0 else 1.0

    def bankroll_to_last(self, chance: float) -> float:
        return 1 + float(self.depths[np.searchsorted(self.at_most, chance)])


def round_odds(tally: Tally, rules: Rules, edge: float) -> RoundOdds:
    """From a tally at 3:2, which serves every payout, because no play depends on that.

    A simulation measures the shape well and the mean badly. So the chances are tilted, by about a thousandth, until
    their mean is the chart's exact one.
    """
    paid = int(10 * natural_payout(rules))
    tenths = np.array([paid if result == _NATURAL else result for result, _ in tally.results])
    lowest, step = int(tenths.min()), int(np.gcd.reduce(tenths))
    chances = np.bincount((tenths - lowest) // step, [rounds / tally.rounds for _, rounds in tally.results])
    odds = RoundOdds(lowest, step, tuple(chances.tolist()))
    for _ in range(3):
        tilted = np.exp(odds.results * (-edge - odds.mean) / odds.sd**2) * np.array(odds.chances)
        odds = odds._replace(chances=tuple((tilted / tilted.sum()).tolist()))
    return odds


def ending(odds: RoundOdds, rounds: int) -> Ending:
    """A round's chances, convolved with themselves on a circle that is wide enough for both tails."""
    size = 1 << (2 * odds.reach(rounds)).bit_length()
    around = np.fft.irfft(np.fft.rfft(odds.chances, size) ** rounds, size)
    steps = round(10 * odds.mean * rounds / odds.step) + np.arange(-size // 2, size // 2)
    return Ending(steps * odds.step / 10, np.maximum(around[(steps - rounds * odds.lowest // odds.step) % size], 0))


@lru_cache(maxsize=32)
def dips(odds: RoundOdds, rounds: int) -> Dips:
    """Exact from a round's chances, except that a long trip is taken as Brownian motion."""
    before_the_last = rounds - 1
    size = odds.reach(rounds) + math.ceil(10 * abs(odds.mean) * rounds / odds.step)
    if rounds <= _EXACT_ROUNDS * odds.step:
        return Dips(np.arange(size) * odds.step / 10, np.cumsum(_deepest(odds, before_the_last, size)))
    mean, sd = odds.mean, odds.sd
    depths, beyond = np.linspace(0, size * odds.step / 10, 3000), _OVERSHOOT * sd + odds.step / 20
    return Dips(depths, np.array([1 - Walk(mean, sd, depth + beyond).ruin_within(before_the_last) for depth in depths]))


def _deepest(odds: RoundOdds, rounds: int, size: int) -> Floats:
    """(size,), by Lindley's recursion: the deepest dip is this round's loss plus that of the rest, or else nothing."""
    losses, best = np.array(odds.chances[::-1]), len(odds.chances) - 1 + odds.lowest // odds.step
    depths = np.zeros(size)
    depths[0] = 1
    for _ in range(rounds):
        spread = np.convolve(depths, losses)
        depths = spread[best : best + size]
        depths[0] += spread[:best].sum()
    return depths
