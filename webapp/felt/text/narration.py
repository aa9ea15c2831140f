"""A move's events, told for a screen reader."""

from webapp.felt.text import results
from webapp.rules import Move
from webapp.rules.events import CardDealt, Moved
from webapp.rules.hands import Outcome, PlayerHand
from webapp.rules.moves import INSURANCE_MOVES
from webapp.rules.sight import Sight
from webapp.rules.state import Phase
from webapp.text.i18n import _, lazy, ngettext, pgettext
from webapp.text.names import card_name, rank_name, totals
from webapp.text.numbers import all_of, sentences


def news(sight: Sight) -> str:
    """Tell what the last move showed, or the whole table if there was no move."""
    if sight.phase is Phase.READY:
        return _("Ready to deal.")
    whole = sight.last_move in (None, Move.DEAL)
    hands = [_hand(sight, index, whole) for index in range(len(sight.hands))]
    up_card = _("Dealer shows {card}.", card=card_name(sight.dealer.cards[0])) if whole else ""
    return sentences(*hands, up_card, _others(sight, whole), _what_follows(sight))


def other_hand(sight: Sight, hand: PlayerHand) -> str:
    """Label another player's hand with its total, and with its cards, which a counter needs."""
    cards = all_of([rank_name(card) for card in hand.cards])
    return _("Seat {number}: {total}, with {cards}", number=hand.seat + 1, total=_in_brief(sight, hand), cards=cards)


def _hand(sight: Sight, index: int, whole: bool) -> str:
    hand, number, place = sight.hands[index], index + 1, sight.place_of(index)
    drawn = [event.card for event in sight.events if isinstance(event, CardDealt) and event.place == place]
    if not (shown := hand.cards if whole else drawn):
        return ""
    if len(sight.hands) == 1:
        message = lazy("You have {cards}: {total}.") if whole else lazy("You draw {cards}: {total}.")
    elif whole:
        message = lazy("Hand {number} has {cards}: {total}.")
    else:
        message = lazy("Hand {number} draws {cards}: {total}.")
    cards = all_of([card_name(card) for card in shown if card])
    return message.format(number=number, cards=cards, total=results.own_total(sight, index))


def _others(sight: Sight, whole: bool) -> str:
    """Tell the other players' totals. After the deal, tell only those that have just been played."""
    played = {event.place.seat for event in sight.events if isinstance(event, Moved)}
    hands = [hand for hand in sight.others if whole or hand.seat in played]
    if not hands:
        return ""
    seats, told = len({hand.seat for hand in hands}), all_of([_in_brief(sight, hand) for hand in hands])
    return ngettext("Another player: {totals}.", "Other players: {totals}.", seats, totals=told)


def _in_brief(sight: Sight, hand: PlayerHand) -> str:
    if hand.outcome is Outcome.SURRENDER:
        return pgettext("total", "surrendered")
    if hand.is_bust:
        return pgettext("total", "bust")
    return pgettext("total", "blackjack") if sight.is_natural(hand) else str(hand.total)


def _what_follows(sight: Sight) -> str:
    if sight.phase is Phase.OVER:
        result = results.result(sight)
        return sentences(_dealer_plays(sight), result.why, result.headline)
    if sight.phase is Phase.INSURANCE:
        return ""
    after_insurance = sight.last_move in INSURANCE_MOVES
    peeked = _("Dealer has no blackjack.") if after_insurance and sight.rules.peek else ""
    total = totals(sight.hand, True)
    if len(sight.hands) > 1:
        return sentences(peeked, _("Playing hand {number}: {total}.", number=sight.active + 1, total=total))
    return sentences(peeked, _("You have {total}.", total=total)) if after_insurance else ""


def _dealer_plays(sight: Sight) -> str:
    second, *drawn = map(card_name, sight.dealer.cards[1:])
    total = sight.dealer.total
    if not sight.rules.hole_card:
        return _("Dealer draws {cards}: {total}.", cards=all_of([second, *drawn]), total=total)
    if drawn:
        return _("Dealer turns {card}, draws {cards}: {total}.", card=second, cards=all_of(drawn), total=total)
    return _("Dealer turns {card}: {total}.", card=second, total=total)
