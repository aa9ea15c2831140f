"""The ramp that wins most within a risk of ruin.

For a given variance, the most is won by bets in proportion to each count's mean over its mean square, held between
the smallest bet and the largest. So the search is over two numbers, that proportion and the smallest bet, and every
candidate is rounded to real chips before it is judged.
"""

import math
from typing import NamedTuple

import numpy as np

from webapp.odds.draws import Floats
from webapp.rules import Chips, chips
from webapp.simulation.ramps import SURE, Ramp
from webapp.simulation.tally import AtCount, Tally

_STEPS = ((5, 1), (100, 5), (500, 25), (2500, 100), (10_000, 500), (25_000, 1000), (math.inf, 5000))
"""The step between bets that are easy to stack, up to each size of bet."""
_PROPORTIONS = np.geomspace(1, 20_000, 160)
"""The proportions tried, in smallest bets per unit of Kelly fraction: from flat bets to a jump at the first edge."""


class Means(NamedTuple):
    """What the player brings, and what the table and their nerves allow."""

    bankroll: Chips
    min_bet: Chips
    max_bet: Chips
    spread: int
    """The largest bet over the smallest, at most."""
    risk: float
    """The highest acceptable chance of ever being ruined."""
    sits_out: bool


def best_ramp(tally: Tally, means: Means) -> Ramp:
    """The ramp that wins most within the risk; or else the safest; or, if none wins, the one that loses least.

    The choice fits the tally's luck too, so the ramp must be judged on other rounds.
    """
    rows = tally.usual_rows()
    amounts, kelly = _real_bets(means.min_bet.tenths // 10, means.max_bet.tenths // 10), _kelly_fractions(rows)
    smallest = amounts[:, None, None]
    largest = amounts[np.searchsorted(amounts, smallest * means.spread, side="right") - 1]
    ideal = np.clip(smallest * _PROPORTIONS[:, None] * kelly, smallest, largest)
    bets = amounts[np.searchsorted((amounts[1:] + amounts[:-1]) / 2, ideal)].reshape(-1, len(rows))  # (ramps, counts)
    if means.sits_out and (kelly > 0).any():
        bets *= kelly > 0

    shares = np.array([row.rounds for row in rows]) / tally.rounds
    mean = bets @ (shares * [row.mean for row in rows])
    variance = bets**2 @ (shares * [row.mean_square for row in rows]) - mean**2
    variance = np.maximum(variance, 1e-9)
    least_mean = mean - SURE * np.sqrt(variance / tally.rounds)
    is_safe = 2 * least_mean * means.bankroll.tenths / 10 / variance >= -math.log(means.risk)
    best = np.where(is_safe, mean, 0) if is_safe.any() else mean / variance if mean.max() > 0 else mean
    return Ramp.of({row.true_count: chips(int(bet)) for row, bet in zip(rows, bets[best.argmax()], strict=True)})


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
