"""The account of a player's results: result = value as dealt - cost of decisions + luck."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from webapp.coach.bets import BetVerdict
from webapp.coach.rounds import Round
from webapp.odds.cells import Cell
from webapp.rules import Chips, Move
from webapp.rules.hands import Outcome
from webapp.rules.money import NOTHING
from webapp.rules.settlement import Reason

ROUNDS_TO_JUDGE_LUCK = 20


class BetRecord(NamedTuple):
    """The bets that were graded against a ramp."""

    graded: int = 0
    too_small: int = 0
    too_large: int = 0
    cost: float = 0.0
    risk_cost: float = 0.0
    """The part of `cost` that is the price of added risk."""

    @property
    def correct(self) -> int:
        return self.graded - self.too_small - self.too_large

    def plus(self, verdict: BetVerdict) -> "BetRecord":
        return BetRecord(
            graded=self.graded + 1,
            too_small=self.too_small + (not verdict.correct and not verdict.is_too_large),
            too_large=self.too_large + (not verdict.correct and verdict.is_too_large),
            cost=self.cost + verdict.cost,
            risk_cost=self.risk_cost + verdict.risk_cost,
        )


class Specials(NamedTuple):
    """How often the rules that plain blackjack lacks have come into play."""

    bonuses: int = 0
    charlies: int = 0
    rescues: int = 0
    pushing_busts: int = 0
    """The hands that a dealer's bust only pushed."""
    free_bets: int = 0

    def plus(self, played: Round) -> "Specials":
        reasons = list(map(played.last_sight.reason, played.hands))
        return Specials(
            bonuses=self.bonuses + reasons.count(Reason.BONUS),
            charlies=self.charlies + reasons.count(Reason.CHARLIE),
            rescues=self.rescues + reasons.count(Reason.RESCUE),
            pushing_busts=self.pushing_busts + reasons.count(Reason.PUSHING_TOTAL),
            free_bets=self.free_bets + sum([hand.bets.free for hand in played.hands]),
        )


@dataclass(frozen=True, slots=True)
class Totals:
    """Sums over the rounds of one game at one table. Amounts are in chips, or in points where there are no bets."""

    rounds: int = 0
    wins: int = 0
    """Wins, losses and pushes count hands, of which a split round has several."""
    losses: int = 0
    pushes: int = 0
    net: Chips = NOTHING
    dealt: float = 0.0
    cost: float = 0.0
    luck_squares: float = 0.0
    decisions: int = 0
    """The decisions that were made without a hint."""
    correct: int = 0
    side_staked: Chips = NOTHING
    side_net: Chips = NOTHING
    """What the side bets won, which is part of both `net` and `dealt`."""
    side_expected: float = 0.0
    bets: BetRecord = field(default=BetRecord())
    specials: Specials = field(default=Specials())

    def plus(self, played: Round) -> "Totals":
        outcomes = [hand.outcome for hand in played.hands]
        unaided = [decision for decision in played.decisions if not decision.hinted]
        return Totals(
            rounds=self.rounds + 1,
            wins=self.wins + outcomes.count(Outcome.WIN) + outcomes.count(Outcome.BLACKJACK),
            losses=self.losses + outcomes.count(Outcome.LOSE) + outcomes.count(Outcome.SURRENDER),
            pushes=self.pushes + outcomes.count(Outcome.PUSH),
            net=self.net + played.net,
            dealt=self.dealt + played.expected,
            cost=self.cost + played.cost,
            luck_squares=self.luck_squares + played.luck**2,
            decisions=self.decisions + len(unaided),
            correct=self.correct + sum(decision.correct for decision in unaided),
            side_staked=sum((each.stake for each in played.side_results), self.side_staked),
            side_net=sum((each.net for each in played.side_results), self.side_net),
            side_expected=self.side_expected + played.side_expected,
            bets=self.bets.plus(played.bet_verdict) if played.bet_verdict else self.bets,
            specials=self.specials.plus(played),
        )

    @property
    def result(self) -> float:
        return self.net.tenths / 10

    @property
    def without_luck(self) -> float:
        return self.dealt - self.cost

    @property
    def luck(self) -> float:
        return self.result - self.without_luck

    @property
    def luck_in_deviations(self) -> float:
        """Luck in standard deviations. A round's averages zero, so the sum of the squares estimates the variance."""
        return self.luck / math.sqrt(self.luck_squares) if self.luck_squares else 0.0

    def rounded(self) -> tuple[float, float, float, float]:
        """Result, value as dealt, cost and luck to one decimal, such that they still add up."""
        dealt, cost = round(self.dealt, 1), round(self.cost, 1)
        return self.result, dealt, cost, round(self.result - dealt + cost, 1)


class Slips(NamedTuple):
    """How well some rounds were played."""

    rounds: int
    mistakes: int
    cost: float
    """What the mistakes cost, in bets a round."""


def slips_in(rounds: Iterable[Round]) -> Slips:
    """Count and price the mistakes, leaving out rounds with stacked cards or a hint."""
    own = [played for played in rounds if not played.stacked and not any(each.hinted for each in played.decisions)]
    costs = [mistake.price / played.unit for played in own for mistake in played.mistakes]
    return Slips(len(own), len(costs), sum(costs) / max(len(own), 1))


@dataclass(frozen=True, slots=True)
class Habit:
    """One mistake, however often it was made."""

    cell: Cell
    move: Move
    better: Move
    times: int
    cost: float
