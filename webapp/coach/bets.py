"""Grading a bet against the player's own ramp, from nothing but the cards that have been seen."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.coach.bet_plans import BetPlan, CountedGame
from webapp.coach.bet_prices import BetPrice, price_of
from webapp.counting.systems import judged_cards, system_named
from webapp.rules import Chips, Rules, chips
from webapp.rules.penetration import off_the_top
from webapp.rules.seating import Seating
from webapp.rules.sight import Sight


class BetVerdict(NamedTuple):
    system: str
    at_count: int
    """The true count, rounded down; an unbalanced system's running count."""
    planned: Chips
    """The ramp's bet on each box, as near as the table's limits and the bankroll allow."""
    sits_out: bool
    """Whether the ramp would not play at all. A table here deals only to a bet, so the minimum stands for that."""
    placed: Chips
    """The box's bet that is furthest from the plan."""
    correct: bool
    cost: float
    """The expected chips given up, plus `risk_cost`."""
    is_running_count: bool = False
    hands: tuple[int, int] | None = None
    """The hands that were planned, and those played. They are graded only if the ramp gives numbers of hands."""
    leaves: bool = False
    """Whether the player would leave a casino's table at this count. A table here deals on."""
    risk_cost: float = 0.0
    """The price in chips of the risk that was added. Releases that did not price it have none."""

    @property
    def price(self) -> BetPrice:
        return BetPrice(self.cost - self.risk_cost, self.risk_cost)

    @property
    def is_too_large(self) -> bool:
        """Whether more was risked than planned: more chips in all, or as many on fewer hands."""
        planned_hands, placed_hands = self.hands or (1, 1)
        return (self.placed.tenths * placed_hands, self.placed) > (self.planned.tenths * planned_hands, self.planned)


def suits(plan: BetPlan, rules: Rules) -> bool:
    """Whether a ramp was made for this game. Other rules move the edge at every count; another cut hardly does."""
    return rules.penetration > 0 and off_the_top(rules) == off_the_top(plan.game.rules)


def planned_bet(plan: BetPlan, count: int, seating: Seating) -> Chips:
    return min(max(plan.ramp.bet_at(count), seating.min_bet), seating.max_bet)


def planned_hands(plan: BetPlan, count: int, seating: Seating, bankroll: Chips) -> int:
    """The ramp's hands, as near as the seats and the bankroll allow. One stands for sitting out."""
    affordable = bankroll.tenths // seating.min_bet.tenths
    return max(min(plan.ramp.hands_at(count, plan.game.boxes), seating.boxes, affordable), 1)


def counts_for_betting(game: CountedGame, sight: Sight) -> list[int]:
    """The exact count first, and then those of a counter who judges the decks to the half, or as the game has it."""
    system, rules = system_named(game.system), sight.rules
    judged = [judged_cards(rules, sum(sight.unseen), estimate) for estimate in ("exact", "half", game.estimate)]
    return [system.whole_count(rules, system.running_count(sight), cards) for cards in judged]


def grade_bet(plan: BetPlan, sight: Sight, bets: Sequence[Chips], bankroll: Chips) -> BetVerdict:
    """Grade the bets on the boxes played. `sight` and `bankroll` are as they were before the deal."""
    rules, seating = sight.rules, sight.seating
    counts, is_barred = counts_for_betting(plan.game, sight), not plan.mid_shoe
    hands = {count: planned_hands(plan, count, seating, bankroll) if plan.ramp.hands else len(bets) for count in counts}
    # With no mid-shoe entry, a hand that was dropped earlier in the shoe may not come back.
    fitting = [count for count in counts if hands[count] == len(bets) or (hands[count] > len(bets) and is_barred)]
    wanted_hands = len(bets) if counts[0] in fitting else hands[counts[0]]

    def bet_for(count: int, number: int) -> Chips:
        return min(planned_bet(plan, count, seating), chips(bankroll.tenths // 10 // number))

    planned = bet_for(counts[0], wanted_hands)
    wrong = [bet for bet in bets if bet not in [bet_for(count, len(bets)) for count in fitting]]
    # A bet that suits another fair count is as good as the planned one.
    priced = [bet if bet in wrong or wanted_hands != len(bets) else planned for bet in bets]
    price = price_of(plan, counts[0], [planned] * wanted_hands, priced) if wrong else BetPrice(0.0, 0.0)
    return BetVerdict(
        system=plan.game.system,
        at_count=counts[0],
        planned=planned,
        sits_out=not plan.ramp.bet_at(counts[0]),
        placed=max(wrong or bets, key=lambda bet: abs((bet - planned).tenths)),
        correct=not wrong,
        cost=price.cost,
        is_running_count=not system_named(plan.game.system).is_balanced(rules),
        hands=(wanted_hands, len(bets)) if plan.ramp.hands else None,
        leaves=plan.leaves_at(counts[0]),
        risk_cost=price.risk,
    )
