"""A hand that was misplayed, kept so that the trainer can ask that very decision."""

from collections.abc import Hashable
from dataclasses import dataclass

from webapp.rules import Card, Hand, Move, Rules
from webapp.rules.hands import ONE_BET, Stake
from webapp.rules.moves import hand_moves
from webapp.rules.penetration import off_the_top


@dataclass(frozen=True, slots=True, kw_only=True)
class MissedHand:
    rules: Rules
    hands: tuple[Hand, ...]
    """The hands of one box, of which number `active` was misplayed."""
    active: int
    up: Card
    unaffordable: tuple[Move, ...]
    taught: Move
    """The move that the coach named."""
    wrong: Move | None
    """The move that was made. None if it was stored by a release that did not keep it."""
    cost: float
    """What the wrong move gave up, in bets."""
    system: str = ""
    true_count: int | None = None
    """The true count in `system`, if the count decided the play."""
    second: Card | None = None
    """The dealer's other card, where both show."""
    stake: Stake = ONE_BET

    @property
    def dealer(self) -> Hand:
        return Hand((self.up, self.second) if self.second else (self.up,))

    @property
    def rules_allowed_a_split(self) -> bool:
        return Move.SPLIT in hand_moves(
            self.rules, self.hands[self.active], self.up.points, len(self.hands), self.stake
        )

    @property
    def key(self) -> Hashable:
        """What makes two mistakes the same one. Suits, the order of the cards and the cut card do not count."""
        values = tuple(sorted(card.points for card in self.hands[self.active].cards))
        position = (
            values,
            len(self.hands),
            self.stake,
            self.dealer.totals,
            self.unaffordable,
            self.system,
            self.true_count,
        )
        return off_the_top(self.rules), position, self.wrong

    def is_under(self, rules: Rules) -> bool:
        return off_the_top(self.rules) == off_the_top(rules)
