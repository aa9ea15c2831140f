"""A move's events, told for a screen reader."""

from webapp.felt.text import results
from webapp.rules import Move
from webapp.rules.events import CardDealt, Moved
from webapp.rules.hands import Outcome, PlayerHand
from webapp.rules.moves import INSURANCE_MOVES
from webapp.rules.sight import Sight
from webapp.rules.state import Phase
from webapp.text.names import totals
from webapp.text.numbers import all_of, plural, sentences


def news(sight: Sight) -> str:
    """What the last move showed; without one, the whole table."""
    if sight.phase is Phase.READY:
        return "Ready to deal."
    whole = sight.last_move in (None, Move.DEAL)
    hands = [_hand(sight, index, whole) for index in range(len(sight.hands))]
    up_card = f"Dealer shows {sight.dealer.cards[0]}." if whole else ""
    return sentences(*hands, up_card, _others(sight, whole), _what_follows(sight))


def other_hand(sight: Sight, hand: PlayerHand) -> str:
    """A counter needs the cards too."""
    cards = all_of([card.rank for card in hand.cards])
    return f"Seat {hand.seat + 1}: {_in_brief(sight, hand)}, with {cards}"


def _hand(sight: Sight, index: int, whole: bool) -> str:
    hand, number, place = sight.hands[index], index + 1, sight.place_of(index)
    drawn = [event.card for event in sight.events if isinstance(event, CardDealt) and event.place == place]
    cards = all_of([str(card) for card in (hand.cards if whole else drawn)])
    total = results.own_total(sight, index)
    if not cards:
        return ""
    if len(sight.hands) == 1:
        return f"You have {cards}: {total}." if whole else f"You draw {cards}: {total}."
    return f"Hand {number} has {cards}: {total}." if whole else f"Hand {number} draws {cards}: {total}."


def _others(sight: Sight, whole: bool) -> str:
    """Their totals alone, and after the deal only of those who have just played."""
    played = {event.place.seat for event in sight.events if isinstance(event, Moved)}
    hands = [hand for hand in sight.others if whole or hand.seat in played]
    if not hands:
        return ""
    seats, told = len({hand.seat for hand in hands}), all_of([_in_brief(sight, hand) for hand in hands])
    return plural(seats, "Another player: {told}.", "Other players: {told}.", told=told)


def _in_brief(sight: Sight, hand: PlayerHand) -> str:
    if hand.outcome is Outcome.SURRENDER:
        return "surrendered"
    return "bust" if hand.is_bust else "blackjack" if sight.is_natural(hand) else str(hand.total)


def _what_follows(sight: Sight) -> str:
    if sight.phase is Phase.OVER:
        why, headline, _ = results.result(sight)
        return sentences(_dealer_plays(sight), why, headline)
    if sight.phase is Phase.INSURANCE:
        return ""
    after_insurance = sight.last_move in INSURANCE_MOVES
    peeked = "Dealer has no blackjack." if after_insurance and sight.rules.peek else ""
    if len(sight.hands) > 1:
        return sentences(peeked, f"Playing hand {sight.active + 1}: {totals(sight.hand, True)}.")
    return sentences(peeked, f"You have {totals(sight.hand, True)}.") if after_insurance else ""


def _dealer_plays(sight: Sight) -> str:
    _, second, *drawn = map(str, sight.dealer.cards)
    total = sight.dealer.total
    if not sight.rules.hole_card:
        return f"Dealer draws {all_of([second, *drawn])}: {total}."
    return f"Dealer turns {second}, draws {all_of(drawn)}: {total}." if drawn else f"Dealer turns {second}: {total}."
