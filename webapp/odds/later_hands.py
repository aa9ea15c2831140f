"""The hands that a chart meets after the first move: what each move is worth to them, and how often they arise."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from webapp.odds.cells import DOUBLED, FREE, STAKES, Row, Shown, row_of
from webapp.odds.draws import Floats, Integers, draws_within
from webapp.odds.openings import fresh_openings, opening_play, opening_tree, two_card_hands
from webapp.odds.position import best_move
from webapp.odds.shapes import shapes_up_to
from webapp.rules import Move, Rules
from webapp.rules.deck import Counts, full_counts
from webapp.rules.moves import hand_moves, is_free
from webapp.rules.tables import cards_that_count

_STRAY = 1e-9
"""The weight of a hand that best play never reaches, so that its row still has values."""


class RowHands(NamedTuple):
    places: Integers
    """Where the row's hands are in `draws_within(21)`."""
    moves: tuple[Move, ...]
    """What those of three or more cards may do."""


class Reach(NamedTuple):
    """Both are (draws,), for each of `draws_within(21)`."""

    chances: Floats
    """How often best play meets the hand. Splits and pairs are left out, having rows of their own."""
    weights: Floats
    """The same, but never zero."""


@lru_cache(maxsize=64)
def row_hands(rules: Rules, stake: str) -> dict[Row, RowHands]:
    """Each row of totals in one part of the chart, with those of its hands that have a choice."""
    shapes, bets = shapes_up_to(cards_that_count(rules)), STAKES[stake]
    members: dict[Row, list[int]] = {}
    moves: dict[Row, tuple[Move, ...]] = {}
    for shape, hand in enumerate(shapes.hands):
        legal = hand_moves(rules, hand, 2, 1 + (stake == FREE), bets) if len(hand.cards) >= 2 + bets.doubles else ()
        if len(legal) > 1:
            members.setdefault(row := row_of(rules, hand, False, bets), []).append(shape)
            if len(hand.cards) > 2:
                moves[row] = legal
    return {
        row: RowHands(np.flatnonzero(np.isin(shapes.of_hand, members[row])), moves.get(row, ()))
        for row in sorted(members)
    }


@lru_cache(maxsize=48)
def later_values(rules: Rules, shown: Shown, shoe: Counts, stake: str) -> dict[Move, Floats]:
    """(draws,) for each move that any later hand has: its value on each of `draws_within(21)`."""
    tree, everywhere = opening_tree(rules, shown, shoe), np.arange(len(draws_within(21)))
    play = opening_play(rules, tree, stake)
    moves = {move for row in row_hands(rules, stake).values() for move in row.moves}
    survives_peek = np.maximum(tree.survives_peek[0], _STRAY)
    return {move: play.value(move, everywhere)[0] / survives_peek for move in moves}


@lru_cache(maxsize=64)
def reach(rules: Rules, shown: Shown, stake: str) -> Reach:
    shoe = full_counts(rules)
    tree, hands = opening_tree(rules, shown, shoe), two_card_hands(rules)
    draws, start = tree.draws, FREE if stake == FREE else ""
    values, next_card = later_values(rules, shown, shoe, start), np.maximum(tree.next_card[0], 0)
    takes = {move: np.zeros(len(draws)) for move in (Move.HIT, Move.DOUBLE)}
    for places, moves in row_hands(rules, start).values():
        for move in takes.keys() & moves:
            takes[move][places] = np.argmax([values[each][places] for each in moves], axis=0) == moves.index(move)

    # (2, draws + 1): the chances under best play, and then as if every hand took every card.
    met, doubled = np.zeros((2, 2, len(draws) + 1))
    for move in takes:
        takes[move][hands.places] = 0
    for place, share, each in zip(hands.places, hands.shares, fresh_openings(rules, shown, start), strict=True):
        met[:, place] += each.chance
        if (move := best_move(each.values)) in takes:
            takes[move][place] += share
    for level in draws.levels:
        for into, move in (met, Move.HIT), (doubled, Move.DOUBLE):
            for row, taking in enumerate([met[0, level] * takes[move][level], met[1, level]]):
                np.add.at(into[row], draws.children[level], taking[:, None] * next_card[level])
    met[0, hands.places[hands.cards[0] == hands.cards[1]]] = 0
    chances, strays = (doubled if stake == DOUBLED else met)[:, :-1] * tree.survives_peek[0] * share_of(rules, stake)
    return Reach(chances, chances + _STRAY * (np.abs(strays) + _STRAY**3))


@lru_cache(maxsize=64)
def share_of(rules: Rules, stake: str) -> float:
    """About how many hands start with this stake for each one that is dealt. Every free split is taken to be made."""
    if stake != FREE:
        return 1
    counts, pairs = full_counts(rules), [hand for hand in two_card_hands(rules).hands if hand.is_pair]
    free = [hand.cards[0].points for hand in pairs if rules.split_hands > 1 and is_free(rules, hand, Move.SPLIT)]
    return sum((counts[value - 1] / sum(counts)) ** 2 for value in free)
