"""What is simulated: everything that bears on a round's result, and so nothing about bets."""

from dataclasses import dataclass

from webapp.counting.index_lists import Indices
from webapp.counting.systems import System, imbalance
from webapp.rules import Rules
from webapp.rules.tables import cut_card


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules
    system: System
    indices: Indices = 0
    boxes: int = 1
    others: int = 0
    estimate: str = "exact"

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
    def cut(self) -> int:
        """The cards dealt before the shuffle. As in a casino, the cut card does not move for a full table."""
        return cut_card(self.rules)

    @property
    def has_indices(self) -> bool:
        """Whether the player uses index plays, which need a shoe that outlasts a round."""
        return self.indices != 0 and self.cut > 0
