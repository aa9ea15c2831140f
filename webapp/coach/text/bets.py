"""The coach on a bet, against the player's own ramp."""

from webapp.coach.bet_plans import BetPlan
from webapp.coach.bets import BetVerdict, suits
from webapp.counting.systems import SYSTEMS
from webapp.rules import Rules
from webapp.text import names
from webapp.text.numbers import amount, decimal, sentences, signed

RIGHT, WRONG = "Good bet.", "Off your ramp."
GRADED = "The coach grades each move, and each bet against your ramp."

_PLANS = {
    (True, False): "At a true count of {count} your bet is {planned}, not {placed}.",
    (False, False): "At a running count of {count} your bet is {planned}, not {placed}.",
    (True, True): "At a true count of {count} you would sit out. Here, bet the minimum of {planned}, not {placed}.",
    (False, True): "At a running count of {count} you would sit out. Here, bet the minimum of {planned}, not {placed}.",
}
_NEGLIGIBLE = 0.005


def comment(verdict: BetVerdict) -> str:
    """A right bet is not told its count, which the player may be keeping for themselves."""
    if verdict.correct:
        return "In a casino you would sit this one out." if verdict.sits_out else "It follows your ramp."
    plan = _PLANS[SYSTEMS[verdict.system].is_balanced, verdict.sits_out].format(
        count=signed(verdict.at_count), planned=amount(verdict.planned), placed=amount(verdict.placed)
    )
    return sentences(plan, _price(verdict))


def _price(verdict: BetVerdict) -> str:
    if verdict.cost >= _NEGLIGIBLE:
        return f"That costs {decimal(verdict.cost, 2)} chips on average."
    return "That adds risk." if verdict.placed > verdict.planned else ""


def not_graded(plan: BetPlan, rules: Rules) -> str:
    """Why a saved ramp is not in force."""
    system = SYSTEMS[plan.game.system]
    if not rules.penetration:
        return "Bets are not graded: a continuous shuffler leaves nothing to count."
    if plan.game.rules.decks != rules.decks:
        return f"Bets are not graded: your {system.name} ramp is for {names.decks(plan.game.rules.decks)}."
    if not suits(plan, rules):
        return "Bets are not graded: your ramp is for other rules than this table’s."
    return f"Bets are not graded: your ramp is for {system.name}, and you count with another system."
