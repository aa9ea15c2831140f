"""A hand that was misplayed at a table, kept so that the trainer can ask that very decision."""

from dataclasses import dataclass

from webapp.rules import Card, Hand, Move, Rules
from webapp.rules.moves import hand_moves


@dataclass(frozen=True, slots=True, kw_only=True)
class MissedHand:
    rules: Rules
    hands: tuple[Hand, ...]
    """Those of one box, of which `active` was misplayed."""
    active: int
    up: Card
    unaffordable: tuple[Move, ...]
    taught: Move
    """The move that the coach named."""
    system: str = ""
    true_count: int | None = None
    """With its `system`, if the count changed the play."""

    @property
    def rules_allowed_a_split(self) -> bool:
        return Move.SPLIT in hand_moves(self.rules, self.hands[self.active], self.up.points, len(self.hands))
