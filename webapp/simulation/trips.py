"""A trip of flat bets: how it may end, and the cash that lasts it. Amounts are in bets."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from webapp.odds.draws import Floats
from webapp.simulation.risk import Walk
from webapp.simulation.round_odds import RoundOdds

_DEVIATIONS = 6.5
"""Results further out than this are rarer than one in a billion."""
_EXACT_ROUNDS = 400
"""The longest trip worked out exactly, per tenth in the step between results. It takes hundredths of a second."""


class Ending(NamedTuple):
    """The results of a trip on which the money never runs out."""

    results: Floats
    chances: Floats

    @property
    def chance_ahead(self) -> float:
        return float(self.chances[self.results > 0].sum())

    def percentile(self, chance: float) -> float:
        return float(self.results[np.searchsorted(np.cumsum(self.chances), chance)])


class Survival(NamedTuple):
    """The chance of being able to make every bet of a trip, for each amount of cash at the start."""

    cash: Floats
    chances: Floats

    def ruin(self, bankroll: float) -> float:
        return max(0.0, 1 - float(self.chances[np.searchsorted(self.cash, bankroll + 1e-9) - 1]))

    def bankroll_to_last(self, chance: float) -> float:
        return float(self.cash[np.searchsorted(self.chances, chance)])


def ending(odds: RoundOdds, rounds: int) -> Ending:
    """How a trip may end: a round's chances, convolved by an FFT that is wide enough for both tails."""
    size = 1 << (2 * _reach(odds, rounds)).bit_length()
    around = np.fft.irfft(np.fft.rfft(odds.chances, size) ** rounds, size)
    steps = round(10 * odds.mean * rounds / odds.step) + np.arange(-size // 2, size // 2)
    return Ending(steps * odds.step / 10, np.maximum(around[(steps - rounds * odds.lowest // odds.step) % size], 0))


@lru_cache(maxsize=32)
def survival(odds: RoundOdds, rounds: int) -> Survival:
    """The chance that each bankroll lasts. It is exact, except that a long trip is taken as Brownian motion."""
    size = _reach(odds, rounds) + math.ceil(10 * abs(odds.mean) * rounds / odds.step)
    cash = np.arange(size) * odds.step / 10
    if rounds <= _EXACT_ROUNDS * odds.step:
        return Survival(cash, _lasting(odds, rounds, cash))
    # A player who runs out is left with part of a bet.
    mean, sd, left = odds.mean, odds.sd, (1 - odds.step / 10) / 2
    cash = cash[np.unique(np.geomspace(1, size, 3000).astype(int)) - 1]
    chances = [1 - Walk(mean, sd, each - left).ruin_within(rounds - 1) if each >= 1 else 0 for each in cash]
    return Survival(cash, np.array(chances))


def _reach(odds: RoundOdds, rounds: int) -> int:
    """How many steps from their mean so many rounds can stray."""
    return math.ceil(10 * _DEVIATIONS * odds.sd * math.sqrt(rounds) / odds.step) + 2 * len(odds.chances)


def _lasting(odds: RoundOdds, rounds: int, cash: Floats) -> Floats:
    """(cash,): the chance of lasting. Working back from the last bet, each is the mean of those a round leads to."""
    chances, worst = np.array(odds.chances), -odds.lowest // odds.step
    # (amounts, results): where each result takes the amounts that are too small for some double or split.
    short, possible = cash[: len(chances), None], np.flatnonzero(chances)
    places = np.rint((short + odds.affordable(odds.results[possible], np.floor(short))) * 10 / odds.step).astype(int)
    lasts = (cash >= 1).astype(float)
    for _ in range(rounds - 1):
        padded = np.concatenate([np.zeros(worst), lasts, np.ones(len(chances) - 1 - worst)])
        lasts, with_little = np.correlate(padded, chances), lasts[places] @ chances[possible]
        lasts[: len(short)] = with_little * (short[:, 0] >= 1)
    return lasts
