"""The path from beginner to counter, a player's progress along it, and what to practise next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from webapp.odds.cells import Cell
from webapp.odds.chart import chart
from webapp.rules import Rules
from webapp.training.counting import System
from webapp.training.schedule import Level, Reviews, Topic, level
from webapp.training.sittings import Drill, Score, mistakes_waiting
from webapp.training.syllabus import INDEX_PLAYS, cells_in

RUNS_TO_PASS = 4
"""Of a sitting's 5 runs, how many must be right to pass."""
TRAYS_TO_PASS = 9


@dataclass(frozen=True, slots=True)
class Stage:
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


def mastery(table: str, rules: Rules, reviews: Reviews) -> dict[Cell, Level]:
    return {cell: level(reviews.get(Topic(table, str(cell))), each.play) for cell, each in chart(rules).cells.items()}


def strategy_stages(table: str, rules: Rules, reviews: Reviews) -> list[Stage]:
    levels, stages = mastery(table, rules, reviews), []
    for focus in "hard", "soft", "pairs", "surrender", "everything":
        tally = Counter(levels[cell] for cell in cells_in(rules, focus))
        # The last stage asks for the whole chart to be remembered over days, not just answered once.
        done = tally[Level.MASTERED] + (0 if focus == "everything" else tally[Level.LEARNT])
        if tally:
            stages.append(Stage(Drill.STRATEGY, focus, done, tally.total()))
    return stages


def counting_stages(system: System, reviews: Reviews, scores: Sequence[Score]) -> list[Stage]:
    def best(drill: Drill, goal: int) -> int:
        mine = [each.correct for each in scores if (each.drill, each.subject) == (drill, system.key)]
        return min(max(mine, default=0), goal)

    stages = [Stage(Drill.RUNNING, "", best(Drill.RUNNING, RUNS_TO_PASS), RUNS_TO_PASS)]
    if system.is_balanced:
        learnt = sum(not each.missed for topic, each in reviews.items() if topic.name.startswith(f"{system.key}:"))
        stages += [
            Stage(Drill.TRUE, "", best(Drill.TRUE, TRAYS_TO_PASS), TRAYS_TO_PASS),
            Stage(Drill.INDICES, "", min(learnt, INDEX_PLAYS), INDEX_PLAYS),
        ]
    return stages


def next_step(stages: list[Stage], table: str, reviews: Reviews, now: datetime) -> NextStep:
    if missed := len(mistakes_waiting(reviews)):
        return NextStep(Stage(Drill.STRATEGY, "mistakes", 0, missed), Why.MISTAKES, missed)
    everything = next(stage for stage in stages if stage.focus == "everything")
    due = sum(each.due <= now for topic, each in reviews.items() if topic.table == table and ":" not in topic.name)
    if due:
        return NextStep(everything, Why.DUE, due)
    # Mastery takes days of waiting, so the path goes on past it.
    for stage in stages:
        if not stage.is_complete and stage is not everything:
            return NextStep(stage, Why.BEGUN if stage.done else Why.NEW)
    return NextStep(everything, Why.NOTHING_DUE)
