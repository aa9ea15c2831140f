"""The loop's tables, from what `rules` allows and pays and what `odds` advises."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

import numpy as np

from webapp.counting.indices import IndexPlay, index_plays, planned_move
from webapp.counting.systems import count_range, judged_cards, starting_count
from webapp.odds.cells import INSURANCE, Cell
from webapp.odds.strategy import basic_move
from webapp.rules import Hand, Move, Rules, chips
from webapp.rules.cards import CARDS
from webapp.rules.moves import INSURANCE_MOVES
from webapp.rules.seating import Seating
from webapp.rules.settlement import (
    HALF,
    INSURANCE_PAYS,
    Finish,
    finish_of,
    offers_insurance,
    outcome_of,
    payout,
    takes_every_stake,
    waits_for_dealer,
)
from webapp.rules.tables import is_natural, peeks_under
from webapp.simulation import loop
from webapp.simulation.setup import Setup
from webapp.simulation.states import VALUES, State, dealer_states, player_states

_CODES = {
    Move.STAND: loop.STAND,
    Move.HIT: loop.HIT,
    Move.DOUBLE: loop.DOUBLE,
    Move.SPLIT: loop.SPLIT,
    Move.SURRENDER: loop.SURRENDER,
}
_SURRENDERED = Finish(16, surrendered=True)
_DEALER_FINISHES = [*map(Finish, range(17, 23)), Finish(21, natural=True)]


def known_plays(setup: Setup) -> list[IndexPlay]:
    return index_plays(setup.rules, setup.tags)[: setup.indices] if setup.has_indices else []


@lru_cache(maxsize=16)
def tables_for(setup: Setup) -> loop.Tables:
    rules, plays = setup.rules, known_plays(setup)
    counts = range(-count_range(setup.tags) - 1, count_range(setup.tags) + 1) if plays else range(1)
    player, dealer = player_states(rules), dealer_states(rules)
    finishes = list(dict.fromkeys([_SURRENDERED, *(state.finish for state in player.states)]))
    return loop.Tables(
        seats=setup.seats,
        first_box=Seating(setup.others).first_seat,
        boxes=setup.boxes,
        hole_cards=int(rules.hole_card),
        size=52 * rules.decks,
        cut=setup.cut,
        states=len(player.states),
        starting_count=starting_count(setup.tags, rules.decks),
        lowest_strategy_count=counts[0],
        highest_strategy_count=counts[-1],
        tags=np.array(setup.tags, np.int64),
        per_deck=_per_deck(setup),
        opening=_bytes(player.opening),
        after=_bytes(player.after),
        moves=_bytes(_strategies(rules, plays, player.states, counts)),
        insures=np.array([0, 0, *(_insures(rules, plays, count) for count in counts)], np.uint8),
        finish=np.array([finishes.index(state.finish) for state in player.states], np.uint8),
        waits=np.array([waits_for_dealer(rules, finish) for finish in finishes], np.uint8),
        peeked_natural=_bytes([[_is_peeked_natural(rules, up, hole) for hole in VALUES] for up in VALUES]),
        dealer_opening=_bytes(dealer.opening),
        dealer_after_three=_after_three(dealer.after, dealer.draws),
        dealer_draws=np.array(dealer.draws, np.uint8),
        dealer_finish=np.array([_dealer_finish(rules, hand) for hand in dealer.hands], np.uint8),
        pays=_flat([[_tenths(rules, mine, theirs) for theirs in _DEALER_FINISHES] for mine in finishes]),
        takes_every_stake=np.array([takes_every_stake(rules) or not each.natural for each in _DEALER_FINISHES], "u1"),
        insurance_pays=np.array(
            [int(10 * HALF * (INSURANCE_PAYS if each.natural else -1)) for each in _DEALER_FINISHES]
        ),
    )


def _strategies(rules: Rules, plays: list[IndexPlay], states: list[State], counts: range) -> list[list[int]]:
    """(strategies × states, up cards): each move's code by the chart, with no play, and then at each count."""

    @cache
    def code(cell: Cell, moves: tuple[Move, ...], count: int | None) -> int:
        own = [play for play in plays if play.cell == cell]
        if count is not None and not own:
            return code(cell, moves, None)
        if len(moves) == 1:
            return loop.STAND
        basic = basic_move(rules, cell, moves)
        return _CODES[basic if count is None else planned_move(own, basic, count, moves)]

    def strategy(count: int | None) -> list[list[int]]:
        return [[code(Cell(state.row, up), state.moves[up - 1], count) for up in VALUES] for state in states]

    no_play = [[loop.STAND] * len(VALUES)] * len(states)
    return [*strategy(None), *no_play, *(row for count in counts for row in strategy(count))]


def _insures(rules: Rules, plays: list[IndexPlay], count: int) -> bool:
    own = [play for play in plays if play.cell == INSURANCE]
    is_offered = offers_insurance(rules, 1, chips(1), chips(1))
    return is_offered and planned_move(own, Move.DECLINE, count, INSURANCE_MOVES) is Move.INSURE


def _is_peeked_natural(rules: Rules, up: int, hole: int) -> bool:
    return peeks_under(rules, up) and is_natural(rules, Hand((CARDS[up - 1], CARDS[hole - 1])))


def _dealer_finish(rules: Rules, hand: Hand) -> int:
    finish = finish_of(rules, hand)
    return _DEALER_FINISHES.index(finish._replace(total=min(max(finish.total, 17), 22)))


def _tenths(rules: Rules, hand: Finish, dealer: Finish) -> int:
    return int(10 * payout(rules, outcome_of(rules, hand, dealer)))


def _per_deck(setup: Setup) -> loop.Numbers:
    """(cards seen,): the factor from running to true count. It is zero for a round that outruns the shoe."""
    size, one = 52 * setup.rules.decks, 1 << loop.COUNT_BITS
    judged = [judged_cards(size - seen, setup.estimate) for seen in range(size)]
    factors = [one if setup.imbalance else round(one * 52 / cards) for cards in judged]
    return np.array(factors + [0] * (loop.SPARE_CARDS + 1), np.int64)


def _after_three(after: list[list[int]], draws: list[bool]) -> np.typing.NDArray[np.uint16]:
    """The dealer's state after each three cards. Looking that far ahead spares the loop an unpredictable branch."""
    table = np.zeros((len(after), *[loop.WIDTH] * 3), np.uint16)
    for start, cards in product(range(len(after)), product(range(len(VALUES)), repeat=3)):
        state, drawn = start, 0
        while drawn < 3 and draws[state]:
            state, drawn = after[state][cards[drawn]], drawn + 1
        table[start, *cards] = drawn << 8 | state
    return table.ravel()


def _flat(rows: Sequence[Sequence[int]]) -> loop.Numbers:
    return np.pad(np.array(rows, np.int64), ((0, 0), (0, loop.WIDTH - len(rows[0])))).ravel()


def _bytes(rows: Sequence[Sequence[int]]) -> loop.Bytes:
    return _flat(rows).astype(np.uint8)
