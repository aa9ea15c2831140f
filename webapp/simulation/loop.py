"""The compiled loop. It knows no rule of blackjack: it looks everything up in `Tables`.

A card's lowest four bits are its value less one, and a hand is a state that each card turns into another. A round reads
cards without asking whether they have been shuffled yet. In the rare case that it has read too far, more are shuffled
and the round is played again: it starts with the same cards, so nothing is biased.

Numba's cache notices changes to this file alone, so whatever the loop takes as a constant is defined here.
"""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., object])
Bytes = NDArray[np.uint8]
Numbers = NDArray[np.int64]

STAND, GIVE_UP, HIT, DOUBLE, SPLIT = range(5)
"""A state has two rows in `after` and in `pays`, and the lowest bit of a move's code picks one."""
ACE = 0
WIDTH = 16
"""The length of every row that a card's value or a dealer's finish indexes."""
BY_THE_CHART = 0
"""The first strategy. The others are the player's, one for each count."""
COUNT_BITS = 32
"""A true count is worked out in fixed point, with this many bits after the point."""
MOST_COUNT = 127
"""The largest count tallied, either way. Rounds beyond it are tallied at it."""
MOST_TENTHS = 1023
"""The largest result of a round, in tenths: three boxes, each split to four hands doubled three times, and insured."""
SPARE_CARDS = 1500
"""Room behind the shoe, for the longest round and for the piles that finish it."""

_MOST_HANDS = 12
_VALUE = WIDTH - 1
_EPSILON = 1 << 20
"""Keeps the fixed point's rounding error from pulling a whole true count just below itself."""
_GOLDEN, _MIX_1, _MIX_2 = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


class Tables(NamedTuple):
    """A game and a strategy as lookup tables. Arrays of two or three dimensions are flat."""

    others: int
    first_box: int
    hole_cards: int
    hidden_cards: int
    size: int
    cut: int
    states: int
    card_bits: int
    """The rows of `opening` and `after` are indexed by this many bits of a card."""
    starting_count: int
    lowest_strategy_count: int
    highest_strategy_count: int
    tags: Numbers
    """(cards,): what each adds to the running count."""
    per_deck: Numbers
    """(cards seen,): what turns a running count into a true one, in fixed point."""
    opening: NDArray[np.uint16]
    """(hands in the box, first hand or later, first card): the state."""
    after: NDArray[np.uint16]
    """(states, hit or double, next card): the state."""
    column: Numbers
    """(up card, hole card): where their column starts in `moves`."""
    moves: Bytes
    """(columns, strategies, states): the move's code."""
    insures: Bytes
    """(strategies,): whether it takes insurance."""
    waits: Bytes
    """(states, stand or give up): whether the dealer must draw for such a hand."""
    dealer_opening: Bytes
    """(up card, second card): the dealer's state."""
    dealer_after_three: NDArray[np.uint16]
    """(dealer's states, three cards as digits of `WIDTH`): the state, and above its 8 bits how many were drawn."""
    dealer_draws: Bytes
    """(dealer's states,): whether the dealer takes a card."""
    dealer_finish: Bytes
    """(dealer's states,): the dealer's finish."""
    pays: NDArray[np.int16]
    """(states, stand or give up, dealer's finishes): the result, in tenths of the bet."""
    insurance_pays: Numbers
    """(dealer's finishes,): the result of insuring, in tenths of the bet."""


class Conduct(NamedTuple):
    """When the player plays, on how many hands, and when they leave."""

    has_tactics: bool
    """If not, every round has `most_hands` hands, and every shoe is played out."""
    fewest_hands: int
    most_hands: int
    hands_at: Numbers
    """(counts,): the hands that are wanted, from the lowest count. With none, the round is watched."""
    leave_at: int
    mid_shoe: bool
    portion: int
    """How many cards are shuffled at a time. A shoe that is left early need not be shuffled to its cut."""


def _compiled(function: Function) -> Function:
    """Compile at the first call. Numba's cache saves 3 s, but one that is damaged or unwritable must cost no more."""
    compiled: Any = None
    compiling = Lock()

    def call(*arguments: object) -> object:
        nonlocal compiled
        with compiling:
            compiled = compiled or _compile(function, tuple(map(numba.typeof, arguments)))
        return compiled(*arguments)

    return cast(Function, call)


