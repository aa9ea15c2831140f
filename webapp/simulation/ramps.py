"""A bet for each count, and what it wins in a simulated game."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from webapp.rules import Chips
from webapp.simulation.steps import steps_of, value_at
from webapp.simulation.tally import Tally

SURE = 2
"""About 19 runs in 20 come within this many standard errors of the truth."""
_CERTAIN = 4
"""A ramp is said to win or lose only beyond this many standard errors, where luck takes one run in 30,000."""


@dataclass(frozen=True, slots=True)
class Ramp:
    steps: tuple[tuple[int, Chips], ...]
    """Rising counts, each with the bet on a box from there up. The first also covers lower counts. Zero sits out."""
    hands: tuple[tuple[int, int], ...] = ()
    """The steps that name their number of hands, by their counts. Any other has the game's usual number."""

    @classmethod
    def of(cls, bets: Mapping[int, Chips], hands: Mapping[int, int | None] | None = None) -> "Ramp":
        """A ramp with a step only where the bet or the number of hands changes."""
        steps = steps_of({count: (bet, hands.get(count) if hands and bet else None) for count, bet in bets.items()})
        named = tuple((count, number) for count, (_, number) in steps if number)
        return cls(tuple((count, bet) for count, (bet, _) in steps), named)

    def bet_at(self, count: int) -> Chips:
        return value_at(self.steps, count)

    def hands_by_step(self, boxes: int) -> dict[int, int]:
        """The hands that each step plays, where `boxes` is the usual number."""
        return {count: dict(self.hands).get(count, boxes) if bet else 0 for count, bet in self.steps}

    def hands_at(self, count: int, boxes: int) -> int:
        return value_at(list(self.hands_by_step(boxes).items()), count)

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
    """The mean bet on a hand."""
    played: float
    """The share of the rounds that are played."""
    staked: float
    """The mean of all the first bets of a round."""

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
    """What a ramp wins. The tally must have been dealt with the ramp's numbers of hands."""
    rounds, bets = tally.rounds, [(row, ramp.bet_at(row.true_count).tenths) for row in tally.by_count]
    mean = sum([bet * row.tenths for row, bet in bets]) / 100 / rounds
    mean_square = sum([bet**2 * row.squares for row, bet in bets]) / 100**2 / rounds
    played, hands = sum([row.played for row, bet in bets if bet]), sum([row.hands for row, bet in bets if bet])
    staked, sd = sum([row.hands * bet for row, bet in bets]) / 10, math.sqrt(max(mean_square - mean**2, 0))
    return Outlook(rounds, mean, sd, staked / max(hands, 1), played / rounds, staked / rounds)
