"""Grading a bet against the player's own ramp, from nothing but the cards that have been seen."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.coach.bet_plans import BetPlan, CountedGame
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
    """The expected chips given up. Too large a bet at a good count costs none: it only adds risk."""
    is_running_count: bool = False


def suits(plan: BetPlan, rules: Rules) -> bool:
    """Whether a ramp was made for this game. Other rules move the edge at every count; another cut hardly does."""
    return rules.penetration > 0 and off_the_top(rules) == off_the_top(plan.game.rules)


def planned_bet(plan: BetPlan, count: int, seating: Seating) -> Chips:
    return min(max(plan.ramp.bet_at(count), seating.min_bet), seating.max_bet)


def counts_for_betting(game: CountedGame, sight: Sight) -> list[int]:
    """The exact count first, and then those of a counter who judges the decks to the half, or as the game has it."""
    system, rules = system_named(game.system), sight.rules
    judged = [judged_cards(rules, sum(sight.unseen), estimate) for estimate in ("exact", "half", game.estimate)]
    return [system.whole_count(rules, system.running_count(sight), cards) for cards in judged]


def grade_bet(plan: BetPlan, sight: Sight, bets: Sequence[Chips], bankroll: Chips) -> BetVerdict:
    """Grade the bets on the boxes played. `sight` and `bankroll` are as they were before the deal."""
    rules, seating = sight.rules, sight.seating
    counts, affordable = counts_for_betting(plan.game, sight), bankroll.tenths // 10 // len(bets)
    planned, *also = (min(planned_bet(plan, count, seating), chips(affordable)) for count in counts)
    wrong = [bet for bet in bets if bet not in (planned, *also)]
    # The player's edge on each chip that is bet, in the game that the ramp was made for.
    edge = min(plan.by_count, key=lambda row: abs(row.true_count - counts[0])).mean / plan.game.boxes
    return BetVerdict(
        system=plan.game.system,
        at_count=counts[0],
        planned=planned,
        sits_out=not plan.ramp.bet_at(counts[0]),
        placed=max(wrong or bets, key=lambda bet: abs((bet - planned).tenths)),
        correct=not wrong,
        cost=sum([max(0.0, edge * (planned - bet).tenths / 10) for bet in wrong], 0.0),
        is_running_count=not system_named(plan.game.system).is_balanced(rules),
    )