def _compile(function: Function, types: tuple[Any, ...]) -> Any:  # noqa: ANN401 (Numba has no types)
    """Numba would crash on some damaged caches, so one is loaded only if it still has the checksum noted beside it."""
    with suppress(Exception):
        cached: Any = numba.njit(nogil=True, cache=True)(function)
        noted = Path(cached.stats.cache_path, "numba.sha256")
        before = _checksum(noted.parent)
        is_sound = noted.exists() and noted.read_bytes() == before
        if not is_sound:
            cached.recompile()
        cached.compile(types)
        if (after := _checksum(noted.parent)) != before or not is_sound:
            noted.write_bytes(after)
        return cached
    return numba.njit(nogil=True)(function)


def _checksum(folder: Path) -> bytes:
    return sha256(b"".join(file.read_bytes() for file in sorted(folder.glob("*.nb[ic]")))).digest()


def _inlined(function: Function) -> Function:
    return cast(Function, numba.njit(inline="always")(function))


@_inlined
def _item(row: Any, column: Any) -> Any:  # noqa: ANN401 (whole numbers of any width)
    """An index into a flat table. It is unsigned, so that the compiler need not allow for one from the end."""
    return np.uint64(row * WIDTH + column)


@_inlined
def _value(cards: Bytes, place: int) -> Any:  # noqa: ANN401
    return np.int64(cards[np.uint64(place)]) & _VALUE


@_inlined
def _state(table: NDArray[np.uint16], row: int, card: Any, card_bits: int) -> Any:  # noqa: ANN401
    return np.int64(table[np.uint64((row << card_bits) + card)])


@_inlined
def shuffle(cards: Bytes, start: int, stop: int, end: int, generator: np.uint64) -> np.uint64:
    """Fill `cards[start:stop]` at random from `cards[start:end]`: Fisher and Yates, on the SplitMix64 generator."""
    for place in range(start, stop):
        generator += _GOLDEN
        bits = (generator ^ (generator >> np.uint64(30))) * _MIX_1
        bits = (bits ^ (bits >> np.uint64(27))) * _MIX_2
        here = np.uint64(place)
        there = here + ((bits >> np.uint64(32)) * np.uint64(end - place) >> np.uint64(32))
        cards[here], cards[there] = cards[there], cards[here]
    return generator


@_inlined
def count_cards(tags: Numbers, cards: Bytes, running: Numbers, start: int, stop: int) -> None:
    """`running[n]` becomes the running count of the first n cards."""
    count = running[start]
    for place in range(start, stop):
        count += tags[cards[np.uint64(place)]]
        running[np.uint64(place + 1)] = count


@_inlined
def _true_count(running: int, per_deck: int) -> int:
    return (running * per_deck + _EPSILON) >> COUNT_BITS


@_inlined
def _strategy(tables: Tables, running: Numbers, dealt: int, hole_tag: int) -> int:
    """The number of the player's strategy, by the count of every card dealt except a hidden one."""
    count = _true_count(running[np.uint64(dealt)] - hole_tag, tables.per_deck[np.uint64(dealt - tables.hidden_cards)])
    lowest = tables.lowest_strategy_count
    return BY_THE_CHART + 1 + min(max(count, lowest), tables.highest_strategy_count) - lowest


@_inlined
def _bet_count(tables: Tables, running: Numbers, start: int) -> int:
    count = _true_count(running[np.uint64(start)], tables.per_deck[np.uint64(start)])
    return min(max(count, -MOST_COUNT), MOST_COUNT)


