"""A plain 1-to-8 ramp for a counter who has saved none, with edges worked out from the effects of removal."""

from functools import lru_cache

from webapp.coach.bet_plans import BetPlan, CountedGame
from webapp.computed import chart, effects_of_removal
from webapp.counting.scale import centred, scale_of, squared_tags
from webapp.counting.systems import System, count_range
from webapp.odds.following import ordinary
from webapp.rules import CASINO, Chips, Rules
from webapp.simulation.ramps import Ramp
from webapp.simulation.tally import AtCount

BANKROLL_UNITS = 1000
"""The bankroll by which the risk of too large a bet is priced, in minimum bets."""
_VARIANCE = 1.3
"""Roughly that of one hand, in bets squared."""
_UNITS = {2: 2, 3: 4, 4: 6, 5: 8}
"""The bet from each Hi-Lo true count up, in minimum bets, in blackjack that pays 3 to 2."""
_HI_LO_RANGE = 10
_NEAR_ENOUGH = 0.25
"""How far short of its Hi-Lo step another system's whole count may fall."""
_ROUNDS = 1_000_000
"""A plan keeps each edge as the result of some number of rounds."""


@lru_cache(maxsize=64)
def raising_counts(rules: Rules, system: System, later_by: int = 0) -> tuple[int, ...]:
    """The system's own counts, true or running, at which the ramp rises. `later_by` is in Hi-Lo true counts."""
    counts, richness, _ = scale_of(rules, system)
    true_counts = counts if system.is_balanced(rules) else richness.tolist()
    steps = [(hi_lo + later_by) * count_range(system.tags) / _HI_LO_RANGE - _NEAR_ENOUGH for hi_lo in _UNITS]
    return tuple(
        next((count for count, true in zip(counts, true_counts, strict=True) if true >= step), counts[-1])
        for step in steps
    )


def counts_with_an_edge(rules: Rules, system: System) -> tuple[int, ...]:
    """The raising counts, put off until the player has the edge at the first of them, as far as the counts reach.

    Blackjack at 3 to 2 needs no delay, which spares most players the seconds that the edges take.
    """
    if rules == ordinary(rules) and rules.pays == CASINO.pays:
        return raising_counts(rules, system)
    edges = _edges(rules, system)
    ramps = [raising_counts(rules, system, later_by) for later_by in range(_HI_LO_RANGE - max(_UNITS) + 1)]
    return next((counts for counts in ramps if edges[counts[0]] > 0), ramps[-1])


def usual_ramp(raises_at: tuple[int, ...], unit: Chips) -> Ramp:
    raised = {count: unit * units for count, units in zip(raises_at, _UNITS.values(), strict=True)}
    return Ramp.of({raises_at[0] - 1: unit, **raised})


@lru_cache(maxsize=64)
def usual_plan(rules: Rules, system: System, ramp: Ramp) -> BetPlan:
    edges, squares = _edges(rules, system).items(), round(100 * _ROUNDS * _VARIANCE)
    rows = tuple([AtCount(count, _ROUNDS, round(10 * _ROUNDS * edge), squares) for count, edge in edges])
    return BetPlan(ramp, CountedGame(rules, system.key), min(ramp.bets) * BANKROLL_UNITS, rows)


def _edges(rules: Rules, system: System) -> dict[int, float]:
    """The player's edge at each count. It rises in a straight line, which leaves out what the index plays add."""
    counts, richness, _ = scale_of(rules, system)
    tags_in_a_deck = centred(rules, system.tags) * rules.variant.counts
    slope = rules.decks * float(tags_in_a_deck @ effects_of_removal(rules)) / squared_tags(rules, system.tags)
    return dict(zip(counts, (slope * richness - chart(rules).edge).tolist(), strict=True))
