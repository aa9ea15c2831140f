"""What removing one card does to the player's expectation, and how well a count's tags track that."""

from functools import lru_cache

import numpy as np

from webapp.counting.systems import Tags
from webapp.odds.draws import Floats
from webapp.odds.openings import ONE_CARD, Opening, full_shoe, house_edge, openings, with_split
from webapp.odds.strategy import exact_edge, fresh_pair
from webapp.rules import Move, Rules
from webapp.rules.deck import full_counts
from webapp.rules.penetration import off_the_top

# One card moves no split's standing by this much in a single deck, and by proportionally less in a shoe.
_SKIPPED_SPLIT_GAP = 0.25


def effects_of_removal(rules: Rules) -> tuple[float, ...]:
    """The player's gain per initial bet when one card leaves a full shoe, for each value from ace to ten."""
    rules, edge = off_the_top(rules), exact_edge(rules)
    return tuple(edge - edge_of_shoe(rules, full_shoe(rules) - card) for card in ONE_CARD)


@lru_cache(maxsize=256)
def correlation(tags: Tags, effects: tuple[float, ...]) -> float:
    """A system's betting correlation: that of its tags with the effects of removal, over a deck's 52 cards."""
    cards = np.repeat([tags, effects], full_counts(1), axis=1)
    return float(np.corrcoef(cards)[0, 1])


def edge_of_shoe(rules: Rules, shoe: Floats) -> float:
    """The house's edge under best play. `shoe` is (10,), and within a card of full."""

    def may_split(each: Opening) -> bool:
        if rules.split_hands == 1 or not each.hand.is_pair:
            return False
        values = fresh_pair(rules, each.hand.cards[0].points, each.up).values
        return max(values.values()) - values[Move.SPLIT] < _SKIPPED_SPLIT_GAP / rules.decks

    def column(up: int) -> list[Opening]:
        return [with_split(rules, each, shoe) if may_split(each) else each for each in openings(rules, up, shoe)]

    return house_edge(rules, column)
