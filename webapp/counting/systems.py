"""Counting systems, as data, and the counts that they give."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from webapp.odds.cells import UP_CARDS
from webapp.rules import Card
from webapp.rules.deck import Counts, full_counts

Tags = tuple[int, ...]
"""What each value, ace to ten, adds to the running count."""

ESTIMATES = {"half": 26, "whole": 52, "quarter": 13, "exact": 1}
"""How finely a counter may judge the decks that are left, each as a step in cards."""


@dataclass(frozen=True, slots=True)
class System:
    key: str
    name: str
    tags: Tags

    @property
    def imbalance(self) -> int:
        return imbalance(self.tags)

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
        return starting_count(self.tags, decks)

    def count(self, cards: Iterable[Card]) -> int:
        return sum(self.tags[card.points - 1] for card in cards)

    def running_count(self, decks: int, unseen: Counts) -> int:
        return self.starting_count(decks) + self.imbalance * decks - _count_of(self.tags, unseen)

    def true_count(self, unseen: Counts) -> float | None:
        """The running count per unseen deck. An unbalanced system has none."""
        return -_count_of(self.tags, unseen) * 52 / sum(unseen) if self.is_balanced else None

    def whole_count(self, running: int, cards_left: int) -> int:
        """The count to bet and play by: the true count rounded down, or an unbalanced system's running count."""
        return running * 52 // cards_left if self.is_balanced else running


def imbalance(tags: Tags) -> int:
    """The count of one whole deck. Unless it is zero, the running count stands in for the true count."""
    return _count_of(tags, full_counts(1))


def starting_count(tags: Tags, decks: int) -> int:
    """A new shoe's running count: zero if balanced, and otherwise such that any shoe ends on one deck's imbalance."""
    return imbalance(tags) * (1 - decks)


def squared_tags(tags: Tags) -> int:
    """The sum of the squares of one deck's tags, which sets how widely the count swings."""
    return _count_of(tuple([tag * tag for tag in tags]), full_counts(1))


def count_range(tags: Tags) -> int:
    """The largest true count considered: 10 for Hi-Lo, and more for systems with larger tags."""
    return round(10 * math.sqrt(squared_tags(tags) / 40))


def step_middle(tags: Tags, true_count: float) -> float:
    """The exact count that a whole one stands for. Players round down, so it is the middle of the step above."""
    limit = count_range(tags)
    return min(max(math.floor(true_count), -limit - 1), limit) + 0.5


def judged_cards(unseen: int, estimate: str) -> int:
    """The unseen cards as a counter judges them: to the nearest step, with halves up, and never under one step."""
    step = ESTIMATES[estimate]
    return step * max(1, (2 * unseen + step) // (2 * step))


def _count_of(tags: Tags, cards: Counts) -> int:
    return sum([tag * count for tag, count in zip(tags, cards, strict=True)])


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
"""The systems that have a true count and index plays."""
