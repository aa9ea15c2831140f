"""A counter's tactics: the choices that change which cards are dealt, as the size of a bet does not."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.simulation.steps import steps_of, value_at


class Tactics(NamedTuple):
    hands: tuple[tuple[int, int], ...] = ()
    """The steps of how many hands are played, where none means watching. Empty if it is always the usual number."""
    leave_at: int | None = None
    """At this count or below, before a bet, the player leaves for a fresh shoe."""
    mid_shoe: bool = True
    """Whether a player who sat out, or dropped a hand, may come back before the shuffle."""

    @classmethod
    def of(cls, hands: Mapping[int, int], boxes: int, leave_at: int | None, mid_shoe: bool) -> "Tactics":
        """Tactics without whatever has no effect, so that those which deal the same cards share a run."""
        steps = steps_of(hands or {0: boxes})
        if leave_at is not None:
            reached = {count: number for count, number in steps if count > leave_at}
            steps = steps_of({leave_at + 1: value_at(steps, leave_at + 1)} | reached)
        return cls(() if steps == ((0, boxes),) else steps, leave_at, mid_shoe or not steps[1:])

    @property
    def sits_out(self) -> bool:
        return any(not hands for _, hands in self.hands)


NO_TACTICS = Tactics()
