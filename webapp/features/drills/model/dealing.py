"""Real cards for a cell of the chart, in an order in which they could have been played."""

import math
from collections.abc import Iterable
from itertools import permutations, product
from random import Random
from typing import NamedTuple

from webapp.coach.other_players import by_the_chart
from webapp.odds.cells import DOUBLED, FREE, STAKES, Cell, Shown, showings
from webapp.odds.shapes import hand_of, values_of
from webapp.rules import Hand, Move, Rules
from webapp.rules.deck import full_counts
from webapp.rules.hands import ONE_BET, PlayerHand, Stake
from webapp.rules.moves import hand_moves, is_free
from webapp.rules.settlement import bonus_in_reach


class Deal(NamedTuple):
    hand: Hand
    dealer: Hand
    first_hand: Hand | None
    """The other hand of the split that made a free hand. It has been played."""


class _Layout(NamedTuple):
    """A deal as the values of its cards, in the order in which they came."""

    hand: tuple[int, ...]
    dealer: Shown
    first_hand: tuple[int, ...]


def can_deal(rules: Rules, cell: Cell, example: Hand) -> bool:
    """Whether cards of these values can come about in this cell."""
    return any(_is_possible(rules, layout) for layout in _layouts(rules, cell, example))


def deal(rules: Rules, cell: Cell, example: Hand, random: Random) -> Deal:
    """Deal cards of the example's values, in an order that keeps as close to the chart's play as any does."""
    layouts = _layouts(rules, cell, example)
    layout = min(random.sample(layouts, len(layouts)), key=lambda each: _departures(rules, cell, each))
    # One order, repeated: no card shows twice until its value has run out of suits.
    shoe = random.sample(rules.variant.deck, len(rules.variant.deck)) * sum(map(len, layout))

    def take(values: Iterable[int]) -> Hand:
        return Hand(tuple([shoe.pop([card.points for card in shoe].index(value)) for value in values]))

    if bonus_in_reach(rules, example):
        hand = random.choice(_suited_like(rules, example, layout.hand))
        for card in hand.cards:
            shoe.remove(card)
    else:
        hand = take(layout.hand)
    dealer = take(random.sample(layout.dealer, len(layout.dealer)))
    return Deal(hand, dealer, take(layout.first_hand) if layout.first_hand else None)


def _suited_like(rules: Rules, example: Hand, values: Iterable[int]) -> list[Hand]:
    """Every hand of these values whose suits put the same bonus in reach as the example's."""
    suits = [[card for card in rules.variant.deck if card.points == value] for value in values]
    return [
        hand for hand in map(Hand, product(*suits)) if bonus_in_reach(rules, hand) == bonus_in_reach(rules, example)
    ]


def _layouts(rules: Rules, cell: Cell, example: Hand) -> list[_Layout]:
    return [
        _Layout(order, shown, _first_hand(rules, order[0], shown) if cell.row.stake == FREE else ())
        for order in sorted(set(permutations(values_of(example))))
        for shown in showings(rules, cell.up)
    ]


def _first_hand(rules: Rules, split: int, shown: Shown) -> tuple[int, ...]:
    """A finished hand that began with a split card. It gets a ten, and then draws to 20 if the chart hits."""
    hits = split < 10 and _chart_move(rules, (split, 10), shown, 2, ONE_BET) is Move.HIT
    return (split, 10, 10 - split) if hits else (split, 10)


def _is_possible(rules: Rules, layout: _Layout) -> bool:
    hand, every = layout.hand, [value for values in layout for value in values]
    # The chart's free hands are not split aces, which play by rules of their own, unless they hold nothing else.
    if layout.first_hand and (hand[0] == 1 < max(hand) or not is_free(rules, hand_of(hand[:1] * 2), Move.SPLIT)):
        return False
    is_in_the_shoe = all(every.count(value) <= count for value, count in enumerate(full_counts(rules), 1))
    return is_in_the_shoe and not any(hand_of(hand[:cards]).is_21 for cards in range(2, len(hand)))


def _departures(rules: Rules, cell: Cell, layout: _Layout) -> float:
    """How many of the moves that led to the hand were not the chart's."""
    if not _is_possible(rules, layout):
        return math.inf
    made = [Move.HIT] * (len(layout.hand) - 2)
    if cell.row.stake == DOUBLED:
        made[-1] = Move.DOUBLE
    hand_count, stake = (2, STAKES[FREE]) if layout.first_hand else (1, ONE_BET)
    charted = [_chart_move(rules, layout.hand[: 2 + n], layout.dealer, hand_count, stake) for n in range(len(made))]
    return sum(move is not best for move, best in zip(made, charted, strict=True))


def _chart_move(rules: Rules, values: Iterable[int], shown: Shown, hand_count: int, stake: Stake) -> Move:
    hand = PlayerHand(hand_of(values).cards, bets=stake)
    return by_the_chart(rules, hand, hand_of(shown), hand_moves(rules, hand, shown[0], hand_count, stake))
