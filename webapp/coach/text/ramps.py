"""A bet ramp in words."""

from webapp.coach.bet_plans import BetPlan
from webapp.rules import Rules
from webapp.rules.penetration import as_played, with_a_cut_card
from webapp.simulation.ramps import Ramp
from webapp.text.i18n import _, lazy
from webapp.text.numbers import amount, signed
from webapp.text.rules import in_a_line


def ramp_in_a_line(ramp: Ramp) -> str:
    """List a ramp's steps: "10 at 0 or less, 40 from +2"."""
    (first, lowest), *rest = ramp.steps
    if not rest:
        return _("{bet} at every count", bet=amount(lowest))
    start = lazy("{bet} at {count} or less") if lowest else lazy("sit out at {count} or less")
    steps = [start.format(bet=amount(lowest), count=signed(first))]
    for count, bet in rest:
        step = lazy("{bet} from {count}") if bet else lazy("sit out from {count}")
        steps.append(step.format(bet=amount(bet), count=signed(count)))
    return ", ".join(steps)


def other_game_warning(plan: BetPlan, rules: Rules) -> str:
    """Name the game that a ramp was made for, or say nothing if that is one hand a round under `rules`."""
    made_for = plan.game
    if made_for.boxes > 1:
        return _(
            "Your ramp may not suit this game, as it was made for {hands} hands a round, with these rules: {rules}.",
            hands=made_for.boxes,
            rules=in_a_line(made_for.rules),
        )
    if as_played(made_for.rules) == as_played(with_a_cut_card(rules)):
        return ""
    return _("Your ramp may not suit this game, as it was made for another: {rules}.", rules=in_a_line(made_for.rules))
