"""Why to surrender or rescue a hand, or why not."""

from webapp.coach.comparisons import Comparison
from webapp.coach.text.reasons.hit_or_stand import only_a_bust_wins
from webapp.coach.verdicts import Decision
from webapp.rules import Move
from webapp.rules.settlement import HALF
from webapp.text.i18n import Message, _, lazy
from webapp.text.numbers import percent, sentences

# Giving up is better; it gives up a winner; it gives up a smaller loss.
_SURRENDER = (
    lazy("Played on, this hand loses {lost} of its bet on average. Surrendering loses only {given_up}."),
    lazy("Surrendering gives up {given_up} of the bet, on a hand that is a winner on average."),
    lazy("Surrendering gives up {given_up} of the bet. Played well, this hand loses only {lost} on average."),
)
_RESCUE = (
    lazy("Played on, this hand loses {lost} of its doubled bet on average. A rescue loses only {given_up}."),
    lazy("A rescue gives up {given_up} of the doubled bet, on a hand that is a winner on average."),
    lazy("A rescue gives up {given_up} of the doubled bet. Played well, this hand loses only {lost} on average."),
)


def about_surrender(decision: Decision) -> str:
    return sentences(_against_playing_on(decision, Move.SURRENDER, _SURRENDER), _about_surrendering_early(decision))


def about_rescue(moves: Comparison) -> str:
    decision = moves.decision
    is_stuck = moves.involves(Move.STAND) and decision.hand.total < 17
    plight = is_stuck and sentences(_("A doubled hand cannot hit."), only_a_bust_wins(moves))
    return sentences(plight, _against_playing_on(decision, Move.RESCUE, _RESCUE))


def _against_playing_on(decision: Decision, giving_up: Move, messages: tuple[Message, Message, Message]) -> str:
    """Compare the two as shares of the chips on the hand, which may be several first bets."""
    shares = {move: value / decision.stake.paid for move, value in decision.values.items()}
    given_up = shares.pop(giving_up)
    played = max(shares.values())
    message = messages[0 if given_up > played else 1 if played > 0 else 2]
    return message.format(given_up=percent(-given_up, 1), lost=percent(abs(played), 1))


def _about_surrendering_early(decision: Decision) -> str:
    if not decision.natural_to_come:
        return ""
    chance = percent(decision.natural_to_come)
    if decision.values[Move.SURRENDER] < -HALF:
        return _(
            "The dealer makes blackjack {chance} of the time, and then a late surrender loses the whole bet.",
            chance=chance,
        )
    if decision.best is Move.SURRENDER:
        return _("It keeps half even if the dealer makes blackjack, as happens {chance} of the time.", chance=chance)
    return ""
