"""Counting systems, as data, and the counts that they give.

A system is balanced in a game if one of that game's decks counts to zero. Otherwise the running count stands in for the
true count, so every function here takes the rules.

A system's key is a name such as "hi-lo", or else spells out its tags for 2 to ace and any starting count:
"1 1 1 1 1 0.5 0 0 -1 -1 from -12". `system_named` resolves either.
"""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from webapp.odds.cells import UP_CARDS
from webapp.rules import CASINO, Card, Rules
from webapp.rules.cards import RED_SEVENS
from webapp.rules.deck import Counts
from webapp.rules.sight import Sight
from webapp.rules.tables import deck_size

Tags = tuple[float, ...]
"""What each value, ace to ten, adds to the running count: a whole number or a half."""

ESTIMATES = {"half": 2, "whole": 1, "quarter": 4, "exact": 0}
"""How finely a counter may judge the decks that are left, as the steps in one deck. With none, every card is a step."""
MOST_TAG, MOST_IMBALANCE, MOST_END = 12, 12, 100
"""The largest typed tag, count of a deck, and count at either end of a shoe. They keep counts within those tallied."""

_MOST_DECKS = 8
_KEY = re.compile(r"((?:-?[\d.]+ ){9}-?[\d.]+)(?: from (-?[\d.]+(?![\d.*]))?(?:([+-]?[\d.]+)\*decks)?)?")


class Flaw(Enum):
    """Why some tags make no system."""

    TAG = auto()
    ONE_SIGN = auto()
    IMBALANCE = auto()
    NEEDLESS_START = auto()
    START = auto()


class BadSystem(ValueError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


class Start(NamedTuple):
    """A starting count. KO's would be 4, and −4 for each deck."""

    fixed: float
    per_deck: float = 0

    def with_decks(self, decks: int) -> float:
        return self.fixed + self.per_deck * decks

    def __str__(self) -> str:
        if not self.per_deck:
            return f"{self.fixed:g}"
        return f"{self.fixed:g}{self.per_deck:+g}*decks" if self.fixed else f"{self.per_deck:g}*decks"


@dataclass(frozen=True, slots=True)
class System:
    key: str
    tags: Tags
    """Where suits matter, a value's tag is the mean of its cards'."""
    final_count: float = 0
    """An unbalanced running count once a shoe's last card is seen, in every game. It fixes where the count starts."""
    start: Start | None = None
    """A starting count that was typed, which overrules that."""
    counts_red_sevens: bool = False
    """Whether a red seven counts 1, and a black one nothing."""

    @property
    def step(self) -> float:
        """The least by which two running counts differ: 1, or a half."""
        return 0.5 if any(self.tag_of(card) % 1 for card in CASINO.variant.deck) else 1

    def is_balanced(self, rules: Rules) -> bool:
        return not imbalance(rules, self.tags)

    def starting_count(self, rules: Rules) -> float:
        if not (per_deck := imbalance(rules, self.tags)):
            return 0
        return (self.start or Start(self.final_count, -per_deck)).with_decks(rules.decks)

    def tag_of(self, card: Card) -> float:
        return int(card in RED_SEVENS) if self.counts_red_sevens and card.points == 7 else self.tags[card.points - 1]

    def count(self, cards: Iterable[Card]) -> float:
        return sum(map(self.tag_of, cards))

    def running_count(self, sight: Sight) -> float:
        """The count of every card that has been seen since the shuffle."""
        rules, to_come = sight.rules, _count_of(self.tags, sight.unseen)
        if self.counts_red_sevens:
            to_come += sight.red_sevens - self.tags[6] * sight.unseen[6]
        return self.starting_count(rules) + imbalance(rules, self.tags) * rules.decks - to_come

    def true_count(self, rules: Rules, running: float, cards_left: int) -> float | None:
        """The running count per unseen deck. An unbalanced system has none."""
        return running * deck_size(rules) / cards_left if self.is_balanced(rules) else None

    def whole_count(self, rules: Rules, running: float, cards_left: int) -> int:
        """The count to bet and play by, rounded down: the true count, or an unbalanced system's running count."""
        return math.floor(running * deck_size(rules) // cards_left if self.is_balanced(rules) else running)


@lru_cache(maxsize=256)
def system_named(key: str) -> System:
    """The system that has this key. Any other text raises `KeyError`."""
    if key in SYSTEMS or not (found := _KEY.fullmatch(key)):
        return SYSTEMS[key]
    try:
        start = Start(float(found[2] or 0), float(found[3] or 0)) if found[2] or found[3] else None
        return typed_system(list(map(float, found[1].split())), start)
    except ValueError:
        raise KeyError(key) from None


def is_a_system(key: str) -> bool:
    try:
        return system_named(key).key == key
    except KeyError:
        return False


def typed_system(typed: Sequence[float], start: Start | None = None) -> System:
    """The system with these tags for 2 to ace, which may prove to be a named one.

    An unbalanced one without a `start` begins as KO does, so that a shoe ends at the count of one deck.
    """
    if any(abs(tag) > MOST_TAG or tag % 0.5 for tag in typed):
        raise BadSystem(Flaw.TAG)
    if not min(typed) < 0 < max(typed):
        raise BadSystem(Flaw.ONE_SIGN)
    by_value = dict(zip(UP_CARDS, [tag if tag % 1 else int(tag) for tag in typed], strict=True))
    tags = tuple([by_value[value] for value in sorted(by_value)])
    if abs(per_deck := imbalance(CASINO, tags)) > MOST_IMBALANCE:
        raise BadSystem(Flaw.IMBALANCE)
    system = System(" ".join([f"{tag:g}" for tag in by_value.values()]), tags, per_deck)
    if start is None or start == (per_deck, -per_deck):
        return next((named for named in SYSTEMS.values() if replace(named, key=system.key) == system), system)
    if not per_deck:
        raise BadSystem(Flaw.NEEDLESS_START)
    ends = [start.with_decks(decks) + per_deck * dealt for decks in (1, _MOST_DECKS) for dealt in (0, decks)]
    if any(part % system.step for part in start) or max(map(abs, ends)) > MOST_END:
        raise BadSystem(Flaw.START)
    return replace(system, key=f"{system.key} from {start}", start=start)


def imbalance(rules: Rules, tags: Tags) -> float:
    """The count of one whole deck."""
    return _count_of(tags, rules.variant.counts)


def count_range(tags: Tags) -> int:
    """The largest true count considered: 10 for Hi-Lo, and more for systems with larger tags."""
    return round(10 * math.sqrt(_count_of(tuple([tag * tag for tag in tags]), CASINO.variant.counts) / 40))


def judged_cards(rules: Rules, unseen: int, estimate: str) -> int:
    """The unseen cards as a counter judges them: to the nearest step, with halves up, and never under one step."""
    step = deck_size(rules) // ESTIMATES[estimate] if ESTIMATES[estimate] else 1
    return step * max(1, (2 * unseen + step) // (2 * step))


def _count_of(tags: Tags, cards: Counts) -> float:
    return sum([tag * count for tag, count in zip(tags, cards, strict=True)])


SYSTEMS = {
    system.key: system
    for system in (
        System("hi-lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
        System("ko", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1), final_count=4),
        System("red-7", (-1, 1, 1, 1, 1, 1, 0.5, 0, 0, -1), counts_red_sevens=True),
        System("hi-opt-1", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
        System("hi-opt-2", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        System("omega-2", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        System("zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        System("halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    )
}
"""The systems that have names."""
HI_LO = SYSTEMS["hi-lo"]
