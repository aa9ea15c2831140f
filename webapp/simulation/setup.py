"""What is simulated: everything that bears on a round's result, and so nothing about bets."""

from dataclasses import dataclass

from webapp.counting.indices import Tags
from webapp.rules import Rules
from webapp.rules.deck import full_counts
from webapp.rules.tables import cut_card

ESTIMATES = {"half": 26, "whole": 52, "quarter": 13, "exact": 1}
"""How finely a counter may judge the decks that are left, each as a step in cards."""


def judged_cards(unseen: int, estimate: str) -> int:
    """The unseen cards as a counter judges them: to the nearest step, with halves up, and never under one step."""
    step = ESTIMATES[estimate]
    return step * max(1, (2 * unseen + step) // (2 * step))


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
        """The count of one whole deck. Unless it is zero, the running count stands in for the true count."""
        return sum([tag * cards for tag, cards in zip(self.tags, full_counts(1), strict=True)])

    @property
    def cut(self) -> int:
        """As in a casino, the cut card does not move for a full table."""
        return cut_card(self.rules)

    @property
    def has_indices(self) -> bool:
        """They need a true count, and a shoe that outlasts a round."""
        return self.indices != 0 and not self.imbalance and self.cut > 0
