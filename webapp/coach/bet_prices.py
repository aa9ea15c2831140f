"""What a bet that leaves the ramp costs: the winnings that it gives up, and the risk that it adds.

Risk is priced by the certainty equivalent, the sure sum that is as good as a gamble: its mean, less its variance over
twice the player's tolerance. Bets of a Kelly fraction k that never change have a risk of ruin of exp(-2/k), so the risk
that the player accepts gives k, and their tolerance is k times their bankroll.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from webapp.coach.bet_plans import USUAL_RISK, BetPlan
from webapp.rules import Chips
from webapp.simulation.tally import HANDS_CORRELATION


class BetPrice(NamedTuple):
    """In chips. Neither part is ever negative."""

    winnings: float
    risk: float

    @property
    def cost(self) -> float:
        return self.winnings + self.risk


def price_of(plan: BetPlan, count: int, planned: Sequence[Chips], placed: Sequence[Chips]) -> BetPrice:
    """Price the bets on a round's hands against those planned, in the game that the ramp was made for."""
    row, boxes = min(plan.by_count, key=lambda each: abs(each.true_count - count)), plan.game.boxes
    edge, variance = row.mean / boxes, row.variance / _variance([1] * boxes)
    wanted, made = ([bet.tenths / 10 for bet in bets] for bets in (planned, placed))
    gain = edge * (sum(made) - sum(wanted))
    gains = [edge * (bet - own) for bet, own in zip(made, wanted, strict=True)] if len(made) == len(wanted) else [gain]
    winnings = sum([max(0.0, -each) for each in gains], 0.0)

    planned_sd, placed_sd = (math.sqrt(variance * _variance(bets)) for bets in (wanted, made))
    if placed_sd <= planned_sd:
        return BetPrice(winnings, 0.0)
    tolerance = -2 / math.log((plan.risk or USUAL_RISK) / 100) * plan.bankroll.tenths / 10
    lost = (placed_sd**2 - planned_sd**2) / (2 * tolerance) - max(gain, 0)
    # Where a spread or a limit holds the ramp below the optimum, more would be a gain. The player chose that cap, so
    # the price is never less than it would be if the planned bet were the optimum.
    return BetPrice(winnings, max(lost, (placed_sd - planned_sd) ** 2 / (2 * tolerance)))


def _variance(bets: Sequence[float]) -> float:
    """The variance of a round with these bets on its hands, if one hand of one chip has a variance of 1."""
    return (1 - HANDS_CORRELATION) * sum([bet**2 for bet in bets]) + HANDS_CORRELATION * sum(bets) ** 2
