"""The round: one engine for every table. It deals from the deck that it is given, and never shuffles."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

from webapp.rules import events
from webapp.rules.bets import Wager, check_wager
from webapp.rules.deck import points_left
from webapp.rules.errors import EmptyDeck, IllegalMove, InvalidAmount
from webapp.rules.felt import Felt
from webapp.rules.hands import Hand, PlayerHand
from webapp.rules.moves import HAND_MOVES, Move
from webapp.rules.settlement import offers_insurance
from webapp.rules.state import GameState, Phase, needs_shuffle_for, seat_objection
from webapp.rules.tables import hidden_cards, is_natural, most_hands_from, peeks_under

State = TypeVar("State", bound=GameState)
Strategy = Callable[[PlayerHand, Hand, tuple[Move, ...]], Move]
"""How the other players choose: from a hand, the dealer's cards that show, and the legal moves."""


def advance(game: State, move: Move, wager: Wager | None = None, strategy: Strategy | None = None) -> State:
    """The game at the player's next decision, with the events on the way.

    Before a deal, the caller replaces a shoe that needs a shuffle. A table with other players needs their `strategy`.
    """
    if objection := game.objection(move):
        raise IllegalMove(objection)
    if move is Move.DEAL:
        wager = wager or Wager()
        check_wager(game.rules, game.seating, wager, game.bankroll)
        if game.deck is None or needs_shuffle_for(game, wager):
            raise EmptyDeck("This game needs a newly shuffled deck.")
        is_alone = game.seating.others + len(wager.played) == 1
        return deal(game, wager, None if is_alone else most_hands_from(points_left(game.deck)), strategy)
    if wager is not None:
        raise InvalidAmount("Only a deal takes a bet.")
    dealer = _Dealer(game, strategy)
    if game.phase is Phase.INSURANCE:
        dealer.take_insurance(move)
    else:
        dealer.play_on(hand_is_done=dealer.carry_out(move))
    return dealer.felt.into(game, dealer.phase)


def deal(game: State, wager: Wager, most_hands: int | None, strategy: Strategy | None) -> State:
    """Deal a wager that has already been checked. A replay, whose deck holds only its own round, starts here."""
    bet = wager.main_total
    game = replace(game, wager=wager, bet=bet, most_hands=most_hands)
    dealer = _Dealer(game, strategy)
    dealer.deal()
    return dealer.felt.into(game, dealer.phase)


class _Dealer:
    """Runs the round from one of the player's decisions to the next."""

    def __init__(self, game: GameState, strategy: Strategy | None) -> None:
        self.rules, self.phase, self.felt = game.rules, game.phase, Felt(game)
        self._bet, self._most_hands, self._strategy = game.bet, game.most_hands, strategy

    def deal(self) -> None:
        felt = self.felt
        felt.clear()
        felt.place_bets()
        felt.deal_to_each_seat()
        felt.deal_to_dealer()
        felt.deal_to_each_seat()
        if self.rules.hole_card:
            felt.deal_to_dealer(face_up=not hidden_cards(self.rules))
        felt.pay_side_bets()
        if offers_insurance(self.rules, felt.up, self._bet, felt.bankroll):
            self.phase = Phase.INSURANCE
        else:
            self._peek()

    def take_insurance(self, move: Move) -> None:
        self.felt.note(move)
        if move is Move.INSURE:
            self.felt.insure()
        self._peek()

    def carry_out(self, move: Move) -> bool:
        """Make a move, and return whether that finishes the hand."""
        felt = self.felt
        felt.note(move)
        if move is Move.SPLIT:
            felt.split()
        elif move is Move.DOUBLE:
            felt.double()
        elif move in (Move.SURRENDER, Move.RESCUE):
            felt.give_up()
        takes_a_card = move in (Move.HIT, Move.DOUBLE, Move.SPLIT)
        if takes_a_card:
            felt.deal_to_hand()
        return not takes_a_card

    def play_on(self, hand_is_done: bool) -> None:
        """Go on to the player's next choice, playing for the others on the way. Without one, the round ends."""
        felt = self.felt
        while True:
            if hand_is_done and not felt.turn_to_next_hand():
                self._finish()
                return
            if all(move is Move.STAND for move in self._legal_moves()):
                hand_is_done = True
            elif felt.is_players_turn:
                self.phase = Phase.PLAYER
                return
            else:
                hand_is_done = self.carry_out(self._others_move(tuple(self._legal_moves())))

    def _peek(self) -> None:
        felt = self.felt
        if peeks_under(self.rules, felt.up):
            if hidden_cards(self.rules):
                felt.events.append(events.Peeked())
            if is_natural(self.rules, felt.dealer):
                self._finish()
                return
        felt.turn_to_first_seat()
        self.play_on(hand_is_done=False)

    def _legal_moves(self) -> Iterator[Move]:
        felt = self.felt
        room = None if self._most_hands is None else self._most_hands - sum(map(len, felt.seats))
        situation = self.rules, felt.hand, felt.up, len(felt.seats[felt.turn.seat]), felt.bet, felt.bankroll, room
        return (move for move in HAND_MOVES if seat_objection(*situation, move) is None)

    def _others_move(self, moves: tuple[Move, ...]) -> Move:
        move = self._strategy(self.felt.hand, self.felt.shown, moves) if self._strategy else None
        if move is None or move not in moves:
            raise IllegalMove("The other players need a strategy that gives a legal move.")
        self.felt.others_moves.append(move)
        return move

    def _finish(self) -> None:
        self.felt.play_dealers_hand()
        self.felt.pay()
        self.phase = Phase.OVER
