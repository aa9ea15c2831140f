"""A counter's chances on a trip, of ruin and of reaching a goal, from simulated bankrolls.

Brownian motion is up to 20 points out on a short trip, because the large bets come in runs, late in a good shoe, and
because a short bankroll cannot make them. So the first rounds are played out, and only the rest is taken as smooth.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from webapp.odds.draws import Floats
from webapp.rules.seating import MOST_BOXES
from webapp.simulation.ramps import Ramp
from webapp.simulation.risk import Walk
from webapp.simulation.round_odds import RoundOdds
from webapp.simulation.sample_shoes import Sample, count_ranks, sample
from webapp.simulation.setup import Setup
from webapp.simulation.tactics import NO_TACTICS
from webapp.simulation.tally import AtCount, Tally

PLAYERS = 16_000
_SHOES, _FIRST_ROUNDS, _RESULTS, _ENOUGH_ROUNDS = 4000, 400, 1 << 14, 5000
_OUT_OF_REACH = 6
"""An amount of this many standard deviations of the first rounds cannot be lost or won in them."""
_OVERSHOOT = 0.583
"""A walk in normal steps passes a mark by this many of their standard deviations, on average."""


class Trip(NamedTuple):
    """So many rounds of a ramp, from a fresh shoe. Ruin is being unable to make its smallest bet before the end."""

    setup: Setup
    tally: Tally
    ramp: Ramp
    walk: Walk
    """The ramp's, from the cash that is brought."""
    rounds: int

    def ruin(self) -> float:
        if self._is_out_of_reach(self.walk.bankroll - self.smallest_bet):
            return self.walk.ruin_within(self.rounds)
        cash = _play(self).before_last
        alive = cash[cash >= self.smallest_bet]
        later = [walk.ruin_within(self._smooth_rounds) for walk in self._walks_from(alive)]
        return 1 - len(alive) / PLAYERS * (1 - float(np.mean(later or [0])))

    def race(self, goal: float) -> tuple[float, float]:
        """The chances of getting `goal` ahead before ruin, and of ruin before that. The player stops at either."""
        # A smooth walk must go further than the goal, because a real one gets there only by jumping past it.
        target, beyond = self.walk.bankroll + goal, _OVERSHOOT * self._jump
        if self._is_out_of_reach(min(self.walk.bankroll - self.smallest_bet, goal)):
            return self.walk.race(goal + beyond, self.rounds)
        ends = _play(self)
        is_reached = ends.most >= target
        is_ruined = ~is_reached & ((ends.last if self._smooth_rounds else ends.before_last) < self.smallest_bet)
        undecided = ends.last[~is_reached & ~is_ruined]
        walks = self._walks_from(undecided)
        later = [walk.race(target + beyond - walk.bankroll, self._smooth_rounds) for walk in walks]
        reached, ruined = np.mean(later or [(0, 0)], axis=0) * len(undecided) / PLAYERS
        return float(is_reached.mean() + reached), float(is_ruined.mean() + ruined)

    @property
    def smallest_bet(self) -> float:
        """On all of a round's hands together."""
        hands = self.ramp.hands_by_step(self.setup.boxes)
        return min(hands[count] * bet.tenths / 10 for count, bet in self.ramp.steps if bet)

    @property
    def first_rounds(self) -> int:
        """The rounds that are played out."""
        return self.rounds if self.rounds <= 2 * _FIRST_ROUNDS else _FIRST_ROUNDS + 1

    @property
    def _smooth_rounds(self) -> int:
        return self.rounds - self.first_rounds

    @property
    def _jump(self) -> float:
        """The standard deviation of the rounds that move the bankroll: each count's, weighted by its variance."""
        rows = [row for row in self.tally.by_count if row.played]
        squares = np.array([(self.ramp.bet_at(row.true_count).tenths / 100) ** 2 * row.squares for row in rows])
        return math.sqrt(np.average(squares / [row.played for row in rows], weights=squares))

    def _is_out_of_reach(self, amount: float) -> bool:
        return amount > _OUT_OF_REACH * self.walk.sd * math.sqrt(self.first_rounds)

    def _walks_from(self, cash: Floats) -> list[Walk]:
        """Equally likely walks for the rest of the trip, if there is any."""
        some = np.quantile(cash, np.arange(0.0025, 1, 0.005)).tolist() if len(cash) and self._smooth_rounds else []
        return [self.walk._replace(bankroll=each) for each in some]


