"""All 55 two-card hands against one up card, valued in one pass, and the house edge that they add up to."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import combinations_with_replacement

import numpy as np

from webapp.odds.cells import UP_CARDS, Row, row_of
from webapp.odds.draws import Floats, Integers, draws_within
from webapp.odds.position import Values, before_the_peek, best_move, hand_values
from webapp.odds.splits import split_value
from webapp.odds.tree import Tree
from webapp.rules import Card, Hand, Move, Rules
from webapp.rules.deck import full_counts
from webapp.rules.moves import hand_moves
from webapp.rules.tables import is_natural

HANDS = [Hand((Card(low), Card(13 + high))) for low, high in combinations_with_replacement(range(10), 2)]
_FIRST, _SECOND = np.array([[card.points - 1 for card in hand.cards] for hand in HANDS]).T
ONE_CARD = np.eye(10)
"""(10, 10): row k is the counts of a single card of value k + 1."""


@dataclass(frozen=True, slots=True)
class Opening:
    """Two cards against an up card."""

    hand: Hand
    up: int
    chance: float
    """The chance of being dealt this hand against this up card."""
    peeked: float
    """The chance that the dealer's peek ends the round."""
    values: Values
    """Each move's value. A split has none until `with_split` adds it."""


def full_shoe(rules: Rules) -> Floats:
    return np.array(full_counts(rules.decks), float)


def opening_tree(rules: Rules, up: int, shoe: Floats) -> tuple[Tree, Integers]:
    """The tree of every hand, and where `HANDS` are in it. `shoe` is (10,), and still holds the up card."""
    draws = draws_within(21)
    tree = Tree(rules, up, shoe - ONE_CARD[up - 1], draws, 0, False)
    return tree, draws.children[draws.children[0, _FIRST], _SECOND]


def openings(rules: Rules, up: int, shoe: Floats) -> list[Opening]:
    return _openings(rules, up, shoe, *opening_tree(rules, up, shoe))


def openings_and_margins(rules: Rules, up: int, shoe: Floats) -> tuple[list[Opening], Floats]:
    """The openings, and (draws,): by how much standing beats hitting on each of `draws_within(21)`."""
    tree, places = opening_tree(rules, up, shoe)
    everywhere = np.arange(len(tree.draws))
    margins = (tree.stand(everywhere) - tree.hit(everywhere)) / tree.survives_peek
    return _openings(rules, up, shoe, tree, places), margins[0]


def _openings(rules: Rules, up: int, shoe: Floats, tree: Tree, places: Integers) -> list[Opening]:
    unseen, size, same = shoe - ONE_CARD[up - 1], shoe.sum(), _FIRST == _SECOND
    ways = shoe[up - 1] * unseen[_FIRST] * (unseen[_SECOND] - same) * (2 - same)
    chances = (ways / (size * (size - 1) * (size - 2))).tolist()
    peeked = (1 - tree.survives_peek[0, places]).tolist()
    values = hand_values(rules, tree, places, HANDS, _opening_moves(rules, up))
    return list(map(Opening, HANDS, [up] * len(HANDS), chances, peeked, values))


def reaching(rules: Rules, up: int, row: Row) -> Floats:
    """(draws,): how often a round against `up` has each of `draws_within(21)` to play as the total `row`."""
    totals, soft = draws_within(21).totals(0, False)
    chances: Floats = _reached(rules, up) * (totals == row.number) * (soft == (row.kind == "soft"))
    return chances * (row.kind in ("hard", "soft"))


def drawn_chance(rules: Rules, up: int, row: Row) -> float:
    """How often a round against `up` reaches a total with three or more cards."""
    return float(reaching(rules, up, row) @ (draws_within(21).sizes > 2))


@lru_cache(maxsize=40)
def _reached(rules: Rules, up: int) -> Floats:
    """(draws,): how often best play reaches each hand off a fresh shoe. Splits and pairs have rows of their own."""
    shoe = full_shoe(rules)
    tree, places = opening_tree(rules, up, shoe)
    draws, everywhere = tree.draws, np.arange(len(tree.draws))
    hits = tree.hit(everywhere)[0] > tree.stand(everywhere)[0]
    reached = np.zeros(len(draws) + 1)
    for place, each in zip(places, _openings(rules, up, shoe, tree, places), strict=True):
        reached[place], hits[place] = each.chance, best_move(each.values) is Move.HIT
    for level in draws.levels:
        np.add.at(reached, draws.children[level], (reached[level] * hits[level])[:, None] * tree.next_card(level)[0])
    reached[places[_FIRST == _SECOND]] = 0
    chances: Floats = reached[:-1] * tree.survives_peek[0]
    return chances


def with_split(rules: Rules, pair: Opening, shoe: Floats) -> Opening:
    value = pair.hand.cards[0].points
    unseen = shoe - ONE_CARD[pair.up - 1] - 2 * ONE_CARD[value - 1]
    split = split_value(rules, value, pair.up, unseen) / (1 - pair.peeked)
    return replace(pair, values={**pair.values, Move.SPLIT: split})


def in_row(row: Row, column: list[Opening]) -> list[Opening]:
    """The hands that stand for a row: for a total, those that are no pair, or else its pair."""
    return [column[index] for index in _members(row)]


def house_edge(rules: Rules, column: Callable[[int], Iterable[Opening]]) -> float:
    """What best play loses per initial bet, given the openings against each up card with their splits."""
    return -sum(
        each.chance * before_the_peek(max(each.values.values()), each.peeked, is_natural(rules, each.hand))
        for up in UP_CARDS
        for each in column(up)
    )


@lru_cache(maxsize=160)
def _opening_moves(rules: Rules, up: int) -> list[tuple[Move, ...]]:
    return [hand_moves(rules, hand, up) for hand in HANDS]


@cache
def _members(row: Row) -> list[int]:
    members = [index for index, hand in enumerate(HANDS) if row_of(hand, row.kind == "pair" and hand.is_pair) == row]
    return [index for index in members if not HANDS[index].is_pair] or members
