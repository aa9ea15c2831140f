"""A decision that is posed as a question, with cards that come from no live shoe."""

from collections.abc import Sequence

from webapp.rules import Card, Hand, Move, Rules
from webapp.rules.deck import full_counts
from webapp.rules.events import DEALER, CardDealt, Moved, Place
from webapp.rules.hands import PlayerHand
from webapp.rules.sight import Sight
from webapp.rules.state import Phase


def posed_sight(rules: Rules, hands: Sequence[Hand], up: Card, moves: tuple[Move, ...], active: int = 0) -> Sight:
    """Return what the player would see if these cards came off a fresh shoe, with `moves` to choose from."""
    shown = [up.points, *(card.points for hand in hands for card in hand.cards)]
    first, second, *drawn = hands[active].cards
    deal = (Place(0), first), (DEALER, up), (Place(0), second), *[(DEALER, None)] * rules.hole_card
    is_opening = not drawn and len(hands) == 1
    return Sight(
        rules=rules,
        phase=Phase.INSURANCE if Move.DECLINE in moves else Phase.PLAYER,
        hands=tuple([PlayerHand(hand.cards) for hand in hands]),
        active=active,
        dealer=Hand((up,)),
        legal_moves=moves,
        events=(Moved(Place(0), Move.DEAL), *[CardDealt(*each) for each in deal]) if is_opening else (),
        unseen=tuple(count - shown.count(value) for value, count in enumerate(full_counts(rules.decks), 1)),
    )
