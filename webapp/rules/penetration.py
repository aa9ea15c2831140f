"""How deep a shoe is really dealt."""

from dataclasses import replace
from functools import lru_cache
from typing import cast

from webapp.rules.tables import CASINO, CHOICES, Rules, cut_card, shoe_size


def percent_dealt(rules: Rules, seats: int = 1) -> int:
    """How much of the shoe lies in front of the cut card. A full table can bring it below any `penetration`."""
    return min(rules.penetration, 100 * cut_card(rules, seats) // shoe_size(rules))


def as_played(rules: Rules) -> Rules:
    """The same game, with the penetration that is left once enough cards stay behind the cut card."""
    # One short deck is cut shallower than any penetration on offer, and the least of them gives it the same cut.
    offered = cast(tuple[int, ...], CHOICES["penetration"])
    return replace(rules, penetration=min(cut for cut in offered if cut >= percent_dealt(rules)))


def with_a_cut_card(rules: Rules) -> Rules:
    """The same game with the usual cut in place of a continuous shuffler, for practising a count."""
    return rules if rules.penetration else replace(rules, penetration=CASINO.penetration)


@lru_cache(maxsize=256)
def off_the_top(rules: Rules) -> Rules:
    """The rules without the cut card, which no value off a fresh shoe depends on."""
    return replace(rules, penetration=0)
