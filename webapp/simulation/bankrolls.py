"""A counter's risk of ruin on a trip, from simulated bankrolls.

Brownian motion misses it by up to 20 points on a short trip, because the large bets come in runs, late in a good shoe,
and because a short bankroll cannot make them. So the first rounds are played out, and only the rest is taken as smooth.
"""

import math
from functools import lru_cache

import numpy as np

from webapp.odds.draws import Floats
from webapp.rules.deck import full_counts
from webapp.simulation.ramps import Ramp
from webapp.simulation.risk import Walk
from webapp.simulation.round_odds import RoundOdds
from webapp.simulation.setup import Setup
from webapp.simulation.tally import AtCount, Tally

PLAYERS = 16_000
_SHOES, _FIRST_ROUNDS, _RESULTS, _ENOUGH_ROUNDS = 4000, 400, 1 << 14, 5000
_OUT_OF_REACH = 6
"""A bankroll of this many standard deviations of the first rounds cannot be lost in them."""


@lru_cache(maxsize=32)
def trip_ruin(setup: Setup, tally: Tally, ramp: Ramp, walk: Walk, rounds: int) -> float:
    """The chance of being unable to make the ramp's smallest bet before the trip ends. `walk` is the ramp's."""
    played = rounds - 1 if rounds <= 2 * _FIRST_ROUNDS else _FIRST_ROUNDS
    smallest = setup.boxes * min(ramp.bets).tenths / 10
    if walk.bankroll - smallest > _OUT_OF_REACH * walk.sd * math.sqrt(played + 1):
        return walk.ruin_within(rounds)
    cash = _play(setup, tally, ramp, walk.bankroll, played)
    alive = cash[cash >= smallest]
    risk_later = 0.0
    if len(alive) and rounds > played + 1:
        some = np.quantile(alive, np.arange(0.0025, 1, 0.005)).tolist()
        risk_later = float(np.mean([walk._replace(bankroll=each).ruin_within(rounds - played - 1) for each in some]))
    return 1 - len(alive) / PLAYERS * (1 - risk_later)


def _play(setup: Setup, tally: Tally, ramp: Ramp, bankroll: float, rounds: int) -> Floats:
    """(players,): the cash after `rounds`, from a fresh shoe. Whoever cannot make the ramp's bet bets it all."""
    rows, odds = tally.usual_rows(*[count for count, _ in ramp.steps]), RoundOdds.of(tally, setup.rules)
    shares = np.array([row.rounds for row in rows]) / tally.rounds
    bets = np.array([ramp.bet_at(row.true_count).tenths / 10 for row in rows])
    # Giving out the counts by rank makes each exactly as common as it was in the simulation.
    row_of = np.searchsorted(np.cumsum(shares), _count_ranks(setup, round(tally.rounds / tally.shoes)))
    results = np.array([_equally_likely(odds, row) for row in rows])  # (rows, results)

    random, cash, smallest = np.random.default_rng(21), np.full(PLAYERS, float(bankroll)), min(ramp.bets).tenths / 10
    for number in range(rounds):
        if number % len(row_of) == 0:
            shoes = random.integers(_SHOES, size=PLAYERS)
        row, most = row_of[number % len(row_of)].take(shoes), np.floor(cash / setup.boxes)
        bet = np.minimum(bets.take(row), most) * (most >= smallest)
        result = results.take(row * _RESULTS + random.integers(_RESULTS, size=PLAYERS, dtype=np.uint16))
        short = np.flatnonzero(np.abs(result) * bet > cash)
        result[short] = odds.affordable(result[short], np.floor(cash[short] / bet[short]))
        cash = np.maximum(cash + bet * result, 0)
    return cash


def _equally_likely(odds: RoundOdds, row: AtCount) -> Floats:
    """(results,): a table to draw a round's result from, at one count. A rare count takes the game's usual odds."""
    if row.rounds >= _ENOUGH_ROUNDS:
        odds = odds.tilted(row.mean, row.mean_square)
    return odds.results[np.searchsorted(np.cumsum(odds.chances), (np.arange(_RESULTS) + 0.5) / _RESULTS)]


@lru_cache(maxsize=4)
def _count_ranks(setup: Setup, shoe_rounds: int) -> Floats:
    """(rounds of a shoe, shoes): the share of all rounds that start at a lower count than this one, in sample shoes."""
    tags = np.repeat(np.array([2 * tag for tag in setup.system.tags], np.int16), full_counts(setup.rules))  # in halves
    shoes = np.random.default_rng(21).permuted(np.tile(tags, (_SHOES, 1)), axis=1)
    dealt = np.arange(shoe_rounds) * setup.cut // shoe_rounds
    running = (shoes.cumsum(axis=1, dtype=np.int16) - shoes)[:, dealt].T
    counts = running if setup.imbalance else running / (len(tags) - dealt[:, None])
    ranks: Floats = counts.argsort(axis=None, kind="stable").argsort().reshape(counts.shape) + 0.5
    return ranks / ranks.size
