"""What is simulated: everything that bears on a round's result, and so nothing about the sizes of bets."""

import math
from dataclasses import dataclass, replace

from webapp.counting.index_lists import Indices
from webapp.counting.systems import System, imbalance
from webapp.rules import Rules
from webapp.rules.tables import cut_card
from webapp.simulation.steps import value_at
from webapp.simulation.tactics import NO_TACTICS, Tactics


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules
    system: System
    indices: Indices = 0
    boxes: int = 1
    others: int = 0
    estimate: str = "exact"
    tactics: Tactics = NO_TACTICS

    def using(self, tactics: Tactics) -> "Setup":
        return replace(self, tactics=tactics)

    def hands_at(self, count: int) -> int:
        """The hands that the player wants at a count."""
        return value_at(self.tactics.hands, count) if self.tactics.hands else self.boxes

    @property
    def seats(self) -> int:
        return self.boxes + self.others

    @property
    def imbalance(self) -> float:
        return imbalance(self.rules, self.system.tags)

    @property
    def starting_count(self) -> float:
        return self.system.starting_count(self.rules)

    @property
    def fresh_count(self) -> int:
        """The count that the first bet of a shoe goes by."""
        return math.floor(self.starting_count)

    @property
    def cut(self) -> int:
        """The cards dealt before the shuffle. As in a casino, the cut card does not move for a full table."""
        return cut_card(self.rules)

    @property
    def has_indices(self) -> bool:
        """Whether the player uses index plays, which need a shoe that outlasts a round."""
        return self.indices != 0 and self.cut > 0
