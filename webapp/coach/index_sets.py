"""A player's own sets of indices, each kept with the count and the game in which its numbers mean what they say."""

from typing import NamedTuple

from webapp.coach.bet_plans import USUAL_INDICES, CountedGame
from webapp.counting.index_lists import Indices, is_own
from webapp.counting.systems import System
from webapp.rules import Rules

MOST_SETS = 8


class Scope(NamedTuple):
    """Where a set of indices applies. Other house rules move an index little, so one set serves for them all."""

    system: str
    game: str
    charlie: int
    decks: int
    """The size of the shoe, on which a running count's meaning depends; or 0 for true counts, which suit any."""

    @classmethod
    def of(cls, rules: Rules, system: System) -> "Scope":
        return cls(system.key, rules.game, rules.charlie, 0 if system.is_balanced(rules) else rules.decks)

    def __str__(self) -> str:
        return "/".join(map(str, self))


class IndexSet(NamedTuple):
    scope: Scope
    indices: str
    """`ILLUSTRIOUS_18`, or a written list."""


IndexSets = tuple[IndexSet, ...]


def indices_for(sets: IndexSets, rules: Rules, system: System) -> Indices:
    """The player's own indices for this game and system, or else our usual ones."""
    return next((each.indices for each in sets if each.scope == Scope.of(rules, system)), USUAL_INDICES)


def with_fitting_indices(changed: CountedGame, before: CountedGame) -> CountedGame:
    """A game that was made from another. It takes our usual indices if that one's list would mean something else."""
    fits = Scope.of(changed.rules, changed.setup.system) == Scope.of(before.rules, before.setup.system)
    return changed if fits or not is_own(changed.indices) else changed._replace(indices=USUAL_INDICES)
