"""The value of splitting a pair (CDP1).

Every split hand follows the one strategy that is best with both pair cards gone. Under a fixed strategy, cards
that other hands draw change no hand's value; only the second cards matter, because they decide the resplits.
Let F(a, b) be a hand's value times the chance that a given run of a pair cards and b other cards came first.
A card is either of the pair's value or not, so F(a, b) = F(a, b - 1) - F(a + 1, b - 1), and every run reduces
to the cases F(a, 0): the hand valued with a more pair cards gone.
"""

from collections import Counter
from dataclasses import replace
from functools import cache, lru_cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from webapp.odds.draws import Floats, draws_within
from webapp.odds.tree import Tree
from webapp.rules import Hand, Move, Rules
from webapp.rules.cards import CARDS
from webapp.rules.deck import full_counts
from webapp.rules.moves import hand_moves, hand_objection
from webapp.rules.tables import peeks_under

_ROOT = np.array([0])
_ANY_UP = 2
"""A stand-in for the up card, which bears only on surrender. No split hand may surrender."""


def most_hands(rules: Rules, pair: int, unseen: Floats, hand_count: int = 1, room: int | None = None) -> int:
    """How many hands this pair can become, if the round has `room` for only so many more."""
    again, most = Hand((CARDS[pair - 1],) * 2), 2
    limit = min(2 + int(np.ceil(unseen[pair - 1])), rules.split_hands if room is None else 1 + room)
    while most < limit and hand_objection(rules, again, _ANY_UP, hand_count + most - 1, Move.SPLIT) is None:
        most += 1
    return most


@lru_cache(maxsize=640)
def split_hand_may(rules: Rules, pair: int, move: Move) -> NDArray[np.bool_]:
    """(10,): whether a split hand may make `move`, by its second card."""
    return np.array([move in hand_moves(rules, Hand((CARDS[pair - 1], second)), _ANY_UP, 2) for second in CARDS[:10]])


def split_value(
    rules: Rules, pair: int, up: int, unseen: Floats, hand_count: int = 1, room: int | None = None
) -> float:
    """A split's value, joint with the round going on: the better of never and always resplitting.

    `unseen` is (10,), and lacks both cards of the pair.
    """
    on_any, on_others = _run_weights(most_hands(rules, pair, unseen, hand_count, room))
    cases = len(on_any)
    may_hit, may_double = split_hand_may(rules, pair, Move.HIT), split_hand_may(rules, pair, Move.DOUBLE)
    draws = draws_within(21 - pair) if may_hit.any() else draws_within(10, cards=1)
    tree = Tree(rules, up, unseen, draws, pair, pair == 1, cases)

    # (cases, 10): one hand's value with each second card.
    hands = draws.children[0]
    value = tree.stand(hands)
    if may_hit.any():
        for other, allowed in (tree.hit(hands), may_hit), (tree.double(hands), may_double):
            value = np.where(allowed & (other[0] > value[0]), other, value)

    # Where a natural takes original bets only, every hand gets its stake back, and then the box loses one bet.
    value = value + tree.refunded[:, hands]
    second_card = tree.next_card(_ROOT)[:, 0]
    pairs_first = np.cumprod(np.append(1, second_card[:-1, pair - 1]))
    weighted = value * second_card * pairs_first[:, None]
    any_card = weighted.sum(axis=1)
    always = on_any @ any_card + on_others @ (any_card - weighted[:, pair - 1])
    return float(max(always, 2 * any_card[0]) - tree.refunded[0, 0])


def fresh_split_value(rules: Rules, pair: int, up: int) -> float:
    """`split_value` off a fresh shoe, cached under only the rules that this split can notice.

    Nearly all of a chart's cost is its hundred splits, so games that differ in other rules share them. No split hand
    is a natural or may surrender, and split aces never double.
    """
    aces, doubles = pair == 1, pair != 1 and rules.das
    natural_to_come = up in (1, 10) and not peeks_under(rules, up)
    noticed = replace(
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
    return _fresh_split_value(noticed, pair, up)


@lru_cache(maxsize=4096)
def _fresh_split_value(rules: Rules, pair: int, up: int) -> float:
    shown = np.bincount([up - 1, pair - 1, pair - 1], minlength=10)
    return split_value(rules, pair, up, np.array(full_counts(rules.decks), float) - shown)


@cache
def _run_weights(most: int) -> tuple[Floats, Floats]:
    """(cases,) twice: the weights of F(a, 0) when always resplitting, up to `most` hands.

    The first is for a hand that takes any second card, the second for one whose second card makes no pair.
    """
    on_any: Counter[int] = Counter()
    on_others: Counter[int] = Counter()

    def add(weights: Counter[int], hands: int, pairs: int, others: int) -> None:
        for more in range(others + 1):
            weights[pairs + more] += hands * (-1) ** more * comb(others, more)

    def deal_second_card(pairs: int, others: int) -> None:
        waiting = 2 + pairs - others
        if 2 + pairs == most:
            add(on_any, waiting, pairs, others)
        elif waiting:
            add(on_others, 1, pairs, others)
            deal_second_card(pairs, others + 1)
            deal_second_card(pairs + 1, others)

    deal_second_card(0, 0)
    cases = range(max([*on_any, *on_others]) + 1)
    return np.array([on_any[a] for a in cases], float), np.array([on_others[a] for a in cases], float)
