"""What removing one card does to the player's expectation, and how well a count's tags track that."""

from functools import lru_cache, partial

import numpy as np

from webapp.counting.indices import Tags
from webapp.odds.caching import CachedComputation
from webapp.odds.chart import chart, fresh_pair
from webapp.odds.draws import Floats
from webapp.odds.openings import ONE_CARD, Opening, full_shoe, house_edge, openings, with_split
from webapp.rules import Move, Rules
from webapp.rules.deck import full_counts

# One card moves no split's standing by this much in a single deck, and by proportionally less in a shoe.
_HOPELESS_SPLIT = 0.25


@partial(CachedComputation, charts=5)
def effects_of_removal(rules: Rules) -> tuple[float, ...]:
    """For each value, ace to ten: the player's gain per initial bet when one such card leaves a full shoe."""
    return tuple(chart(rules).edge - edge_of_shoe(rules, full_shoe(rules) - card) for card in ONE_CARD)


def betting_correlation(rules: Rules, tags: Tags) -> float:
    """The correlation, over a deck's 52 cards, of the tags with the effects of removal."""
    return _correlation(tags, effects_of_removal(rules))


@lru_cache(maxsize=256)
def _correlation(tags: Tags, effects: tuple[float, ...]) -> float:
    cards = np.repeat([tags, effects], full_counts(1), axis=1)
    return float(np.corrcoef(cards)[0, 1])


def edge_of_shoe(rules: Rules, shoe: Floats) -> float:
    def may_split(each: Opening) -> bool:
        if rules.split_hands == 1 or not each.hand.is_pair:
            return False
        values = fresh_pair(rules, each.hand.cards[0].points, each.up).values
        return max(values.values()) - values[Move.SPLIT] < _HOPELESS_SPLIT / rules.decks

    def column(up: int) -> list[Opening]:
        return [with_split(rules, each, shoe) if may_split(each) else each for each in openings(rules, up, shoe)]

    return house_edge(rules, column)