class _Ends(NamedTuple):
    """Each player's cash around the last of the first rounds, and the most that they had. Each is (players,)."""

    before_last: Floats
    last: Floats
    most: Floats


@lru_cache(maxsize=8)
def _play(trip: Trip) -> _Ends:
    """Play the first rounds. Whoever cannot make the ramp's bet bets it all."""
    setup, tally, ramp = trip.setup, trip.tally, trip.ramp
    rows = tally.usual_rows(*[count for count, _ in ramp.steps])
    row_of, hands_of, is_first, _ = _shoes(setup, tally, rows)
    # A kind of round is a row with a number of hands. A short run may not have seen each number.
    kinds, kind_of = np.unique(row_of * (MOST_BOXES + 1) + hands_of, return_inverse=True)
    pairs = [(rows[row], hands) for row, hands in (divmod(kind, MOST_BOXES + 1) for kind in kinds.tolist())]
    odds = {hands: RoundOdds.of(tally, setup.rules, hands) for hands in {each[0] for each in tally.results} - {0}}
    bets = np.array([ramp.bet_at(row.true_count).tenths / 10 * (hands in odds) for row, hands in pairs])
    boxes = np.array([max(hands, 1) for _, hands in pairs], float)
    results = np.array([_equally_likely(odds.get(hands), row, hands) for row, hands in pairs])  # (kinds, results)
    starts, begins_a_shoe, affordable = np.flatnonzero(is_first), np.append(is_first, True), odds[min(odds)].affordable

    random, place, smallest = np.random.default_rng(21), np.zeros(PLAYERS, int), trip.smallest_bet
    before = most = cash = np.full(PLAYERS, float(trip.walk.bankroll))
    for _ in range(trip.first_rounds):
        moving = np.flatnonzero(begins_a_shoe.take(place))
        place[moving] = starts.take(random.integers(len(starts), size=len(moving)))
        kind = kind_of.take(place)
        bet = np.minimum(bets.take(kind), np.floor(cash / boxes.take(kind))) * (cash >= smallest)
        result = results.take(kind * _RESULTS + random.integers(_RESULTS, size=PLAYERS, dtype=np.uint16))
        short = np.flatnonzero(np.abs(result) * bet > cash)
        result[short] = affordable(result[short], np.floor(cash[short] / bet[short]))
        before, cash, place = cash, np.maximum(cash + bet * result, 0), place + 1
        most = np.maximum(most, cash)
    return _Ends(before, cash, most)


def _shoes(setup: Setup, tally: Tally, rows: list[AtCount]) -> Sample:
    """Sample shoes, with the number of a row in place of each count."""
    if setup.tactics != NO_TACTICS:
        dealt = sample(setup, 3 * _SHOES)
        return dealt._replace(counts=np.searchsorted([row.true_count for row in rows[1:]], dealt.counts, side="right"))
    # Giving out the counts by rank makes each exactly as common as it was in the simulation.
    shoe_rounds, shares = round(tally.rounds / tally.shoes), np.array([row.rounds for row in rows]) / tally.rounds
    row_of = np.searchsorted(np.cumsum(shares), count_ranks(setup, shoe_rounds, _SHOES)).T.ravel()
    return Sample(row_of, np.full(len(row_of), setup.boxes), np.arange(len(row_of)) % shoe_rounds == 0, 0)


def _equally_likely(odds: RoundOdds | None, row: AtCount, hands: int) -> Floats:
    """(results,): a table to draw the result of so many hands from. A rare count takes the game's usual odds."""
    if odds is None:
        return np.zeros(_RESULTS)
    if row.played >= _ENOUGH_ROUNDS:
        # The row's mean square fits only if all its rounds had this number of hands.
        mean_square = [row.squares / 100 / row.played] * (row.hands == hands * row.played)
        odds = odds.tilted(hands * row.edge, *mean_square)
    return odds.results[np.searchsorted(np.cumsum(odds.chances), (np.arange(_RESULTS) + 0.5) / _RESULTS)]
