"""What a finished hand is paid, and why. The engine pays by this, and `odds` and the simulator value by it."""

from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from webapp.rules.cards import CARDS
from webapp.rules.hands import ONE_BET, Hand, Outcome, Stake
from webapp.rules.money import Chips
from webapp.rules.tables import Rules, is_charlie, is_natural, natural_payout
from webapp.rules.variants.variant import Bonus

HALF = Fraction(1, 2)
INSURANCE_PAYS = 2

_ODDS = {Outcome.WIN: Fraction(1), Outcome.PUSH: Fraction(0), Outcome.SURRENDER: -HALF, Outcome.LOSE: Fraction(-1)}


class Finish(NamedTuple):
    """All that matters about a finished hand, the player's or the dealer's."""

    total: int
    natural: bool = False
    surrendered: bool = False
    rescued: bool = False
    charlie: bool = False
    bonus: Bonus | None = None


NATURAL, BUST = Finish(21, natural=True), Finish(22)
SURRENDERED, RESCUED = Finish(16, surrendered=True), Finish(16, rescued=True)
DEALER_TOTALS = range(17, 27)
"""Every total on which a dealer can end, busts included."""


class Reason(StrEnum):
    """The rule that settles a hand."""

    NATURAL = auto()
    BOTH_NATURALS = auto()
    SURRENDER = auto()
    RESCUE = auto()
    BUST = auto()
    BONUS = auto()
    TWENTY_ONE = auto()
    DEALER_NATURAL = auto()
    CHARLIE = auto()
    PUSHING_TOTAL = auto()
    DEALER_BUST = auto()
    HIGHER = auto()
    LOWER = auto()
    TIE = auto()


def finish_of(rules: Rules, hand: Hand, hand_count: int = 1, gave_up: bool = False, stake: Stake = ONE_BET) -> Finish:
    if gave_up:
        return RESCUED if stake.doubles else SURRENDERED
    bonus = None if stake.doubles else rules.variant.bonus(hand)
    return Finish(hand.total, is_natural(rules, hand, hand_count), charlie=is_charlie(rules, hand), bonus=bonus)


def dealers_finish(rules: Rules, hand: Hand) -> Finish:
    return Finish(hand.total, is_natural(rules, hand))


def settle(rules: Rules, hand: Finish, dealer: Finish) -> tuple[Outcome, Reason]:
    """Apply the first rule that fits."""
    game = rules.variant
    if hand.natural and dealer.natural:
        return Outcome.BLACKJACK if game.natural_beats_natural else Outcome.PUSH, Reason.BOTH_NATURALS
    if hand.natural:
        return Outcome.BLACKJACK, Reason.NATURAL
    if hand.rescued:
        return Outcome.SURRENDER, Reason.RESCUE
    if hand.surrendered and not (dealer.natural and rules.surrender_when == "late"):
        return Outcome.SURRENDER, Reason.SURRENDER
    if hand.total > 21:
        return Outcome.LOSE, Reason.BUST
    if hand.bonus:
        return Outcome.WIN, Reason.BONUS
    if hand.total == 21 and (game.wins_on_21 or rules.on_21 == "win"):
        return Outcome.WIN, Reason.TWENTY_ONE
    if dealer.natural:
        return Outcome.LOSE, Reason.DEALER_NATURAL
    if hand.charlie:
        return Outcome.WIN, Reason.CHARLIE
    if dealer.total in game.pushing_totals:
        return Outcome.PUSH, Reason.PUSHING_TOTAL
    if dealer.total > 21:
        return Outcome.WIN, Reason.DEALER_BUST
    if hand.total == dealer.total:
        return Outcome.LOSE if game.ties_lose else Outcome(rules.ties), Reason.TIE
    return (Outcome.WIN, Reason.HIGHER) if hand.total > dealer.total else (Outcome.LOSE, Reason.LOWER)


def waits_for_dealer(rules: Rules, hand: Finish) -> bool:
    """Whether the hand's outcome depends on the cards that the dealer draws."""
    return settle(rules, hand, Finish(DEALER_TOTALS[-1]))[1] is Reason.DEALER_BUST


def net_of(rules: Rules, hand: Finish, dealer: Finish, stake: Stake = ONE_BET) -> Fraction:
    """What a hand wins or loses, in first bets. A free bet wins like chips, and costs nothing when lost."""
    outcome, reason = settle(rules, hand, dealer)
    odds = hand.bonus.odds if hand.bonus and reason is Reason.BONUS else payout(rules, outcome)
    if odds >= 0:
        return odds * (stake.paid + stake.free)
    if dealer.natural and rules.obo:
        return max(odds * stake.paid, Fraction(-stake.has_first_bet))
    return odds * stake.paid


def merged_stake(rules: Rules, stake: Stake) -> Stake:
    """One stake for all that `net_of` pays alike. Which hand has the first bet matters only with original bets only."""
    return stake if rules.obo else stake._replace(has_first_bet=True)


def payout(rules: Rules, outcome: Outcome) -> Fraction:
    """What a stake of one wins or loses, without a bonus."""
    return natural_payout(rules) if outcome is Outcome.BLACKJACK else _ODDS[outcome]


def bonus_in_reach(rules: Rules, hand: Hand) -> Bonus | None:
    """The best bonus that a third card could give two cards."""
    game = rules.variant
    if len(hand.cards) != 2 or not all(card.points in game.suited_values for card in hand.cards):
        return None
    bonuses = [game.bonus(Hand((*hand.cards, card))) for card in CARDS if card.points in game.suited_values]
    return max(filter(None, bonuses), key=lambda bonus: bonus.odds, default=None)


def offers_insurance(rules: Rules, up: int, bet: Chips, spare: Chips) -> bool:
    """Whether insurance is offered, given the up card's value, the sum of the boxes' bets and the chips left."""
    return rules.naturals and not rules.variant.shows_both_cards and bool(bet) and up == 1 and spare >= bet * HALF


def insurance_net(rules: Rules, insurance: Chips, dealer: Hand) -> Chips:
    return insurance * INSURANCE_PAYS if is_natural(rules, dealer) else -insurance
