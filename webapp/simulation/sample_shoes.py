"""How the count runs through a shoe under some tactics, from a few thousand sample shoes.

No hand is played: each just takes about its usual number of cards. That is quick enough for a request, and needs no
compiled loop. It serves where the order of the counts matters, and to compare many tactics on the same shoes.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from webapp.counting.systems import judged_cards
from webapp.odds.draws import Floats
from webapp.rules.tables import deck_size, shoe_size
from webapp.simulation.setup import Setup
from webapp.simulation.tactics import NO_TACTICS

Whole = NDArray[np.signedinteger]

COUNTS = np.arange(-127, 128)
_CARDS_A_HAND, _CARDS_SD = 2.72, 0.9


class Sample(NamedTuple):
    """The rounds of all the shoes, one shoe after another. Each array is (rounds,)."""

    counts: Whole
    hands: Whole
    is_first: NDArray[np.bool_]
    """Whether the round begins its shoe."""
    departures: int


def sample(setup: Setup, shoes: int) -> Sample:
    by_card, tactics = _counts_by_card(setup.using(NO_TACTICS), shoes), setup.tactics
    wanted, random = np.array([setup.hands_at(count) for count in COUNTS.tolist()]), np.random.default_rng(21)
    each, dealt, departures = np.arange(shoes), np.zeros(shoes, int), 0
    allowed, hands, is_seated = np.full(shoes, wanted.max()), np.zeros(shoes, int), np.ones(shoes, bool)
    rounds: list[tuple[Whole, Whole, NDArray[np.bool_]]] = []
    while is_seated.any():
        counts = by_card[each, dealt * is_seated].astype(int)
        if rounds and tactics.leave_at is not None:
            departures += int(np.count_nonzero(is_seated & (counts <= tactics.leave_at)))
            is_seated = is_seated & (counts > tactics.leave_at)
        last_hands, hands = hands, np.minimum(wanted[counts - COUNTS[0]], allowed)
        if not tactics.mid_shoe:
            allowed = np.where((hands < last_hands) | (hands == 0), hands, allowed)
        rounds.append((counts, hands, is_seated))
        with_dealer = np.maximum(setup.others + hands, 1) + 1
        cards = _CARDS_A_HAND * with_dealer + _CARDS_SD * np.sqrt(with_dealer) * random.standard_normal(shoes)
        dealt += np.maximum(np.rint(cards).astype(int), 2 * with_dealer)
        is_seated = is_seated & (dealt < setup.cut)
    counts, hands, is_dealt = (np.array(part).T for part in zip(*rounds, strict=True))  # (shoes, rounds of a shoe)
    return Sample(counts[is_dealt], hands[is_dealt], is_dealt.nonzero()[1] == 0, departures)


@lru_cache(maxsize=4)
def count_ranks(setup: Setup, shoe_rounds: int, shoes: int) -> Floats:
    """(rounds of a shoe, shoes): without tactics, the share of all rounds that start at a lower count than this one."""
    dealt = np.arange(shoe_rounds) * setup.cut // shoe_rounds
    running = _running_counts(setup, shoes)[:, dealt].T
    counts = running if setup.imbalance else running / (shoe_size(setup.rules) - dealt[:, None])
    ranks = counts.argsort(axis=None, kind="stable").argsort().reshape(counts.shape)
    return (ranks.astype(np.float64) + 0.5) / ranks.size


@lru_cache(maxsize=6)
def _counts_by_card(setup: Setup, shoes: int) -> NDArray[np.int8]:
    """(shoes, cards seen): the count to bet by, up to the cut."""
    rules, seen = setup.rules, range(max(setup.cut, 1))
    counts = _running_counts(setup, shoes)[:, : len(seen)] + np.int32(2 * setup.starting_count)
    if not setup.imbalance:
        judged = [judged_cards(rules, shoe_size(rules) - cards, setup.estimate) for cards in seen]
        counts = counts * deck_size(rules) // np.array(judged, np.int32)
    return (counts // 2).clip(COUNTS[0], COUNTS[-1]).astype(np.int8)


def _running_counts(setup: Setup, shoes: int) -> Whole:
    """(shoes, cards seen): the sum of the tags of the cards before each, in halves."""
    cards = sorted(setup.rules.variant.deck * setup.rules.decks, key=lambda card: card.points)
    tags = np.array([2 * setup.system.tag_of(card) for card in cards], np.int16)
    shuffled = np.random.default_rng(21).permuted(np.tile(tags, (shoes, 1)), axis=1)
    running: Whole = shuffled.cumsum(axis=1, dtype=np.int16) - shuffled
    return running
