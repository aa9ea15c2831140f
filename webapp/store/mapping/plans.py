"""A saved bet ramp, and the verdicts on bets."""

from webapp.coach.bet_plans import BetPlan, CountedGame
from webapp.coach.bets import BetVerdict
from webapp.counting.systems import SYSTEMS
from webapp.rules import Chips
from webapp.simulation.ramps import Ramp
from webapp.simulation.tally import AtCount
from webapp.store.formats import shapes
from webapp.store.mapping.games import dump_rules, load_rules


def dump_plan(plan: BetPlan) -> shapes.BetPlan:
    return shapes.BetPlan(
        steps_tenths=[(count, bet.tenths) for count, bet in plan.ramp.steps],
        rules=dump_rules(plan.game.rules),
        system=plan.game.system,
        indices=plan.game.indices,
        boxes=plan.game.boxes,
        others=plan.game.others,
        bankroll_tenths=plan.bankroll.tenths,
        by_count=[(row.true_count, row.rounds, row.tenths, row.squares) for row in plan.by_count],
        estimate=plan.game.estimate,
        min_bet_tenths=None if plan.min_bet is None else plan.min_bet.tenths,
        max_bet_tenths=None if plan.max_bet is None else plan.max_bet.tenths,
        spread=plan.spread,
        risk=plan.risk,
        sit_out=plan.sit_out,
        pace=plan.pace,
        hours=plan.hours,
    )


def load_plan(stored: shapes.BetPlan) -> BetPlan:
    if stored.system not in SYSTEMS or not (stored.steps_tenths and stored.by_count):
        raise ValueError("a ramp without its system, its bets or its counts")
    return BetPlan(
        ramp=Ramp(tuple([(count, Chips(tenths)) for count, tenths in stored.steps_tenths])),
        game=CountedGame(
            load_rules(stored.rules), stored.system, stored.indices, stored.boxes, stored.others, stored.estimate
        ),
        bankroll=Chips(stored.bankroll_tenths),
        by_count=tuple([AtCount(*row) for row in stored.by_count]),
        min_bet=None if stored.min_bet_tenths is None else Chips(stored.min_bet_tenths),
        max_bet=None if stored.max_bet_tenths is None else Chips(stored.max_bet_tenths),
        spread=stored.spread,
        risk=stored.risk,
        sit_out=stored.sit_out,
        pace=stored.pace,
        hours=stored.hours,
    )


def dump_bet_verdict(verdict: BetVerdict | None) -> shapes.BetVerdict | None:
    if verdict is None:
        return None
    planned, placed = verdict.planned.tenths, verdict.placed.tenths
    return shapes.BetVerdict(
        verdict.system, verdict.at_count, planned, verdict.sits_out, placed, verdict.correct, verdict.cost
    )


def load_bet_verdict(stored: shapes.BetVerdict | None) -> BetVerdict | None:
    if stored is None:
        return None
    planned, placed = Chips(stored.planned_tenths), Chips(stored.placed_tenths)
    return BetVerdict(
        SYSTEMS[stored.system].key, stored.count, planned, stored.sits_out, placed, stored.correct, stored.cost
    )
