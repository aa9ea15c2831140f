"""The path from beginner to counter, a player's progress along it, and what to practise next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from webapp.odds.cells import Cell
from webapp.odds.chart import chart
from webapp.rules import Rules
from webapp.training.counting import System
from webapp.training.schedule import Level, Reviews, Topic, level
from webapp.training.sittings import Drill, Score, mistakes_waiting
from webapp.training.syllabus import FOCUSES, INDEX_PLAYS, cells_in

RUNS_TO_PASS = 4
"""Of a sitting's 5 runs, how many must be right to pass."""
TRAYS_TO_PASS = 9


@dataclass(frozen=True, slots=True)
class Stage:
    title: str
    drill: Drill
    focus: str
    done: int
    goal: int
    unit: str

    @property
    def is_complete(self) -> bool:
        return self.done >= self.goal


def mastery(table: str, rules: Rules, reviews: Reviews) -> dict[Cell, Level]:
    return {cell: level(reviews.get(Topic(table, str(cell))), each.play) for cell, each in chart(rules).cells.items()}


def strategy_stages(table: str, rules: Rules, reviews: Reviews) -> list[Stage]:
    levels, stages = mastery(table, rules, reviews), []
    for focus in "hard", "soft", "pairs", "surrender", "everything":
        tally = Counter(levels[cell] for cell in cells_in(rules, focus))
        # The last stage asks for the whole chart to be remembered over days, not just answered once.
        done, unit = (0, "mastered") if focus == "everything" else (tally[Level.LEARNT], "learnt")
        if tally:
            stages.append(
                Stage(FOCUSES[focus], Drill.STRATEGY, focus, done + tally[Level.MASTERED], tally.total(), unit)
            )
    return stages


def counting_stages(system: System, reviews: Reviews, scores: Sequence[Score]) -> list[Stage]:
    def best(drill: Drill, goal: int) -> int:
        mine = [each.correct for each in scores if (each.drill, each.subject) == (drill, system.key)]
        return min(max(mine, default=0), goal)

    unit = "right in one sitting"
    stages = [Stage("Running count", Drill.RUNNING, "", best(Drill.RUNNING, RUNS_TO_PASS), RUNS_TO_PASS, unit)]
    if system.is_balanced:
        learnt = sum(not each.missed for topic, each in reviews.items() if topic.name.startswith(f"{system.key}:"))
        stages += [
            Stage("True count", Drill.TRUE, "", best(Drill.TRUE, TRAYS_TO_PASS), TRAYS_TO_PASS, unit),
            Stage("Index plays", Drill.INDICES, "", min(learnt, INDEX_PLAYS), INDEX_PLAYS, "learnt"),
        ]
    return stages


def next_step(stages: list[Stage], table: str, reviews: Reviews, now: datetime) -> tuple[Stage, str]:
    """What to practise now, and why."""
    if missed := len(mistakes_waiting(reviews)):
        why = f"{missed} hand{' that you missed is' if missed == 1 else 's that you missed are'} waiting."
        return Stage(FOCUSES["mistakes"], Drill.STRATEGY, "mistakes", 0, missed, "waiting"), why
    everything = next(stage for stage in stages if stage.focus == "everything")
    due = sum(each.due <= now for topic, each in reviews.items() if topic.table == table and ":" not in topic.name)
    if due:
        return everything, f"{due} hand{' is' if due == 1 else 's are'} due for review."
    # Mastery takes days of waiting, so the path goes on past it.
    for stage in stages:
        if not stage.is_complete and stage is not everything:
            return stage, "Carry on where you left off." if stage.done else "This is your next step."
    return everything, "Nothing is due. A mixed sitting keeps you sharp."
