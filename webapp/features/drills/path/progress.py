"""A player's progress through one table's drills, and which of them to practise next."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from webapp.coach.syllabus import INDEX_PLAYS, cells_in, system_of
from webapp.computed import chart
from webapp.counting.systems import System
from webapp.features.drills.model import mistakes
from webapp.features.drills.model.sittings import Drill, Plan, topics
from webapp.odds.cells import Cell
from webapp.player.school.schedule import Level, Reviews, Topic, is_owed, level
from webapp.player.school.scores import Score
from webapp.rules import Rules

RUNS_TO_PASS = 4
"""Of a sitting's 5 runs, how many must be right to pass."""
TRAYS_TO_PASS = 9


@dataclass(frozen=True, slots=True)
class Stage:
    table: str
    drill: Drill
    focus: str
    done: int
    goal: int

    @property
    def is_complete(self) -> bool:
        return self.done >= self.goal


class Why(Enum):
    MISTAKES = auto()
    DUE = auto()
    BEGUN = auto()
    NEW = auto()
    NOTHING_DUE = auto()


class NextStep(NamedTuple):
    stage: Stage
    why: Why
    waiting: int = 0


class Progress(NamedTuple):
    stages: list[Stage]
    next: NextStep
    mistakes: int
    levels: dict[Cell, Level]


def progress(
    table: str, tables: Mapping[str, Rules], system: System, reviews: Reviews, scores: Sequence[Score], now: datetime
) -> Progress:
    """What it counts as missed or due comes from `topics`, as the questions of the sitting that it offers do."""
    rules, reviews = tables[table], mistakes.standing(reviews, tables)
    levels = {cell: level(reviews.get(Topic(table, str(cell))), each.play) for cell, each in chart(rules).cells.items()}
    stages, reviewed = _strategy_stages(table, rules, levels), {}
    for drill in Drill.STRATEGY, *[Drill.INDICES] * has_met_indices(table, system, reviews):
        reviewed[drill] = topics(Plan(drill=drill, table=table, system=system.key), rules, reviews)
    if rules.penetration:
        known = [level(reviews.get(topic), index) for topic, index in reviewed.get(Drill.INDICES, {}).items()]
        stages += _counting_stages(table, system, known.count(Level.LEARNT) + known.count(Level.MASTERED), scores)
    due = {
        drill: sum(is_owed(reviews.get(topic), answer, now) for topic, answer in answers.items())
        for drill, answers in reviewed.items()
    }
    missed = sum(mistakes.waiting(reviews).values())
    return Progress(stages, _next_step(stages, missed, due), missed, levels)


def has_met_indices(table: str, system: System, reviews: Reviews) -> bool:
    """Only then does `progress` need the indices, which take seconds."""
    return any(
        each.memory and topic.table == table and system_of(topic.name) == system for topic, each in reviews.items()
    )


def passed_in_a_sitting(table: str, drill: Drill, system: str, scores: Sequence[Score], goal: int) -> Stage:
    mine = [each.correct for each in scores if (each.drill, each.subject) == (drill, system)]
    return Stage(table, drill, "", min(max(mine, default=0), goal), goal)


def _strategy_stages(table: str, rules: Rules, levels: Mapping[Cell, Level]) -> list[Stage]:
    stages = []
    for focus in "hard", "soft", "pairs", "surrender", "everything":
        tally = Counter(levels[cell] for cell in cells_in(rules, focus))
        # The last stage asks for the whole chart to be remembered over days, not just answered once.
        done = tally[Level.MASTERED] + (0 if focus == "everything" else tally[Level.LEARNT])
        if tally:
            stages.append(Stage(table, Drill.STRATEGY, focus, done, tally.total()))
    return stages


def _counting_stages(table: str, system: System, indices_learnt: int, scores: Sequence[Score]) -> list[Stage]:
    stages = [passed_in_a_sitting(table, Drill.RUNNING, system.key, scores, RUNS_TO_PASS)]
    if system.is_balanced:
        stages += [
            passed_in_a_sitting(table, Drill.TRUE, system.key, scores, TRAYS_TO_PASS),
            Stage(table, Drill.INDICES, "", indices_learnt, INDEX_PLAYS),
        ]
    return stages


def _next_step(stages: list[Stage], missed: int, due: Mapping[Drill, int]) -> NextStep:
    if missed:
        return NextStep(Stage(stages[0].table, Drill.STRATEGY, "mistakes", 0, missed), Why.MISTAKES, missed)
    everything = next(stage for stage in stages if stage.focus == "everything")
    for stage in everything, *(stage for stage in stages if stage.drill is Drill.INDICES):
        if waiting := due.get(stage.drill):
            return NextStep(stage, Why.DUE, waiting)
    # Mastery takes days of waiting, so the path goes on past it.
    for stage in stages:
        if not stage.is_complete and stage is not everything:
            return NextStep(stage, Why.BEGUN if stage.done else Why.NEW)
    return NextStep(everything, Why.NOTHING_DUE)
