"""Hands as a few states, found by dealing every card to every hand and merging those that the rules treat alike."""

from collections.abc import Hashable
from typing import NamedTuple

from webapp.odds.cells import Row, row_of
from webapp.odds.shapes import hand_of
from webapp.rules import Card, Hand, Move, Rules
from webapp.rules.cards import CARDS
from webapp.rules.hands import ONE_BET, Stake
from webapp.rules.moves import hand_moves, is_free
from webapp.rules.settlement import BUST, Finish, bonus_in_reach, dealers_finish, finish_of, merged_stake
from webapp.rules.tables import dealer_draws

VALUES = range(1, 11)
SUIT_STEP = 16
"""The loop's code for a card is its value less one, plus this for each step of its suit where that matters."""


class State(NamedTuple):
    """One of the hands that a state stands for."""

    hand: Hand
    hand_count: int
    stake: Stake
    row: Row
    moves: tuple[Move, ...]
    """The legal moves against a 2. Against some other cards there is no surrender."""
    finish: Finish


class PlayerStates(NamedTuple):
    states: list[State]
    opening: list[dict[int, int]]
    """Two rows for each number of hands in the box, for its first hand and a later one: the state, by card code."""
    after: list[dict[int, int]]
    """Two rows for each state, for a hit and a double: the next state, by the card's code."""


class DealerStates(NamedTuple):
    finishes: list[Finish]
    opening: list[list[int]]
    """(up card, second card): the state."""
    after: list[list[int]]
    draws: list[bool]


def code_of(rules: Rules, card: Card, keeps_suit: bool = False) -> int:
    keeps_suit = keeps_suit or card.points in rules.variant.suited_values
    return card.points - 1 + SUIT_STEP * (card.number // 13) * keeps_suit


def card_of(code: int) -> Card:
    return CARDS[13 * (code // SUIT_STEP) + code % SUIT_STEP]


def player_states(rules: Rules) -> PlayerStates:
    cards = {code: card_of(code) for code in sorted({code_of(rules, card) for card in rules.variant.deck})}
    numbers: dict[Hashable, int] = {}
    states: list[State] = []

    def number_of(hand: Hand, hand_count: int, stake: Stake) -> int:
        if len(hand.cards) == 1:
            key: Hashable = hand, hand_count, stake
            state = State(hand, hand_count, stake, Row("hard", 0), (Move.HIT,), BUST)
        elif hand.is_bust:
            key, state = stake, State(hand, hand_count, stake, Row("hard", 22), (Move.STAND,), BUST)
        else:
            moves, finish = (
                hand_moves(rules, hand, 2, hand_count, stake),
                finish_of(rules, hand, hand_count, stake=stake),
            )
            state = State(hand, hand_count, stake, row_of(rules, hand, Move.SPLIT in moves, stake), moves, finish)
            key = state[2:], _what_later_moves_depend_on(rules, state)
        number = numbers.setdefault(key, len(states))
        if number == len(states):
            states.append(state)
        return number

    def first_card(card: Card, hand_count: int, is_later: bool) -> int:
        stake = Stake.of_a_split(is_free(rules, Hand((card, card)), Move.SPLIT)) if is_later else ONE_BET
        return number_of(Hand((card,)), hand_count, merged_stake(rules, stake))

    def successors(state: State, move: Move) -> dict[int, int]:
        if move not in state.moves:
            return {}
        stake = state.stake.doubled(is_free(rules, state.hand, move)) if move is Move.DOUBLE else state.stake
        return {
            code: number_of(Hand((*state.hand.cards, card)), state.hand_count, stake) for code, card in cards.items()
        }

    opening = [
        {code: first_card(card, max(hands, 1), is_later and hands > 1) for code, card in cards.items()}
        for hands in range(rules.split_hands + 1)
        for is_later in (False, True)
    ]
    # The list of states grows as it is read, until no card leads anywhere new.
    after = [successors(state, move) for state in states for move in (Move.HIT, Move.DOUBLE)]
    return PlayerStates(states, opening, after)


def _what_later_moves_depend_on(rules: Rules, state: State) -> Hashable:
    """What a hand's row, moves and finish do not already say."""
    suits = bonus_in_reach(rules, state.hand) and {card.suit for card in state.hand.cards}
    is_split = state.hand_count > 1 and rules.variant.late_doubles
    return is_split, suits.pop() if suits and len(suits) == 1 else ""


def dealer_states(rules: Rules) -> DealerStates:
    numbers: dict[tuple[Finish, bool], int] = {}
    hands: list[Hand] = []

    def number_of(hand: Hand) -> int:
        number = numbers.setdefault((dealers_finish(rules, hand), hand.is_soft), len(hands))
        if number == len(hands):
            hands.append(hand)
        return number

    def successors(hand: Hand) -> list[int]:
        draws = dealer_draws(rules, hand.total, hand.is_soft)
        return [number_of(Hand((*hand.cards, card)) if draws else hand) for card in CARDS[:10]]

    opening = [[number_of(hand_of((up, second))) for second in VALUES] for up in VALUES]
    after = [successors(hand) for hand in hands]
    draws = [dealer_draws(rules, hand.total, hand.is_soft) for hand in hands]
    return DealerStates([finish for finish, _ in numbers], opening, after, draws)
