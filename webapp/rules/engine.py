"""The round: one engine for every table. It deals from the deck that it is given, and never shuffles."""

from dataclasses import replace
from typing import TypeVar

from webapp.rules import events
from webapp.rules.bets import checked_bet
from webapp.rules.cards import Card
from webapp.rules.deck import Deck
from webapp.rules.errors import EmptyDeck, IllegalMove, InvalidAmount
from webapp.rules.events import DEALER, Event, Place
from webapp.rules.hands import Hand, Outcome, PlayerHand
from webapp.rules.money import NOTHING, Chips
from webapp.rules.moves import Move
from webapp.rules.settlement import (
    HALF,
    finish_of,
    insurance_net,
    offers_insurance,
    outcome_of,
    payout,
    waits_for_dealer,
)
from webapp.rules.state import GameState, Phase, funded_objection
from webapp.rules.tables import dealer_draws, is_natural

State = TypeVar("State", bound=GameState)


def advance(game: State, move: Move, bet: Chips | None = None) -> State:
    """The game after `move`, with its events. Before a deal, the caller replaces a shoe that `needs_shuffle`."""
    if objection := game.objection(move):
        raise IllegalMove(objection)
    if move is not Move.DEAL and bet is not None:
        raise InvalidAmount("Only a deal takes a bet.")
    if game.deck is None or (move is Move.DEAL and game.needs_shuffle):
        raise EmptyDeck("This game needs a newly shuffled deck.")
    dealing = _Dealing(game, game.deck)
    if move is Move.DEAL:
        dealing.deal(checked_bet(game.rules, bet, game.bankroll))
    elif game.phase is Phase.INSURANCE:
        dealing.decide_insurance(move)
    else:
        dealing.play_hand(move)
    return replace(
        game,
        deck=dealing.deck,
        bankroll=dealing.bankroll,
        phase=dealing.phase,
        hands=tuple(dealing.hands),
        active=dealing.active,
        dealer=dealing.dealer,
        bet=dealing.bet,
        insurance=dealing.insurance,
        events=tuple(dealing.events),
    )


class _Dealing:
    """The table while one move is carried out, up to the player's next decision. Every change adds its event."""

    def __init__(self, game: GameState, deck: Deck) -> None:
        self.rules, self.deck, self.phase, self.dealer = game.rules, deck, game.phase, game.dealer
        self.bankroll, self.bet, self.insurance = game.bankroll, game.bet, game.insurance
        self.hands, self.active = list(game.hands), game.active
        self.events: list[Event] = []

    def deal(self, bet: Chips) -> None:
        self.hands, self.active, self.dealer = [PlayerHand()], 0, Hand()
        self.bet, self.insurance = bet, NOTHING
        self.events.append(events.Moved(self._place, Move.DEAL))
        self._stake()
        for face_up in True, False:
            self._draw()
            self._draw_for_dealer(face_up)
        if offers_insurance(self.rules, self.dealer.cards[0].points, bet, self.bankroll):
            self.phase = Phase.INSURANCE
        else:
            self._peek()

    def decide_insurance(self, move: Move) -> None:
        self.events.append(events.Moved(self._place, move))
        if move is Move.INSURE:
            self.insurance = self.bet * HALF
            self.bankroll -= self.insurance
            self.events.append(events.InsurancePlaced(self.insurance))
        self._peek()

    def play_hand(self, move: Move) -> None:
        self.events.append(events.Moved(self._place, move))
        if move is Move.SPLIT:
            self._split()
        elif move is Move.DOUBLE:
            self._stake()
        elif move is Move.SURRENDER:
            self.hands[self.active] = replace(self._hand, outcome=Outcome.SURRENDER)
        if move in (Move.HIT, Move.DOUBLE, Move.SPLIT):
            self._draw()
        self._find_decision(hand_is_done=move not in (Move.HIT, Move.SPLIT))

    @property
    def _hand(self) -> PlayerHand:
        return self.hands[self.active]

    @property
    def _place(self) -> Place:
        return Place(0, self.active)

    def _peek(self) -> None:
        if self.rules.peek and is_natural(self.rules, self.dealer):
            self._settle()
        else:
            self._find_decision(hand_is_done=False)

    def _find_decision(self, hand_is_done: bool) -> None:
        """Go on to the first hand that has a choice; without one, the dealer plays."""
        while hand_is_done or not self._has_choice():
            if self.active + 1 == len(self.hands):
                self._settle()
                return
            self.active, hand_is_done = self.active + 1, False
            self._draw()
        self.phase = Phase.PLAYER

    def _has_choice(self) -> bool:
        """A hand that can neither hit nor split can only stand."""
        return any(
            funded_objection(self.rules, self._hand, len(self.hands), self.bankroll, move) is None
            for move in (Move.HIT, Move.SPLIT)
        )

    def _split(self) -> None:
        first, second = self._hand.cards
        self.hands[self.active : self.active + 1] = [PlayerHand((first,), self.bet), PlayerHand((second,), self.bet)]
        self.bankroll -= self.bet
        self.events += [events.HandSplit(self._place), events.StakePlaced(Place(0, self.active + 1), self.bet)]

    def _stake(self) -> None:
        if self.bet:
            self.hands[self.active] = PlayerHand(self._hand.cards, self._hand.stake + self.bet)
            self.bankroll -= self.bet
            self.events.append(events.StakePlaced(self._place, self.bet))

    def _draw(self) -> None:
        card = self._take()
        self.hands[self.active] = PlayerHand((*self._hand.cards, card), self._hand.stake)
        self.events.append(events.CardDealt(self._place, card))

    def _draw_for_dealer(self, face_up: bool = True) -> None:
        card = self._take()
        self.dealer = Hand((*self.dealer.cards, card))
        self.events.append(events.CardDealt(DEALER, card if face_up else None))

    def _take(self) -> Card:
        card, self.deck = self.deck.deal()
        return card

    def _settle(self) -> None:
        rules = self.rules
        self.events.append(events.HoleTurned(self.dealer.cards[1]))
        finishes = [finish_of(rules, hand, len(self.hands), hand.outcome is Outcome.SURRENDER) for hand in self.hands]
        if any(waits_for_dealer(rules, finish) for finish in finishes):
            while dealer_draws(rules, self.dealer.total, self.dealer.is_soft):
                self._draw_for_dealer()
        if self.insurance:
            net = insurance_net(rules, self.insurance, self.dealer)
            self.bankroll += self.insurance + net
            self.events.append(events.InsurancePaid(net))
        for index, (hand, finish) in enumerate(zip(self.hands, finishes, strict=True)):
            outcome = outcome_of(rules, finish, finish_of(rules, self.dealer))
            net = hand.stake * payout(rules, outcome)
            self.hands[index] = PlayerHand(hand.cards, hand.stake, outcome, net)
            self.bankroll += hand.stake + net
            self.events.append(events.HandPaid(Place(0, index), outcome, net))
        self.phase = Phase.OVER
