"""What is simulated: everything that bears on a round's result, and so nothing about bets."""

from dataclasses import dataclass

from webapp.counting.systems import Tags, imbalance, starting_count
from webapp.rules import Rules
from webapp.rules.tables import cut_card


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules
    tags: Tags
    indices: int | None = 0
    """How many of the most valuable index plays the player knows; None for all."""
    boxes: int = 1
    others: int = 0
    estimate: str = "exact"

    @property
    def seats(self) -> int:
        return self.boxes + self.others

    @property
    def imbalance(self) -> int:
        return imbalance(self.rules, self.tags)

    @property
    def starting_count(self) -> int:
        return starting_count(self.rules, self.tags)

    @property
    def cut(self) -> int:
        """The cards dealt before the shuffle. As in a casino, the cut card does not move for a full table."""
        return cut_card(self.rules)

    @property
    def has_indices(self) -> bool:
        """Whether the player uses index plays, which need a shoe that outlasts a round."""
        return self.indices != 0 and self.cut > 0
