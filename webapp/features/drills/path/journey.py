"""The whole path, from a first hand to a counter's test-out: the drills' stages, and the milestones between them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from webapp.features.drills.model import runs
from webapp.features.drills.model.sittings import Drill, best_times
from webapp.features.drills.path import progress
from webapp.features.drills.path.progress import Progress, Stage, Why
from webapp.player.school.scores import Score

ROUNDS_TO_PASS, BETS_TO_PASS = 3, 9


class Errand(StrEnum):
    """What the path asks for besides drills."""

    LESSONS = "lessons"
    STRATEGY_TEST = "strategy-test"
    REAL_CASINO = "real-casino"
    RAMP = "ramp"
    COUNTING_TEST = "counting-test"


_TESTS = Errand.STRATEGY_TEST, Errand.COUNTING_TEST


class Leg(StrEnum):
    BEGINNING = "beginning"
    PLAIN_TABLE = "plain-table"
    """The chart of Classic or First to 21, for a player who came from there."""
    STRATEGY = "strategy"
    CASINO = "casino"
    COUNTING = "counting"


@dataclass(frozen=True, slots=True)
class Milestone:
    errand: Errand
    done: int
    goal: int = 1
    is_open: bool = False
    """Whether a test is under way."""
    is_waived: bool = False
    """Whether the player has chosen to go on without it."""

    @property
    def is_complete(self) -> bool:
        return self.done >= self.goal


Step = Stage | Milestone


class Next(NamedTuple):
    step: Step
    why: Why
    waiting: int = 0


class Journey(NamedTuple):
    legs: dict[Leg, list[Step]]
    next: Next
    next_drill: Stage
    """For a player who skips the lessons."""

    @property
    def has_passed_a_test(self) -> bool:
        return bool(_tested_out(self.legs))


def journey(
    shown: Progress,
    casino: Progress,
    milestones: Mapping[Errand, Milestone],
    scores: Sequence[Score],
    system: str,
    ramp_system: str,
) -> Journey:
    """`shown` is the progress at the table that the player came from, which may be `casino` itself."""
    strategy = [stage for stage in casino.stages if stage.drill is Drill.STRATEGY]
    legs: dict[Leg, list[Step]] = {
        Leg.BEGINNING: [milestones[Errand.LESSONS]],
        Leg.PLAIN_TABLE: [] if shown is casino else [*shown.stages],
        Leg.STRATEGY: [*strategy, milestones[Errand.STRATEGY_TEST]],
        Leg.CASINO: [milestones[Errand.REAL_CASINO]],
        Leg.COUNTING: _counting(casino, milestones, scores, system, ramp_system),
    }
    legs = {leg: steps for leg, steps in legs.items() if steps}
    return Journey(legs, _next(legs, shown, casino), shown.next.stage)


def _counting(
    casino: Progress, milestones: Mapping[Errand, Milestone], scores: Sequence[Score], system: str, ramp_system: str
) -> list[Step]:
    """There is nothing to count under a continuous shuffler, and an unbalanced system has no true count or indices."""
    drilled = {stage.drill: stage for stage in casino.stages if stage.drill is not Drill.STRATEGY}
    if not drilled:
        return []
    table, fastest = drilled[Drill.RUNNING].table, best_times(scores).get(system)
    # Any right countdown lets the path go on. A good time takes weeks, like mastery.
    speed = 0 if fastest is None else 1 + (fastest.seconds <= runs.GOOD_SECONDS)
    steps = [
        drilled[Drill.RUNNING],
        Stage(table, Drill.COUNTDOWN, "", speed, 2),
        progress.passed_in_a_sitting(table, Drill.ROUNDS, system, scores, ROUNDS_TO_PASS),
        drilled.get(Drill.TRUE),
        milestones[Errand.RAMP],
        progress.passed_in_a_sitting(table, Drill.BETS, ramp_system, scores, BETS_TO_PASS),
        drilled.get(Drill.INDICES),
        milestones[Errand.COUNTING_TEST],
    ]
    return [step for step in steps if step]


def _next(legs: Mapping[Leg, list[Step]], shown: Progress, casino: Progress) -> Next:
    steps = [step for leg in legs.values() for step in leg]
    for step in steps:
        if isinstance(step, Milestone) and step.is_open:
            return Next(step, Why.BEGUN)
    for stage, why, waiting in shown.next, casino.next:
        if waiting:
            return Next(stage, why, waiting)
    steps = [step for step in steps if step not in _tested_out(legs)]
    # Whoever has begun on real blackjack is not sent back to a plain table.
    plain = legs.get(Leg.PLAIN_TABLE, [])
    if not any(step.done for step in plain) and any(step.done for step in [*legs[Leg.BEGINNING], *casino.stages]):
        steps = [step for step in steps if step not in plain]
    for step in steps:
        if not _can_be_passed(step):
            return Next(step, Why.BEGUN if step.done else Why.NEW)
    return Next(next(stage for stage in casino.stages if stage.focus == "everything"), Why.NOTHING_DUE)


def _tested_out(legs: Mapping[Leg, list[Step]]) -> list[Step]:
    """The steps that lead up to a test that has been passed. No test covers the manners of a real casino."""
    steps = [step for leg, own in legs.items() if leg is not Leg.CASINO for step in own]
    passes = [
        place
        for place, step in enumerate(steps)
        if isinstance(step, Milestone) and step.errand in _TESTS and step.is_complete
    ]
    return steps[: max(passes, default=0)]


def _can_be_passed(step: Step) -> bool:
    if isinstance(step, Milestone):
        return step.is_complete or step.is_waived
    return step.is_complete or step.focus == "everything" or (step.drill is Drill.COUNTDOWN and step.done > 0)
