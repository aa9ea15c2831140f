"""What the player can see of a game. Pages and the coach get this, and never the game itself."""

from dataclasses import dataclass

from webapp.rules.deck import Counts, counts_left, full_counts
from webapp.rules.game import Game, Phase
from webapp.rules.hands import Hand, PlayerHand
from webapp.rules.money import NOTHING, Chips
from webapp.rules.moves import Move, table_moves
from webapp.rules.tables import Rules


@dataclass(frozen=True, slots=True, kw_only=True)
class Sight:
    rules: Rules
    phase: Phase
    hands: tuple[PlayerHand, ...]
    dealer: Hand
    """Only the up card, while the round is open."""
    legal_moves: tuple[Move, ...]
    unseen: Counts
    """The shoe and the hole card together: a full shoe less every card shown."""
    active: int = 0
    objections: tuple[tuple[Move, str], ...] = ()
    """Why the hand in play cannot make the table's other moves."""
    bankroll: Chips = NOTHING
    bet: Chips = NOTHING
    insurance: Chips = NOTHING
    net: Chips = NOTHING

    @property
    def hand(self) -> PlayerHand:
        return self.hands[self.active]


def see(game: Game) -> Sight:
    unseen = list(full_counts(game.rules.decks) if game.deck is None else counts_left(game.deck))
    dealer, legal_moves = game.dealer, game.legal_moves
    if game.phase.is_open:
        up, hole = dealer.cards
        dealer = Hand((up,))
        unseen[hole.points - 1] += 1
    barred = [move for move in table_moves(game.rules) if move not in legal_moves and game.phase is Phase.PLAYER]
    return Sight(
        rules=game.rules,
        phase=game.phase,
        hands=game.hands,
        dealer=dealer,
        legal_moves=legal_moves,
        unseen=tuple(unseen),
        active=game.active,
        objections=tuple([(move, game.objection(move) or "") for move in barred]),
        bankroll=game.bankroll,
        bet=game.bet,
        insurance=game.insurance,
        net=game.net,
    )
