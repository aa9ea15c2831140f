"""The player's own bet ramp, with the game that it was made for."""

from typing import NamedTuple

from webapp.counting.index_lists import Indices
from webapp.counting.systems import system_named
from webapp.rules import Chips, Rules
from webapp.simulation.chunks import Run
from webapp.simulation.ramps import Ramp
from webapp.simulation.setup import Setup
from webapp.simulation.tally import AtCount

USUAL_INDICES = 24
USUAL_RISK = 5
"""The risk of ruin, in percent, that a player who names none is taken to accept."""


def usual_pace(seats: int) -> int:
    """Rounds an hour: 100, or fewer at a crowded table, down to 60 with seven seats."""
    return min(100, 420 // seats)


class CountedGame(NamedTuple):
    rules: Rules
    system: str = "hi-lo"
    indices: Indices = USUAL_INDICES
    boxes: int = 1
    others: int = 0
    estimate: str = "half"
    """How finely the counter judges the decks that are left: a key of `ESTIMATES`."""

    @property
    def setup(self) -> Setup:
        return Setup(self.rules, system_named(self.system), self.indices, self.boxes, self.others, self.estimate)

    @property
    def usual_pace(self) -> int:
        return usual_pace(self.boxes + self.others)

    def run(self, rounds: int, seed: int) -> Run:
        return Run(self.setup, rounds, seed)


class BetPlan(NamedTuple):
    ramp: Ramp
    game: CountedGame
    bankroll: Chips
    by_count: tuple[AtCount, ...]
    """The results at each count without tactics, which price a bet. The first and last stand for all beyond them."""
    min_bet: Chips | None = None
    """This field and the next six are the simulator's, and are None in a ramp that was saved without them."""
    max_bet: Chips | None = None
    spread: int | None = None
    risk: float | None = None
    """The risk of ruin to aim for, in percent."""
    sit_out: bool | None = None
    pace: int | None = None
    """Rounds an hour."""
    hours: float | None = None
    leave_at: int | None = None
    """The count at or below which the player leaves for a fresh shoe, if they ever do."""
    mid_shoe: bool = True
    may_leave: bool = False
    """This field and the rest are the simulator's too."""
    most_hands: int = 1
    step: float | None = None
    walk_minutes: float | None = None
    trip_bankroll: Chips | None = None
    goal: Chips | None = None

    @property
    def plays_several_hands(self) -> bool:
        """Whether any step of the ramp does."""
        return max(self.ramp.hands_by_step(self.game.boxes).values()) > 1

    def leaves_at(self, count: int) -> bool:
        return self.leave_at is not None and count <= self.leave_at
