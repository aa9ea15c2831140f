"""The hands that get a stamp and a sound of their own. A moment's name is its class, and the name of its sound."""

from enum import StrEnum, auto

from webapp.rules.hands import Outcome, PlayerHand
from webapp.rules.sight import Sight


class Moment(StrEnum):
    BLACKJACK = auto()
    DOUBLE = auto()
    BONUS = auto()
    CHARLIE = auto()
    RESCUE = auto()


def when_finished(sight: Sight, hand: PlayerHand) -> Moment | None:
    """The moment that a hand earns with its last move, before the dealer plays."""
    finish = sight.finish(hand)
    if finish.rescued:
        return Moment.RESCUE
    if finish.bonus:
        return Moment.BONUS
    return Moment.CHARLIE if finish.charlie and not hand.is_bust else None


def when_paid(hand: PlayerHand) -> Moment | None:
    if hand.outcome is Outcome.BLACKJACK:
        return Moment.BLACKJACK
    return Moment.DOUBLE if hand.outcome is Outcome.WIN and hand.bets.doubles else None
