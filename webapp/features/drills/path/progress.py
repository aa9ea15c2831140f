"""A player's progress through one table's drills, and which of them to practise next."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

from webapp.coach.index_sets import IndexSets, indices_for
from webapp.coach.syllabus import CHART_FOCUSES, INDEX_PLAYS, cells_in, system_of
from webapp.counting.index_lists import is_own
from webapp.counting.systems import System
from webapp.features.drills.model import mistakes, runs
from webapp.features.drills.model.sittings import Drill, Plan, best_times, known, topics
from webapp.odds.cells import Cell
from webapp.player.school.schedule import Level, Reviews, Topic, is_owed, level
from webapp.player.school.scores import Score
from webapp.rules import Rules
from webapp.rules.tables import deck_size
from webapp.web.path import Milestone

RIGHT_TO_PASS = {Drill.RUNNING: 4, Drill.ROUNDS: 3, Drill.TRUE: 9, Drill.BETS: 9}
"""How many answers must be right in one sitting."""


@dataclass(frozen=True, slots=True)
class Stage:
    """A drill as a step on the path. Only a strategy drill has a focus."""

    table: str
    drill: Drill
    focus: str
    done: int
    goal: int

    @property
    def is_complete(self) -> bool:
        return self.done >= self.goal

    @property
    def is_enough(self) -> bool:
        """Tell whether the path may go on. Mastery and a good countdown time take weeks, so neither holds it up."""
        return self.is_complete or self.focus == "everything" or (self.drill is Drill.COUNTDOWN and self.done > 0)

    @property
    def key(self) -> str:
        return self.focus or self.drill.value


class Why(StrEnum):
    MISTAKES = auto()
    DUE = auto()
    BEGUN = auto()
    NEW = auto()
    NOTHING_DUE = auto()


Step = Stage | Milestone


class Next(NamedTuple):
    step: Step
    why: Why
    waiting: int = 0
    """How many hands are missed or due."""


class Progress(NamedTuple):
    stages: list[Stage]
    next: Next
    mistakes: int
    levels: dict[Cell, Level]
    """How well each cell that is drilled is known."""


def progress(
    table: str,
    tables: Mapping[str, Rules],
    system: System,
    reviews: Reviews,
    scores: Sequence[Score],
    now: datetime,
    ramp_system: str = "",
    sets: IndexSets = (),
) -> Progress:
    """Measure a player's progress at one table. Bets are drilled in `ramp_system`, if the player has a ramp.

    What is missed or due is counted from `topics`, so it matches the questions of the sitting that is offered.
    """
    rules, reviews = tables[table], mistakes.standing(reviews, tables)
    has_own = bool(rules.penetration) and is_own(indices_for(sets, rules, system))
    drills = Drill.STRATEGY, *[Drill.INDICES] * (has_own or has_met_indices(table, rules, system, reviews))
    plans = [Plan(drill=drill, table=table, system=system.key) for drill in drills]
    reviewed = {plan.drill: topics(plan, rules, reviews, sets) for plan in plans}
    reviews = known(reviews, reviewed[Drill.STRATEGY])
    levels = {
        cell: level(reviews.get(Topic.of(table, rules, str(cell))), advice.play)
        for cell, advice in cells_in(rules, "everything").items()
    }
    stages = _strategy_stages(table, rules, levels)
    if rules.penetration:
        indices = [level(reviews.get(topic), index) for topic, index in reviewed.get(Drill.INDICES, {}).items()]
        stages += _counting_stages(table, rules, system, ramp_system or system.key, indices, scores)
    due = {
        drill: sum(is_owed(reviews.get(topic), answer, now) for topic, answer in answers.items())
        for drill, answers in reviewed.items()
    }
    missed = sum(mistakes.waiting(reviews).values())
    return Progress(stages, _next_step(stages, missed, due), missed, levels)


def has_met_indices(table: str, rules: Rules, system: System, reviews: Reviews) -> bool:
    """Tell whether any index play has been answered. Until then, `progress` spares the seconds that indices take."""
    return any(
        each.memory and system_of(topic.item) == system and topic == Topic.of(table, rules, topic.item)
        for topic, each in reviews.items()
    )


def _strategy_stages(table: str, rules: Rules, levels: Mapping[Cell, Level]) -> list[Stage]:
    stages = []
    for focus in CHART_FOCUSES:
        tally = Counter(levels[cell] for cell in cells_in(rules, focus))
        # The last stage asks for the whole chart to be remembered over days, not just answered once.
        done = tally[Level.MASTERED] + (0 if focus == "everything" else tally[Level.LEARNT])
        if tally:
            stages.append(Stage(table, Drill.STRATEGY, focus, done, tally.total()))
    return stages


def _counting_stages(
    table: str, rules: Rules, system: System, ramp_system: str, indices: Sequence[Level], scores: Sequence[Score]
) -> list[Stage]:
    def best_sitting(drill: Drill, subject: str = system.key) -> Stage:
        best = max((each.correct for each in scores if (each.drill, each.subject) == (drill, subject)), default=0)
        return Stage(table, drill, "", min(best, RIGHT_TO_PASS[drill]), RIGHT_TO_PASS[drill])

    # The countdown has two goals: a right count, and then a good time.
    fastest = best_times(scores, deck_size(rules)).get(system.key)
    speed = 0 if fastest is None else 1 + (fastest.seconds <= runs.GOOD_SECONDS)
    learnt = indices.count(Level.LEARNT) + indices.count(Level.MASTERED)
    return [
        best_sitting(Drill.RUNNING),
        Stage(table, Drill.COUNTDOWN, "", speed, 2),
        best_sitting(Drill.ROUNDS),
        *[best_sitting(Drill.TRUE)] * system.is_balanced(rules),
        best_sitting(Drill.BETS, ramp_system),
        Stage(table, Drill.INDICES, "", learnt, len(indices) or INDEX_PLAYS),
    ]


def _next_step(stages: list[Stage], missed: int, due: Mapping[Drill, int]) -> Next:
    if missed:
        return Next(Stage(stages[0].table, Drill.STRATEGY, "mistakes", 0, missed), Why.MISTAKES, missed)
    everything = next(stage for stage in stages if stage.focus == "everything")
    for stage in everything, *(stage for stage in stages if stage.drill is Drill.INDICES):
        if waiting := due.get(stage.drill):
            return Next(stage, Why.DUE, waiting)
    for stage in stages:
        if not stage.is_enough:
            return Next(stage, Why.BEGUN if stage.done else Why.NEW)
    return Next(everything, Why.NOTHING_DUE)
