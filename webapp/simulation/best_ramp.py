"""The ramp that wins most within a risk of ruin.

For a given variance, the most is won by bets in proportion to each count's mean over its mean square, held between
the smallest bet and the largest. So the search is over two numbers, that proportion and the smallest bet, and every
candidate is rounded to real chips before it is judged. The spread and the step hold for all the hands of a round
together, as that is the bet which the casino sees.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from webapp.odds.draws import Floats
from webapp.rules import Chips, chips
from webapp.rules.money import NOTHING
from webapp.simulation.bands import in_bands
from webapp.simulation.ramps import SURE, Ramp
from webapp.simulation.setup import Setup
from webapp.simulation.tally import AtCount, Tally

_STEPS = ((5, 1), (100, 5), (500, 25), (2500, 100), (10_000, 500), (25_000, 1000), (math.inf, 5000))
"""The step between bets that are easy to stack, up to each size of bet."""
_PROPORTIONS = np.geomspace(1, 20_000, 160)
"""The proportions tried, in smallest bets per unit of Kelly fraction: from flat bets to a jump at the first edge."""
_HEAD_STARTS = range(3)
"""A ramp that may climb only slowly can do better by starting so many counts early."""


class Means(NamedTuple):
    """What the player brings, and what the table and their nerves allow."""

    bankroll: Chips
    min_bet: Chips
    max_bet: Chips
    spread: int
    """The largest bet over the smallest, at most."""
    risk: float
    """The highest acceptable chance of ever being ruined."""
    sits_out: bool = False
    """Whether the player may watch the poor counts."""
    may_leave: bool = False
    most_hands: int = 1
    """The player may spread to this many hands, if it is more than usual."""
    step: float | None = None
    """A bet over the one at the count before, at most."""


def best_ramp(setup: Setup, tally: Tally, means: Means) -> Ramp:
    """The ramp that wins most within the risk; or else the safest; or, if none wins, the one that loses least.

    It plays the hands that the setup's tactics say. The choice fits the tally's luck too, so the ramp must be judged on
    other rounds.
    """
    steps = [count for count, _ in setup.tactics.hands if setup.tactics.hands[1:]]
    rows = in_bands(setup, tally, *steps[1:]).usual_rows(*steps)
    hands = {row.true_count: setup.hands_at(row.true_count) for row in rows}
    rows = [row for row in rows if hands[row.true_count]]
    bets = _candidates(_kelly_fractions(rows), np.array([hands[row.true_count] for row in rows]), means)

    shares = np.array([row.rounds for row in rows]) / tally.rounds
    mean = bets @ (shares * [row.mean for row in rows])
    variance = bets**2 @ (shares * [row.mean_square for row in rows]) - mean**2
    variance = np.maximum(variance, 1e-9)
    least_mean = mean - SURE * np.sqrt(variance / tally.rounds)
    is_safe = 2 * least_mean * means.bankroll.tenths / 10 / variance >= -math.log(means.risk)
    best = np.where(is_safe, mean, 0) if is_safe.any() else mean / variance if mean.max() > 0 else mean
    chosen = {row.true_count: chips(int(bet)) for row, bet in zip(rows, bets[best.argmax()], strict=True)}
    unusual = {count: number for count, number in hands.items() if number != setup.boxes}
    return Ramp.of(dict.fromkeys(hands, NOTHING) | chosen, unusual)


def _candidates(kelly: Floats, hands: NDArray[np.int64], means: Means) -> Floats:
    """(ramps, counts): the bet on a hand in each ramp that is worth trying."""
    amounts, places = _real_bets(means.min_bet.tenths // 10, means.max_bet.tenths // 10), np.arange(len(kelly))

    def at_most(most: Floats) -> Floats:
        """The largest real bets within these. The slack keeps 1.15 × 100 from falling short of 115."""
        return amounts[np.searchsorted(amounts, most + 1e-6, side="right") - 1]

    smallest = amounts[:, None, None, None]
    leads = np.array([kelly.take(places + lead, mode="clip") for lead in (_HEAD_STARTS if means.step else [0])])
    largest = at_most(smallest * means.spread * hands[0] / hands)
    ideal = np.clip(smallest * _PROPORTIONS[:, None, None] * leads, smallest, largest)
    bets: Floats = amounts[np.searchsorted((amounts[1:] + amounts[:-1]) / 2, ideal)].reshape(-1, len(kelly))
    if means.step:
        for place in places[1:]:
            most = bets[:, place - 1] * means.step * hands[place - 1] / hands[place]
            bets[:, place] = np.minimum(bets[:, place], at_most(most))
    return bets


def _real_bets(lowest: int, highest: int) -> Floats:
    amounts = [lowest]
    while amounts[-1] < highest:
        step = next(step for size, step in _STEPS if amounts[-1] < size)
        amounts.append(min(amounts[-1] // step * step + step, highest))
    return np.array(amounts, float)


def _kelly_fractions(rows: list[AtCount]) -> Floats:
    """(counts,): mean over mean square. Where noise makes it fall as the count rises, the neighbours are pooled."""
    pools: list[tuple[AtCount, int]] = []
    for row in rows:
        pools.append((row, 1))
        while len(pools) > 1 and _kelly(pools[-2][0]) > _kelly(pools[-1][0]):
            (lower, counts), (higher, more) = pools[-2:]
            pools[-2:] = [(lower.plus(higher), counts + more)]
    return np.repeat([_kelly(pool) for pool, _ in pools], [counts for _, counts in pools])


def _kelly(row: AtCount) -> float:
    return row.mean / row.mean_square if row.squares else 0.0