@_inlined
def play_round(
    tables: Tables, cards: Bytes, running: Numbers, hands: Numbers, start: int, boxes: int
) -> tuple[int, int]:
    """The player's result in tenths of a bet, and the place of the next round's first card.

    With no `boxes` the round is watched, and an empty table deals it to one imagined player.
    `hands` is (2, hands) of scratch: the rows in `pays` of the player's hands, and the split cards that wait.
    """
    seats, after, bits = max(tables.others + boxes, 1), tables.after, tables.card_bits
    up, dealt = _value(cards, start + seats), start + 2 * seats + 1
    hole = _value(cards, dealt)
    hole_tag, column = tables.tags[cards[np.uint64(dealt)]] * tables.hidden_cards, tables.column[_item(up, hole)]
    dealt += tables.hole_cards
    insured = (up == ACE) & tables.insures[np.uint64(_strategy(tables, running, dealt, hole_tag))]

    mine, waits = 0, 0
    for seat in range(seats):
        is_mine = tables.first_box <= seat < tables.first_box + boxes
        first, second = np.int64(cards[np.uint64(start + seat)]), np.int64(cards[np.uint64(start + seats + 1 + seat)])
        state, split_into, finished = _state(after, 2 * _state(tables.opening, 2, first, bits), second, bits), 1, 0
        while True:
            strategy = _strategy(tables, running, dealt, hole_tag) if is_mine else BY_THE_CHART
            move = tables.moves[np.uint64(column + strategy * tables.states + state)]
            row = 2 * state + (move & 1)
            if move & HIT:
                state, dealt = _state(after, row, cards[np.uint64(dealt)], bits), dealt + 1
                continue
            if move == SPLIT:
                hands[1, np.uint64(split_into - finished)] = second
                split_into += 1
            else:
                waits |= tables.waits[np.uint64(row)]
                hands[0, np.uint64(mine)] = row
                mine += is_mine
                finished += 1
                if finished == split_into:
                    break
                first = hands[1, np.uint64(split_into - finished)]
            second, dealt = np.int64(cards[np.uint64(dealt)]), dealt + 1
            lone_card = _state(tables.opening, 2 * split_into + (finished > 0), first, bits)
            state = _state(after, 2 * lone_card, second, bits)

    if not tables.hole_cards:
        hole, dealt = _value(cards, dealt), dealt + 1
    dealer = int(tables.dealer_opening[_item(up, hole)])
    while True:
        next_two = _item(_value(cards, dealt), _value(cards, dealt + 1))
        three = _item(dealer * WIDTH * WIDTH + np.int64(next_two), _value(cards, dealt + 2))
        drawn = int(tables.dealer_after_three[three])
        dealer, dealt = drawn & 255, dealt + (drawn >> 8) * waits
        if not waits & tables.dealer_draws[np.uint64(dealer)]:
            break

    # A dealer who did not have to draw may be taken to have drawn: no hand's result depends on it.
    against = tables.dealer_finish[np.uint64(dealer)]
    net = insured * boxes * tables.insurance_pays[against]
    for hand in map(np.uint64, range(mine)):
        net += tables.pays[_item(hands[0, hand], against)]
    return net, dealt


@_inlined
def _more_cards(size: int, cards: Bytes, start: int, ready: int, generator: np.uint64) -> tuple[int, np.uint64]:
    """Shuffle more cards: the rest of the shoe, then the discards, and should even those run out, a new shoe."""
    if ready < size:
        return size, shuffle(cards, ready, size, size, generator)
    pile = start if ready == size and start else size
    for place in range(pile):
        cards[ready + place] = cards[place]
    return ready + pile, shuffle(cards, ready, ready + pile, ready + pile, generator)


@_compiled
def play(
    tables: Tables, conduct: Conduct, cards: Bytes, rounds: int, generator: np.uint64, results: Numbers
) -> tuple[int, int]:
    """Add each round to `results`, which is (hands played, count at the bet, result in tenths), all from their lowest.

    `cards` is a shoe in any order, and then `SPARE_CARDS`. Returns how many shoes were begun, and how many were left.
    """
    running, hands = np.zeros(len(cards) + 1, np.int64), np.zeros((2, _MOST_HANDS + 1), np.int64)
    running[0], shoes, departures = tables.starting_count, 0, 0
    usual_round, boxes = 6 + 4 * (tables.others + conduct.most_hands), conduct.most_hands
    while rounds:
        start, ready, portion_end, shoes = 0, 0, 0, shoes + 1
        allowed, last_boxes = conduct.most_hands, 0
        while rounds:
            count = _bet_count(tables, running, start)
            if conduct.has_tactics:
                if start and count <= conduct.leave_at:
                    departures += 1
                    break
                boxes = min(conduct.hands_at[np.uint64(count + MOST_COUNT)], allowed)
                if not conduct.mid_shoe and (boxes < last_boxes or not boxes):
                    allowed = boxes
                last_boxes = boxes
            if start >= portion_end:
                portion_end = min(start + conduct.portion, tables.cut)
                counted, ready = ready, max(ready, min(portion_end + usual_round, tables.size))
                generator = shuffle(cards, counted, ready, tables.size, generator)
                count_cards(tables.tags, cards, running, counted, ready)
            net, end = play_round(tables, cards, running, hands, start, boxes)
            if end > ready:
                counted = ready
                ready, generator = _more_cards(tables.size, cards, start, ready, generator)
                count_cards(tables.tags, cards, running, counted, ready)
                continue
            layer = np.uint64(boxes - conduct.fewest_hands)
            results[layer, np.uint64(count + MOST_COUNT), np.uint64(net + MOST_TENTHS)] += 1
            start, rounds = end, rounds - 1
            if start >= tables.cut:
                break
    return shoes, departures
