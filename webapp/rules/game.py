"""The game as programs play it."""

from dataclasses import dataclass, replace

from webapp.rules.bets import Bets, Wager, wager_of
from webapp.rules.deck import new_shoe
from webapp.rules.engine import advance
from webapp.rules.errors import IllegalMove
from webapp.rules.moves import Move
from webapp.rules.state import GameState, as_move, needs_shuffle_for


@dataclass(frozen=True, slots=True)
class Game(GameState):
    """An immutable game. Every move returns a new one, or raises `IllegalMove`.

    It shuffles by itself when it must. The app, whose shuffles are committed to beforehand, calls `advance` instead.
    """

    def play(self, move: Move | str, bet: Bets = None) -> "Game":
        """Make any move. Only a deal at a betting table takes a `bet`, or a sequence of them: one for each box."""
        move = as_move(move)
        if objection := self.objection(move):
            raise IllegalMove(objection)
        wager = None if bet is None else wager_of(bet)
        if move is Move.DEAL and (self.needs_shuffle or needs_shuffle_for(self, wager or Wager())):
            return advance(replace(self, deck=new_shoe(self.rules).shuffle()), move, wager)
        return advance(self, move, wager)

    def deal(self, bet: Bets = None) -> "Game":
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

    def rescue(self) -> "Game":
        return self.play(Move.RESCUE)

    def insure(self) -> "Game":
        return self.play(Move.INSURE)

    def decline(self) -> "Game":
        return self.play(Move.DECLINE)
