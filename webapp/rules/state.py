"""A game between two moves, and the one rule for which moves it allows."""

from dataclasses import dataclass, field
from enum import StrEnum

from webapp.rules.deck import Deck, counts_left, points_in
from webapp.rules.errors import IllegalMove, InvalidAmount, InvalidCard, InvalidRules
from webapp.rules.events import Event
from webapp.rules.hands import Hand, PlayerHand
from webapp.rules.money import NOTHING, Chips, chips
from webapp.rules.moves import HAND_MOVES, INSURANCE_MOVES, RAISING_MOVES, Move, hand_objection
from webapp.rules.objections import Objection
from webapp.rules.settlement import insurance_net
from webapp.rules.tables import CLASSIC, MIN_BET, Rules, cut_card, points_reserve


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
    Phase.READY: Objection.NOT_DEALT,
    Phase.INSURANCE: Objection.INSURANCE_FIRST,
    Phase.PLAYER: Objection.HAND_IN_PLAY,
    Phase.OVER: Objection.ROUND_OVER,
}


@dataclass(frozen=True, slots=True)
class GameState:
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
    events: tuple[Event, ...] = field(default=(), kw_only=True, compare=False, repr=False)
    """What the move that led here did. Internal."""

    def __post_init__(self) -> None:
        if not isinstance(self.rules, Rules):
            raise InvalidRules(f"A game's rules are a Rules, such as CASINO, not {self.rules!r}.")
        if not (self.deck is None or isinstance(self.deck, Deck)):
            raise InvalidCard(f"A game's deck is a Deck, such as Deck.of(6).shuffle(), not {self.deck!r}.")
        if not isinstance(self.bankroll, Chips):
            raise InvalidAmount(f"A bankroll is in chips, such as chips(1000), not {self.bankroll!r}.")
        if not isinstance(self.bet, Chips):
            raise InvalidAmount(f"A bet is in chips, such as chips(10), not {self.bet!r}.")

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return tuple([move for move in _PHASE_MOVES[self.phase] if objection_to(self, move) is None])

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

    def objection(self, move: Move | str) -> str | None:
        """Why `move` is illegal now; None if it is legal."""
        move = as_move(move)
        objection = objection_to(self, move)
        return None if objection is None else objection.value.format(move=move, rules=self.rules, minimum=MIN_BET)


def as_move(move: Move | str) -> Move:
    if isinstance(move, Move):
        return move
    if not isinstance(move, str) or move not in tuple(Move):
        raise IllegalMove(f"{move!r} is not a move.")
    return Move(move)


def objection_to(game: GameState, move: Move) -> Objection | None:
    """The one legality rule, behind the buttons, the engine's own check and the coach."""
    if move not in _PHASE_MOVES[game.phase]:
        return _OUT_OF_TURN[game.phase]
    if move is Move.DEAL and game.rules.betting and game.bankroll < MIN_BET:
        return Objection.BELOW_MINIMUM
    if game.phase is not Phase.PLAYER:
        return None
    return funded_objection(game.rules, game.hands[game.active], len(game.hands), game.bankroll, move)


def funded_objection(rules: Rules, hand: PlayerHand, hand_count: int, spare: Chips, move: Move) -> Objection | None:
    objection = hand_objection(rules, hand, hand_count, move)
    if objection is None and move in RAISING_MOVES and spare < hand.stake:
        return Objection.UNFUNDED
    return objection


def cards_on_the_felt(game: GameState) -> int:
    return sum([len(hand.cards) for hand in (*game.hands, game.dealer)])
