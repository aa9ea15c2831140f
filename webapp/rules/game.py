"""The round: one engine for every table."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from webapp.rules.cards import Card
from webapp.rules.deck import Deck, counts_left, points_in
from webapp.rules.errors import EmptyDeck, IllegalMove, InvalidAmount
from webapp.rules.hands import Hand, Outcome, PlayerHand
from webapp.rules.money import NOTHING, Chips, chips
from webapp.rules.moves import HAND_MOVES, INSURANCE_MOVES, Move, hand_objection
from webapp.rules.settlement import HALF, early_outcome, insurance_net, paid, showdown
from webapp.rules.tables import (
    CLASSIC,
    MAX_BET,
    MIN_BET,
    Rules,
    cut_card,
    dealer_draws,
    is_natural,
    points_reserve,
)


class Phase(StrEnum):
    READY = "ready"
    INSURANCE = "insurance"
    PLAYER = "player"
    OVER = "over"

    @property
    def is_open(self) -> bool:
        return self in (Phase.INSURANCE, Phase.PLAYER)


_PHASE_MOVES = {
    Phase.READY: (Move.DEAL,),
    Phase.INSURANCE: INSURANCE_MOVES,
    Phase.PLAYER: HAND_MOVES,
    Phase.OVER: (Move.DEAL,),
}
_OUT_OF_TURN = {
    Phase.READY: "no hand has been dealt",
    Phase.INSURANCE: "the dealer is offering insurance",
    Phase.PLAYER: "a hand is in play",
    Phase.OVER: "the round is over",
}


@dataclass(frozen=True, slots=True)
class Game:
    """An immutable game. Every move returns a new one, or raises `IllegalMove`."""

    rules: Rules = CLASSIC
    deck: Deck | None = None
    bankroll: Chips = field(default=chips(1000))
    """The chips that are not at stake."""
    phase: Phase = field(default=Phase.READY, kw_only=True)
    hands: tuple[PlayerHand, ...] = field(default=(), kw_only=True)
    active: int = field(default=0, kw_only=True)
    dealer: Hand = field(default=Hand(), kw_only=True)
    bet: Chips = field(default=NOTHING, kw_only=True)
    insurance: Chips = field(default=NOTHING, kw_only=True)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return tuple([move for move in _PHASE_MOVES[self.phase] if self.objection(move) is None])

    @property
    def net(self) -> Chips:
        """What the finished round won or lost, insurance included; nothing until then."""
        if self.phase is not Phase.OVER:
            return NOTHING
        return sum((hand.net for hand in self.hands), insurance_net(self.rules, self.insurance, self.dealer))

    @property
    def needs_shuffle(self) -> bool:
        """Whether the shoe is finished, so that the next deal starts a new one."""
        if self.deck is None:
            return True
        if self.phase.is_open or not self.deck.dealt:
            return False
        too_thin = points_in(counts_left(self.deck)) < points_reserve(self.rules)
        return too_thin or self.deck.dealt >= cut_card(self.rules)

    def objection(self, move: Move) -> str | None:
        """Why `move` is illegal now; None if it is legal. `legal_moves` and `play` both ask this."""
        if move not in _PHASE_MOVES[self.phase]:
            return f"You cannot {move} now: {_OUT_OF_TURN[self.phase]}."
        if move is Move.DEAL and self.rules.betting and self.bankroll < MIN_BET:
            return f"You have too few chips for the minimum bet of {MIN_BET}."
        if self.phase is not Phase.PLAYER:
            return None
        objection = hand_objection(self.rules, self.hands[self.active], len(self.hands), move)
        if objection is None and move in (Move.DOUBLE, Move.SPLIT) and self.bankroll < self.bet:
            return f"Not enough chips to {move}."
        return objection

    def play(self, move: Move | str, bet: Chips | None = None) -> "Game":
        """Make any move. Only a deal at a betting table takes a `bet`."""
        try:
            move = Move(move)
        except ValueError:
            raise IllegalMove(f"{move!r} is not a move.") from None
        if objection := self.objection(move):
            raise IllegalMove(objection)
        if move is Move.DEAL:
            return self._deal(self._checked(bet))
        if bet is not None:
            raise InvalidAmount("Only a deal takes a bet.")
        if move is Move.INSURE:
            premium = self.bet * HALF
            return replace(self, insurance=premium, bankroll=self.bankroll - premium)._peek()
        return self._peek() if move is Move.DECLINE else self._play_hand(move)

    def deal(self, bet: Chips | None = None) -> "Game":
        return self.play(Move.DEAL, bet)

    def hit(self) -> "Game":
        return self.play(Move.HIT)

    def stand(self) -> "Game":
        return self.play(Move.STAND)

    def double(self) -> "Game":
        return self.play(Move.DOUBLE)

    def split(self) -> "Game":
        return self.play(Move.SPLIT)

    def surrender(self) -> "Game":
        return self.play(Move.SURRENDER)

    def insure(self) -> "Game":
        return self.play(Move.INSURE)

    def decline(self) -> "Game":
        return self.play(Move.DECLINE)

    def _checked(self, bet: Chips | None) -> Chips:
        if not self.rules.betting:
            if bet:
                raise InvalidAmount("This table takes no bets.")
            return NOTHING
        if not isinstance(bet, Chips):
            raise InvalidAmount("This table needs a bet, such as chips(10).")
        if bet.tenths % 10:
            raise InvalidAmount(f"Bets are whole chips, and {bet} is not.")
        if bet < MIN_BET:
            raise InvalidAmount(f"The minimum bet is {MIN_BET} chips.")
        if bet > MAX_BET:
            raise InvalidAmount(f"The maximum bet is {MAX_BET} chips.")
        if bet > self.bankroll:
            raise InvalidAmount(f"You cannot bet {bet}: you have only {self.bankroll} chips.")
        return bet

    def _deal(self, bet: Chips) -> "Game":
        game = replace(self, deck=Deck.of(self.rules.decks).shuffle()) if self.needs_shuffle else self
        (first, up, second, hole), deck = game._take(4)
        hands, dealer = (PlayerHand((first, second), bet),), Hand((up, hole))
        game = Game(self.rules, deck, self.bankroll - bet, hands=hands, dealer=dealer, bet=bet)
        if self.rules.naturals and bet and up.points == 1 and game.bankroll >= bet * HALF:
            return replace(game, phase=Phase.INSURANCE)
        return game._peek()

    def _peek(self) -> "Game":
        if self.rules.peek and is_natural(self.rules, self.dealer):
            return self._settle()
        return replace(self, phase=Phase.PLAYER)._ask()

    def _play_hand(self, move: Move) -> "Game":
        hand = self.hands[self.active]
        if move is Move.STAND:
            return self._next_hand()
        if move is Move.HIT:
            return self._draw()._ask()
        if move is Move.SURRENDER:
            return self._holding(replace(hand, outcome=Outcome.SURRENDER))._settle()
        funded = replace(self, bankroll=self.bankroll - self.bet)
        if move is Move.DOUBLE:
            return funded._holding(replace(hand, stake=self.bet * 2))._draw()._next_hand()
        return funded._holding(*(PlayerHand((card,), self.bet) for card in hand.cards))._draw()._ask()

    def _ask(self) -> "Game":
        """Wait for the player, unless the hand in play has no choice left."""
        finished = self.hands[self.active].is_bust or self.legal_moves == (Move.STAND,)
        return self._next_hand() if finished else self

    def _next_hand(self) -> "Game":
        if self.active + 1 == len(self.hands):
            return self._settle()
        return replace(self, active=self.active + 1)._draw()._ask()

    def _settle(self) -> "Game":
        rules, game = self.rules, self
        early = [early_outcome(rules, hand, len(self.hands), self.dealer) for hand in self.hands]
        while None in early and dealer_draws(rules, game.dealer.total, game.dealer.is_soft):
            drawn, deck = game._take(1)
            game = replace(game, deck=deck, dealer=Hand(game.dealer.cards + drawn))
        hands = tuple(
            paid(rules, hand, outcome or showdown(rules, hand, game.dealer))
            for hand, outcome in zip(self.hands, early, strict=True)
        )
        game = replace(game, phase=Phase.OVER, hands=hands)
        staked = sum((hand.stake for hand in hands), self.insurance)
        return replace(game, bankroll=self.bankroll + staked + game.net)

    def _draw(self) -> "Game":
        drawn, deck = self._take(1)
        hand = self.hands[self.active]
        return replace(self, deck=deck)._holding(PlayerHand(hand.cards + drawn, hand.stake))

    def _holding(self, *hands: PlayerHand) -> "Game":
        """The game with `hands` in place of the hand in play."""
        return replace(self, hands=self.hands[: self.active] + hands + self.hands[self.active + 1 :])

    def _take(self, count: int) -> tuple[tuple[Card, ...], Deck]:
        deck, cards = self.deck, []
        if deck is None:
            raise EmptyDeck("This game has no deck.")
        for _ in range(count):
            card, deck = deck.deal()
            cards.append(card)
        return tuple(cards), deck
