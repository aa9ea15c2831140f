"""What a round's mean and spread imply for a bankroll, which is taken to move as Brownian motion with that drift."""

import math
from typing import NamedTuple

_FAR = 30
"""Beyond this many standard deviations, the normal's tail is worked out in logarithms."""
_CROSSINGS, _REFLECTIONS = 3, range(-10, 11)
"""Once its spread is so many times the gap from ruin to a goal, a walk has met one, and these reflections cover it."""


class Walk(NamedTuple):
    """A bankroll that gains `mean` a round, give or take `sd`, until it reaches zero. The bets never change."""

    mean: float
    sd: float
    bankroll: float

    def ruin(self) -> float:
        """The chance of ever losing it all."""
        return math.exp(self._exponent) if self.mean > 0 else 1.0

    def ruin_within(self, rounds: float) -> float:
        return self.chance_below(0, rounds)

    def race(self, goal: float, rounds: float) -> tuple[float, float]:
        """The chances, within `rounds`, of winning `goal` before ruin, and of ruin before that."""
        return Walk(-self.mean, self.sd, goal).ruin_before(self.bankroll, rounds), self.ruin_before(goal, rounds)

    def ruin_before(self, goal: float, rounds: float) -> float:
        """By the method of images: each reflection in the two ends adds or takes away a walk that has only one."""
        gap, speed = self.bankroll + goal, abs(self.mean)
        rounds, chance = min(rounds, (_CROSSINGS * gap / self.sd) ** 2), 0.0
        for image in (self.bankroll + 2 * number * gap for number in _REFLECTIONS):
            weight = math.exp((-self.mean * self.bankroll - speed * abs(image)) / self.sd**2)
            chance += math.copysign(weight, image) * Walk(-speed, self.sd, abs(image)).ruin_within(rounds)
        return min(max(chance, 0.0), 1.0)

    def chance_below(self, amount: float, rounds: float) -> float:
        """The chance of having `amount` or less after `rounds`, ruin included, by the reflection principle."""
        spread, drift = self.sd * math.sqrt(rounds), self.mean * rounds
        free = normal_below((amount - self.bankroll - drift) / spread)
        mirrored = _log_normal_below((drift - amount - self.bankroll) / spread)
        return min(1.0, free + math.exp(min(self._exponent + mirrored, 0)))

    def percentile(self, chance: float, rounds: float) -> float:
        """The bankroll that is not exceeded after `rounds`, with this chance."""
        if not rounds:
            return self.bankroll
        low, high = 0.0, self.bankroll + abs(self.mean) * rounds + 6 * self.sd * math.sqrt(rounds)
        for _ in range(20):
            middle = (low + high) / 2
            low, high = (low, middle) if self.chance_below(middle, rounds) >= chance else (middle, high)
        return low

    @property
    def _exponent(self) -> float:
        return -2 * self.mean * self.bankroll / self.sd**2


def normal_below(deviations: float) -> float:
    return math.erfc(-deviations / math.sqrt(2)) / 2


def _log_normal_below(deviations: float) -> float:
    if deviations > -_FAR:
        return math.log(normal_below(deviations))
    return -(deviations**2) / 2 - math.log(-deviations * math.sqrt(2 * math.pi))
