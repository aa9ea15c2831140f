"""Who wins a finished hand, and how much."""

from dataclasses import replace
from fractions import Fraction

from webapp.rules.hands import Hand, Outcome, PlayerHand
from webapp.rules.money import Chips
from webapp.rules.tables import Rules, is_natural, natural_payout

HALF = Fraction(1, 2)


def early_outcome(rules: Rules, hand: PlayerHand, held: int, dealer: Hand) -> Outcome | None:
    """The outcome that the dealer's first two cards settle; None if the hand waits for the dealer to draw."""
    if is_natural(rules, hand, held):
        return Outcome.PUSH if is_natural(rules, dealer) else Outcome.BLACKJACK
    if hand.is_bust or is_natural(rules, dealer):
        return Outcome.LOSE
    if hand.is_21 and rules.on_21 == "win":
        return Outcome.WIN
    return hand.outcome


def showdown(rules: Rules, hand: Hand, dealer: Hand) -> Outcome:
    if dealer.is_bust or hand.total > dealer.total:
        return Outcome.WIN
    return Outcome(rules.ties) if hand.total == dealer.total else Outcome.LOSE


def paid(rules: Rules, hand: PlayerHand, outcome: Outcome) -> PlayerHand:
    odds: dict[Outcome, int | Fraction] = {
        Outcome.BLACKJACK: natural_payout(rules),
        Outcome.WIN: 1,
        Outcome.PUSH: 0,
        Outcome.SURRENDER: -HALF,
        Outcome.LOSE: -1,
    }
    return replace(hand, outcome=outcome, net=hand.stake * odds[outcome])


def insurance_net(rules: Rules, insurance: Chips, dealer: Hand) -> Chips:
    return insurance * 2 if is_natural(rules, dealer) else -insurance
