"""A plain 1-to-8 ramp for a counter who has saved none, with edges worked out from the effects of removal."""

import math
from functools import lru_cache
from statistics import NormalDist

import numpy as np

from webapp.coach.bet_plans import BetPlan, CountedGame
from webapp.computed import chart, effects_of_removal
from webapp.counting.systems import System, count_range
from webapp.odds.draws import Floats
from webapp.rules import Chips, Rules
from webapp.rules.money import NOTHING
from webapp.rules.tables import cut_card
from webapp.simulation.ramps import Ramp
from webapp.simulation.tally import AtCount

_UNITS = {2: 2, 3: 4, 4: 6, 5: 8}
"""The bet from each Hi-Lo true count up, in minimum bets."""
_HI_LO_RANGE = 10
_NEAR_ENOUGH = 0.25
"""How far short of its Hi-Lo step another system's whole count may fall."""
_ROUNDS = 1_000_000
"""A plan keeps each edge as the result of some number of rounds."""
_DECK = np.array((4,) * 9 + (16,))


@lru_cache(maxsize=64)
def usual_ramp(rules: Rules, system: System, unit: Chips) -> Ramp:
    scale, counts = count_range(system.tags) / _HI_LO_RANGE, _counts(rules, system)
    bets = {counts[0]: unit}
    for hi_lo, units in _UNITS.items():
        reaching = (count for count in counts if _true_count(rules, system, count) >= hi_lo * scale - _NEAR_ENOUGH)
        bets[next(reaching, counts[-1])] = unit * units
    return Ramp.of(bets)


@lru_cache(maxsize=64)
def usual_plan(rules: Rules, system: System, unit: Chips) -> BetPlan:
    """The usual ramp with its edges. They rise in a straight line, which leaves out what the index plays add."""
    tags = _centred(system)
    slope = rules.decks * float((_DECK * tags) @ effects_of_removal(rules) / (_DECK @ tags**2))
    # A true count that was rounded down stands for the middle of its step.
    middle, house_edge = 0.5 * system.is_balanced, chart(rules).edge
    edges = {
        count: slope * (_true_count(rules, system, count) + middle) - house_edge for count in _counts(rules, system)
    }
    rows = tuple([AtCount(count, _ROUNDS, round(10 * _ROUNDS * edge), 0) for count, edge in edges.items()])
    return BetPlan(usual_ramp(rules, system, unit), CountedGame(rules, system.key), NOTHING, rows)


def _counts(rules: Rules, system: System) -> range:
    reach = count_range(system.tags)
    return range(system.starting_count(rules) - reach, system.imbalance + 2 * reach)


def _centred(system: System) -> Floats:
    """The tags, shifted so that a deck adds up to nothing. Shape (10,)."""
    return np.array(system.tags, np.float64) - system.imbalance / 52


def _true_count(rules: Rules, system: System, count: int) -> float:
    """The true count that `count` stands for. An unbalanced one's depends on the depth, so it is averaged over them."""
    if system.is_balanced:
        return count
    size, variance = 52 * rules.decks, float(_DECK @ _centred(system) ** 2) / 52
    total = weights = 0.0
    for dealt in np.linspace(5, cut_card(rules), 20).tolist():
        surplus = count - system.starting_count(rules) - system.imbalance * dealt / 52
        weight = NormalDist(0, math.sqrt(variance * dealt * (size - dealt) / (size - 1))).pdf(surplus)
        total, weights = total + weight * surplus * 52 / (size - dealt), weights + weight
    return total / weights
