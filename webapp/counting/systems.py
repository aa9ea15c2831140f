"""Counting systems, as data, and the counts that they give.

A system is balanced in a game if one of that game's decks counts to zero. Otherwise the running count stands in for the
true count, so every function here takes the rules.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from webapp.odds.cells import UP_CARDS
from webapp.rules import CASINO, Card, Rules
from webapp.rules.deck import Counts
from webapp.rules.tables import deck_size

Tags = tuple[int, ...]
"""What each value, ace to ten, adds to the running count."""

ESTIMATES = {"half": 2, "whole": 1, "quarter": 4, "exact": 0}
"""How finely a counter may judge the decks that are left, as the steps in one deck. With none, every card is a step."""


@dataclass(frozen=True, slots=True)
class System:
    key: str
    name: str
    tags: Tags

    @property
    def tag_groups(self) -> list[tuple[int, list[int]]]:
        """Each tag, highest first, with the values that carry it: (1, [2, 3, 4, 5, 6])."""
        return [
            (tag, [value for value in UP_CARDS if self.tags[value - 1] == tag])
            for tag in sorted(set(self.tags), reverse=True)
        ]

    def is_balanced(self, rules: Rules) -> bool:
        return not imbalance(rules, self.tags)

    def starting_count(self, rules: Rules) -> int:
        return starting_count(rules, self.tags)

    def count(self, cards: Iterable[Card]) -> int:
        return sum(self.tags[card.points - 1] for card in cards)

    def running_count(self, rules: Rules, unseen: Counts) -> int:
        return final_count(self.tags) - _count_of(self.tags, unseen)

    def true_count(self, rules: Rules, unseen: Counts) -> float | None:
        """The running count per unseen deck. An unbalanced system has none."""
        return self.running_count(rules, unseen) * deck_size(rules) / sum(unseen) if self.is_balanced(rules) else None

    def whole_count(self, rules: Rules, running: int, cards_left: int) -> int:
        """The count to bet and play by: the true count rounded down, or an unbalanced system's running count."""
        return running * deck_size(rules) // cards_left if self.is_balanced(rules) else running


def imbalance(rules: Rules, tags: Tags) -> int:
    """The count of one whole deck."""
    return _count_of(tags, rules.variant.counts)


def final_count(tags: Tags) -> int:
    """The running count once a shoe's last card is seen. In every game, it is the count of one ordinary deck."""
    return imbalance(CASINO, tags)


def starting_count(rules: Rules, tags: Tags) -> int:
    return final_count(tags) - imbalance(rules, tags) * rules.decks


def count_range(tags: Tags) -> int:
    """The largest true count considered: 10 for Hi-Lo, and more for systems with larger tags."""
    return round(10 * math.sqrt(_count_of(tuple([tag * tag for tag in tags]), CASINO.variant.counts) / 40))


def judged_cards(rules: Rules, unseen: int, estimate: str) -> int:
    """The unseen cards as a counter judges them: to the nearest step, with halves up, and never under one step."""
    step = deck_size(rules) // ESTIMATES[estimate] if ESTIMATES[estimate] else 1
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
