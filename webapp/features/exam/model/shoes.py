"""The shoes of a test."""

from webapp.features.exam.model.terms import Part, Terms
from webapp.rules import Deck
from webapp.rules.cards import CARDS
from webapp.rules.deck import new_shoe
from webapp.rules.tables import cut_card

_MOST_SHUFFLES = 30
_RAISED_SHARE = 0.25


def shoe_for(terms: Terms, seed: str, number: int, is_extra: bool) -> Deck:
    """Shuffle a test's shoe. An extra one is dealt for want of raises or index plays, so its count must get high."""
    is_picked = is_extra and Part.BETS in terms.parts
    for attempt in range(_MOST_SHUFFLES if is_picked else 1):
        shoe = new_shoe(terms.rules).shuffle(seed, f"{number}.{attempt}")
        if is_picked and _raised_share(terms, shoe) >= _RAISED_SHARE:
            break
    return shoe


def _raised_share(terms: Terms, shoe: Deck) -> float:
    """The share of the cards in front of the cut card after which the ramp bets more than its lowest."""
    system, ramp, lowest = terms.system, terms.ramp, terms.lowest_bet
    depth = cut_card(terms.rules, terms.seating.others + 1)
    running, raised = system.starting_count(terms.rules), 0
    for dealt, number in enumerate(shoe.order[:depth], 1):
        running += system.tag_of(CARDS[number])
        count = system.whole_count(terms.rules, running, len(shoe) - dealt)
        raised += ramp.bet_at(count) > lowest
    return raised / depth
