"""A decision that is posed as a question, with cards that come from no live shoe."""

from collections.abc import Sequence

from webapp.rules import Hand, Move, Rules
from webapp.rules.cards import CARDS, RED_SEVENS
from webapp.rules.deck import full_counts
from webapp.rules.events import DEALER, CardDealt, Moved, Place
from webapp.rules.hands import ONE_BET, PlayerHand, Stake
from webapp.rules.sight import Sight
from webapp.rules.state import Phase


def posed_sight(
    rules: Rules, hands: Sequence[Hand], dealer: Hand, moves: tuple[Move, ...], active: int = 0, stake: Stake = ONE_BET
) -> Sight:
    """What the player would see if these cards came off a fresh shoe. `stake` is the active hand's."""
    shown = [*dealer.cards, *(card for hand in hands for card in hand.cards)]
    (first, second, *drawn), (up, *exposed) = hands[active].cards, dealer.cards
    hole = [(DEALER, exposed[0] if exposed else None)] * rules.hole_card
    deal = (Place(0), first), (DEALER, up), (Place(0), second), *hole
    is_opening = not drawn and len(hands) == 1
    return Sight(
        rules=rules,
        phase=Phase.INSURANCE if Move.DECLINE in moves else Phase.PLAYER,
        hands=tuple(
            [PlayerHand(hand.cards, bets=stake if place == active else ONE_BET) for place, hand in enumerate(hands)]
        ),
        active=active,
        dealer=dealer,
        legal_moves=moves,
        events=(Moved(Place(0), Move.DEAL), *[CardDealt(*each) for each in deal]) if is_opening else (),
        unseen=full_counts(rules, less=shown),
        unseen_cards=tuple([max(rules.decks - shown.count(card), 0) for card in CARDS if rules.variant.suited_values]),
        red_sevens=sum([rules.decks - shown.count(card) for card in RED_SEVENS]),
    )
