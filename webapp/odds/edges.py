"""The house edges of many games at once, without their charts.

Nearly all of an edge's cost is its hundred splits, and most rules bear on few of them or on none. So each split is
valued under only the rules that it can notice, and games that differ in others share it.
"""

from dataclasses import replace
from functools import lru_cache, partial

from webapp.odds.caching import CachedComputation
from webapp.odds.openings import ONE_CARD, Opening, full_shoe, house_edge, openings
from webapp.odds.splits import split_value
from webapp.rules import Move, Rules
from webapp.rules.tables import peeks_under


@partial(CachedComputation, charts=5)
def edges_of(rules: Rules, others: tuple[Rules, ...]) -> tuple[float, ...]:
    """The edge of `rules`, and then of each of `others`. Each is exactly its chart's."""
    return tuple(house_edge(game, partial(_column, game)) for game in (rules, *others))


def _column(rules: Rules, up: int) -> list[Opening]:
    def with_split(each: Opening) -> Opening:
        pair = each.hand.cards[0].points
        split = _split_value(_as_a_split_sees(rules, pair, up), pair, up) / (1 - each.peeked)
        return replace(each, values={**each.values, Move.SPLIT: split})

    return [
        with_split(each) if each.hand.is_pair and rules.split_hands > 1 else each
        for each in openings(rules, up, full_shoe(rules))
    ]


def _as_a_split_sees(rules: Rules, pair: int, up: int) -> Rules:
    """No split hand is a natural or may surrender, and split aces never double."""
    aces, doubles = pair == 1, pair != 1 and rules.das
    natural_to_come = up in (1, 10) and not peeks_under(rules, up)
    return replace(
        rules,
        penetration=0,
        pays="3:2",
        surrender=False,
        surrender_when="late",
        soft17=rules.soft17 if up == 1 or up < 7 else "stand",
        das=doubles,
        double=rules.double if doubles else "any",
        split_hands=rules.split_hands if rules.resplit_aces or not aces else 2,
        resplit_aces=aces and rules.resplit_aces,
        hit_split_aces=aces and rules.hit_split_aces,
        hole_card=True,
        peek=rules.naturals and not natural_to_come,
        peek_ten=True,
        obo=natural_to_come and rules.obo,
    )


@lru_cache(maxsize=4096)
def _split_value(rules: Rules, pair: int, up: int) -> float:
    return split_value(rules, pair, up, full_shoe(rules) - ONE_CARD[up - 1] - 2 * ONE_CARD[pair - 1])
