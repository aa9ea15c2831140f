"""A move's events, told for a screen reader."""

from webapp.rules import Move
from webapp.rules.events import CardDealt, Place
from webapp.rules.moves import INSURANCE_MOVES
from webapp.rules.sight import Sight
from webapp.rules.state import Phase
from webapp.wording import results
from webapp.wording.names import totals
from webapp.wording.numbers import all_of, sentences


def news(sight: Sight) -> str:
    """What the last move showed; without one, the whole table."""
    if sight.phase is Phase.READY:
        return "Ready to deal."
    whole = sight.last_move in (None, Move.DEAL)
    hands = [_hand(sight, index, whole) for index in range(len(sight.hands))]
    return sentences(*hands, f"Dealer shows {sight.dealer.cards[0]}." if whole else "", _what_follows(sight))


def _hand(sight: Sight, index: int, whole: bool) -> str:
    hand, number = sight.hands[index], index + 1
    drawn = [event.card for event in sight.events if isinstance(event, CardDealt) and event.place == Place(0, index)]
    cards = all_of([str(card) for card in (hand.cards if whole else drawn)])
    total = totals(hand, sight.phase.is_open and index >= sight.active)
    if not cards:
        return ""
    if len(sight.hands) == 1:
        return f"You have {cards}: {total}." if whole else f"You draw {cards}: {total}."
    return f"Hand {number} has {cards}: {total}." if whole else f"Hand {number} draws {cards}: {total}."


def _what_follows(sight: Sight) -> str:
    if sight.phase is Phase.OVER:
        why, headline, _ = results.result(sight)
        return sentences(_dealer_plays(sight), why, headline)
    if sight.phase is Phase.INSURANCE:
        return "Even money?" if sight.is_even_money else "Insurance?"
    if len(sight.hands) > 1:
        return f"Playing hand {sight.active + 1}."
    if sight.last_move in INSURANCE_MOVES:
        peeked = "Dealer has no blackjack." if sight.rules.peek else ""
        return sentences(peeked, f"You have {totals(sight.hand, True)}.")
    return ""


def _dealer_plays(sight: Sight) -> str:
    _, hole, *drawn = map(str, sight.dealer.cards)
    total = sight.dealer.total
    return f"Dealer turns {hole}, draws {all_of(drawn)}: {total}." if drawn else f"Dealer turns {hole}: {total}."
