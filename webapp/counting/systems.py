"""Counting systems, as data, and the counts that they give."""

from collections.abc import Iterable
from dataclasses import dataclass

from webapp.counting.indices import Tags
from webapp.odds.cells import UP_CARDS
from webapp.rules import Card
from webapp.rules.deck import Counts, full_counts


@dataclass(frozen=True, slots=True)
class System:
    key: str
    name: str
    tags: Tags

    @property
    def imbalance(self) -> int:
        """The count of one whole deck."""
        return self._of(full_counts(1))

    @property
    def is_balanced(self) -> bool:
        return self.imbalance == 0

    @property
    def tag_groups(self) -> list[tuple[int, list[int]]]:
        """Each tag, highest first, with the values that carry it: (1, [2, 3, 4, 5, 6])."""
        return [
            (tag, [value for value in UP_CARDS if self.tags[value - 1] == tag])
            for tag in sorted(set(self.tags), reverse=True)
        ]

    def starting_count(self, decks: int) -> int:
        """Zero if balanced; otherwise such that every size of shoe ends on one deck's imbalance."""
        return self.imbalance * (1 - decks)

    def count(self, cards: Iterable[Card]) -> int:
        return sum(self.tags[card.points - 1] for card in cards)

    def running_count(self, decks: int, unseen: Counts) -> int:
        return self.starting_count(decks) + self.imbalance * decks - self._of(unseen)

    def true_count(self, unseen: Counts) -> float | None:
        """The running count per unseen deck. An unbalanced system has none."""
        return -self._of(unseen) * 52 / sum(unseen) if self.is_balanced else None

    def _of(self, counts: Counts) -> int:
        return sum([tag * count for tag, count in zip(self.tags, counts, strict=True)])


SYSTEMS = {
    system.key: system
    for system in (
        System("hi-lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
        System("ko", "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
        System("hi-opt-2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        System("omega-2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        System("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
    )
}
BALANCED = {key: system for key, system in SYSTEMS.items() if system.is_balanced}
"""Only these have a true count and index plays."""
