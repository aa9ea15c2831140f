"""What the rules allow and pay every shape of hand, as arrays. Only here does the search for best play ask them."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from webapp.odds.cells import Shown
from webapp.odds.dealer import Dealer
from webapp.odds.draws import Flags, Floats
from webapp.odds.shapes import Shapes, hand_of, shapes_up_to
from webapp.rules import Hand, Move, Rules
from webapp.rules.hands import ONE_BET, Stake
from webapp.rules.moves import hand_objection, is_free, table_moves
from webapp.rules.settlement import BUST, DEALER_TOTALS, Finish, finish_of, merged_stake, net_of
from webapp.rules.tables import cards_that_count, peeks_under

_ANY_UP = 2
"""A stand-in for the up card. That bears only on surrender, which is decided before the search begins."""


class Holding(NamedTuple):
    """What the rules ask about a hand, apart from its cards."""

    stake: Stake = ONE_BET
    is_split: bool = False
    is_split_ace: bool = False


@dataclass(frozen=True)
class Options:
    """Two of these are equal if they give the same values, so games that differ in other ways can share results.

    Every payment is a column with a row for each of the dealer's endings, in first bets. All but `bust` are counted
    from `bust`, so that a hand which has bust is plain zero.
    """

    content: tuple[object, ...]
    shapes: Shapes = field(compare=False)
    holding: Holding = field(compare=False)
    hands: list[Hand] = field(compare=False)
    """One hand of each shape."""
    moves: list[tuple[Move, ...]] = field(compare=False)
    """What each shape may do, apart from splitting and surrendering."""
    may: dict[Move, Flags] = field(compare=False)
    """(shapes,) for each of hit, double and rescue that any hand may make."""
    bust: Floats = field(compare=False)
    stand: Floats = field(compare=False)
    """(endings, shapes)"""
    give_up: Floats = field(compare=False)
    """A surrender, or after a double a rescue."""
    doubles: list[tuple[Flags, "Options"]] = field(compare=False)
    """The shapes whose double is paid for, and then those whose double is free, each with what follows."""


@lru_cache(maxsize=1024)
def dealer_showing(rules: Rules, shown: Shown) -> Dealer:
    hand = hand_of(shown)
    points = hand.totals[0]
    may_reach_soft_17 = points + (not hand.is_soft) <= 7
    completes = 11 - points if shown in ((1,), (10,)) else 0
    peeks = bool(completes) and peeks_under(rules, points)
    soft17 = rules.soft17 if may_reach_soft_17 else "stand"
    return Dealer(points, hand.is_soft, soft17, _totals_that_matter(rules), completes, peeks)


@lru_cache(maxsize=1024)
def options_for(rules: Rules, dealer: Dealer, holding: Holding) -> Options:
    is_to_come = bool(dealer.completes) and not dealer.peeks
    # Without a natural to come, no rule minds which hand has the first bet.
    stake = merged_stake(rules, holding.stake) if is_to_come else holding.stake._replace(has_first_bet=True)
    return _options(rules, holding._replace(stake=stake), is_to_come)


@lru_cache(maxsize=256)
def _totals_that_matter(rules: Rules) -> tuple[int, ...]:
    """The dealer's totals that pay some hand differently from the highest bust. The other busts are valued as one."""

    def nets(total: int) -> list[object]:
        return [net_of(rules, Finish(mine), Finish(total)) for mine in range(16, 22)]

    highest = nets(DEALER_TOTALS[-1])
    return tuple(total for total in DEALER_TOTALS if total <= 21 or nets(total) != highest)


@lru_cache(maxsize=256)
def _options(rules: Rules, holding: Holding, is_21_to_come: bool) -> Options:
    """A two-card 21 that is not to come pays nothing here: either it cannot happen, or the peek has found it."""
    shapes, stake, hand_count = shapes_up_to(cards_that_count(rules)), holding.stake, 1 + holding.is_split
    endings = [*map(Finish, (*_totals_that_matter(rules), DEALER_TOTALS[-1]))]
    hands = [Hand(hand.cards[::-1]) for hand in shapes.hands] if holding.is_split_ace else shapes.hands
    can_arise = (shapes.counts.sum(axis=1) > 1 + bool(stake.doubles)) & (shapes.counts[:, 0] >= holding.is_split_ace)

    def paid(finish: Finish) -> list[float]:
        two_card_21 = net_of(rules, finish, Finish(21, rules.naturals), stake) if is_21_to_come else 0
        return [*(float(net_of(rules, finish, dealer, stake)) for dealer in endings), float(two_card_21)]

    def allowed(hand: Hand) -> tuple[Move, ...]:
        return tuple([move for move in offered if not hand_objection(rules, hand, _ANY_UP, hand_count, move, stake)])

    offered: list[Move] = [move for move in table_moves(rules) if move not in (Move.SPLIT, Move.SURRENDER)]
    moves = [allowed(hand) if arises else () for hand, arises in zip(hands, can_arise.tolist(), strict=True)]
    by_move = {move: np.array([move in each for each in moves]) for move in offered}
    may: dict[Move, Flags] = {move: flags for move, flags in by_move.items() if flags.any() and move != Move.STAND}
    finishes = [finish_of(rules, hand, hand_count, stake=stake) for hand in hands]
    by_finish = {finish: paid(finish) for finish in set(finishes)}
    bust = np.array(paid(BUST))
    stand = (np.array([by_finish[finish] for finish in finishes]) - bust).T.copy()
    give_up = paid(finish_of(rules, Hand(), gave_up=True, stake=stake)) - bust

    doubles = []
    if Move.DOUBLE in may:
        are_free = np.array([is_free(rules, hand, Move.DOUBLE) for hand in hands])
        for free in False, True:
            if (flags := may[Move.DOUBLE] & (are_free == free)).any():
                doubles.append((flags, _options(rules, holding._replace(stake=stake.doubled(free)), is_21_to_come)))

    arrays = bust, stand, *may.values(), *(flags for flags, _ in doubles), *[give_up] * (Move.RESCUE in may)
    content = shapes, *may, b"".join(each.tobytes() for each in arrays), *(after for _, after in doubles)
    return Options(content, shapes, holding, hands, moves, may, bust, stand, give_up, doubles)
