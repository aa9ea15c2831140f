"""Who wins a finished hand, and how much. The engine pays by these, and `odds` values by them."""

from fractions import Fraction
from typing import NamedTuple

from webapp.rules.hands import Hand, Outcome
from webapp.rules.money import Chips
from webapp.rules.tables import Rules, is_natural, natural_payout

HALF = Fraction(1, 2)
INSURANCE_PAYS = 2

_ODDS = {Outcome.WIN: Fraction(1), Outcome.PUSH: Fraction(0), Outcome.SURRENDER: -HALF, Outcome.LOSE: Fraction(-1)}


class Finish(NamedTuple):
    """All that matters about a finished hand, the player's or the dealer's."""

    total: int
    natural: bool = False
    surrendered: bool = False


def finish_of(rules: Rules, hand: Hand, hand_count: int = 1, surrendered: bool = False) -> Finish:
    return Finish(hand.total, is_natural(rules, hand, hand_count), surrendered)


def waits_for_dealer(rules: Rules, hand: Finish) -> bool:
    """Whether the hand's outcome depends on the cards that the dealer draws."""
    return not (hand.natural or hand.surrendered or hand.total > 21 or _wins_at_once(rules, hand))


def outcome_of(rules: Rules, hand: Finish, dealer: Finish) -> Outcome:
    if hand.natural:
        return Outcome.PUSH if dealer.natural else Outcome.BLACKJACK
    if hand.surrendered and not (dealer.natural and rules.surrender_when == "late"):
        return Outcome.SURRENDER
    if hand.total > 21 or dealer.natural:
        return Outcome.LOSE
    if _wins_at_once(rules, hand) or dealer.total > 21 or hand.total > dealer.total:
        return Outcome.WIN
    return Outcome(rules.ties) if hand.total == dealer.total else Outcome.LOSE


def payout(rules: Rules, outcome: Outcome) -> Fraction:
    """What a stake of one wins or loses."""
    return natural_payout(rules) if outcome is Outcome.BLACKJACK else _ODDS[outcome]


def takes_every_stake(rules: Rules) -> bool:
    """Whether a dealer's natural takes a box's doubles and splits, as well as its first bet."""
    return not rules.obo


def offers_insurance(rules: Rules, up: int, bet: Chips, spare: Chips) -> bool:
    """Whether insurance is offered, given the up card's value, the sum of the boxes' bets and the chips left."""
    return rules.naturals and bool(bet) and up == 1 and spare >= bet * HALF


def insurance_net(rules: Rules, insurance: Chips, dealer: Hand) -> Chips:
    return insurance * INSURANCE_PAYS if is_natural(rules, dealer) else -insurance


def _wins_at_once(rules: Rules, hand: Finish) -> bool:
    return hand.total == 21 and rules.on_21 == "win"
