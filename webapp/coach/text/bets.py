"""The coach's comment on a bet, against the player's own ramp."""

from webapp.coach.bet_plans import BetPlan
from webapp.coach.bet_prices import BetPrice
from webapp.coach.bets import BetVerdict, suits
from webapp.coach.text.ramps import bet_on
from webapp.rules import Rules
from webapp.text import names
from webapp.text.i18n import _, lazy, ngettext
from webapp.text.numbers import decimal, sentences, signed

GRADED = lazy("The coach grades each move, and each bet against your ramp.")
LEAVING = lazy("In a casino you would leave for a fresh shoe at this count.")

_PLANS = {
    (True, False): lazy("At a true count of {count} your bet is {planned}, not {placed}."),
    (False, False): lazy("At a running count of {count} your bet is {planned}, not {placed}."),
    (True, True): lazy(
        "At a true count of {count} you would sit out. Here, bet the minimum of {planned}, not {placed}."
    ),
    (False, True): lazy(
        "At a running count of {count} you would sit out. Here, bet the minimum of {planned}, not {placed}."
    ),
}
"""What the ramp asked for, by whether the system is balanced and whether the ramp sits out."""
_NEGLIGIBLE = 0.005


def comment(verdict: BetVerdict) -> str:
    """Comment on a bet. A right one is not told its count, which the player may be keeping for themselves."""
    leaving = verdict.leaves and str(LEAVING)
    if verdict.correct and verdict.sits_out:
        return leaving or _("In a casino you would sit this one out.")
    if verdict.correct:
        return sentences(_("It follows your ramp."), leaving)
    planned_hands, placed_hands = verdict.hands if verdict.hands and verdict.hands != (1, 1) else (None, None)
    plan = _PLANS[not verdict.is_running_count, verdict.sits_out and not leaving].format(
        count=signed(verdict.at_count),
        planned=bet_on(planned_hands, verdict.planned),
        placed=bet_on(placed_hands, verdict.placed),
    )
    # Releases that did not price risk did not grade hands either. More chips on more hands may add no risk at all.
    is_unpriced = verdict.is_too_large and verdict.hands is None
    return sentences(plan, price_in_words(verdict.price) or (is_unpriced and _("That adds risk.")), leaving)


def price_in_words(price: BetPrice) -> str:
    """Say what a wrong bet costs, or nothing if it adds no risk and gives up next to nothing."""
    costs = {"cost": decimal(price.winnings, 2), "risk": decimal(price.risk, 2)}
    if price.winnings >= _NEGLIGIBLE and price.risk >= _NEGLIGIBLE:
        return _(
            "That costs {cost} chips on average, and the added risk of going broke is as bad as losing {risk} more.",
            **costs,
        )
    if price.winnings >= _NEGLIGIBLE:
        return _("That costs {cost} chips on average.", cost=costs["cost"])
    if price.risk >= _NEGLIGIBLE:
        return _("The added risk of going broke is as bad as losing {risk} chips for certain.", risk=costs["risk"])
    return _("That adds a little risk, priced at under {cost} chips.", cost=decimal(0.01, 2)) if price.risk else ""


def not_graded(plan: BetPlan, rules: Rules) -> str:
    """Say why a saved ramp is not in force."""
    system = names.system_name(plan.game.system)
    if not rules.penetration:
        return _("Bets are not graded: a continuous shuffler leaves nothing to count.")
    if plan.game.rules.decks != rules.decks:
        return ngettext(
            "Bets are not graded: your {system} ramp is for {count} deck.",
            "Bets are not graded: your {system} ramp is for {count} decks.",
            plan.game.rules.decks,
            system=system,
        )
    if not suits(plan, rules):
        return _("Bets are not graded: your ramp is for other rules than this table’s.")
    return _("Bets are not graded: your ramp is for {system}, and you count with another system.", system=system)
