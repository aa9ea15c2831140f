"""The trainer's path."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from webapp.coach.chart_summary import lesson
from webapp.coach.syllabus import is_drilled
from webapp.coach.text import chart_summary
from webapp.components.chart_grid import Block, grid
from webapp.features.daily.tries import Standing
from webapp.features.drills import text
from webapp.features.drills.model.sittings import Drill
from webapp.features.drills.path import text as words
from webapp.features.drills.path.journey import Errand, Journey, Leg, Milestone, Step
from webapp.features.drills.path.progress import Progress, Stage
from webapp.odds.strategy import Chart
from webapp.player.school.schedule import Level
from webapp.player.school.scores import Score
from webapp.player.state import CASINO_TABLE
from webapp.rules import Rules
from webapp.web.links import link
from webapp.web.navigation import Navigation

_SCORES_SHOWN = 5


class StepView(NamedTuple):
    step: Step
    anchor: str
    title: str
    progress: str
    stage: Stage | None = None
    """The drill that its button starts. Without one, the button is a link."""
    href: str = ""
    button: str = ""
    about_counting: str = ""
    rules_to_learn: Sequence[tuple[str, str]] = ()


class LegView(NamedTuple):
    key: Leg
    title: str
    steps: list[StepView]


class PathView(NamedTuple):
    rules: Rules
    legs: list[LegView]
    next: StepView
    why: str
    instead: StepView | None
    """The first drill, beside the lessons."""
    offers_lessons: bool
    """Beside a drill, to someone who may never have played."""
    mistakes: int
    daily: tuple[str, str]
    mastery: list[Block[tuple[Level, str]]]
    """Each square's level and play."""
    scores: list[tuple[str, Score]]
    useless_count: str


def path_view(
    table: str,
    tables: Mapping[str, Rules],
    chart: Chart,
    progress: Progress,
    journey: Journey,
    scores: Sequence[Score],
    daily: Standing,
    links: Navigation,
) -> PathView:
    def view(step: Step) -> StepView:
        if isinstance(step, Milestone):
            return _milestone(step, links)
        return _stage(step, tables[step.table], step.table == table, links)

    rules, coming, (first_hands,) = tables[table], journey.next.step, journey.legs[Leg.BEGINNING]
    rows = [row for row in chart.rows if is_drilled(rules, row)]
    return PathView(
        rules=rules,
        legs=[LegView(leg, words.leg_title(leg, table), list(map(view, steps))) for leg, steps in journey.legs.items()],
        next=view(coming),
        why=words.why_next(journey.next),
        instead=view(journey.next_drill) if coming is first_hands else None,
        offers_lessons=coming is not first_hands and not (scores or first_hands.done or journey.has_passed_a_test),
        mistakes=progress.mistakes,
        daily=words.daily(daily),
        mastery=grid(rows, lambda cell: (progress.levels[cell], chart.cells[cell].play)),
        scores=[(text.FOCUSES[score.subject], score) for score in scores[:_SCORES_SHOWN]],
        useless_count="" if tables[CASINO_TABLE].penetration else text.USELESS_COUNT,
    )


def _milestone(milestone: Milestone, links: Navigation) -> StepView:
    hrefs = {
        Errand.LESSONS: links["learn"],
        Errand.STRATEGY_TEST: links["test_out"],
        Errand.REAL_CASINO: links["real_casino"],
        Errand.RAMP: links["simulator"],
        Errand.COUNTING_TEST: f"{links['test_out']}#for-counters",
    }
    errand = milestone.errand
    href = link("test_out.table", at=links.table) if milestone.is_open else hrefs[errand]
    return StepView(
        milestone, errand, words.title(milestone), words.progress(milestone), None, href, words.ERRANDS[errand].button
    )


def _stage(stage: Stage, rules: Rules, is_shown_table: bool, links: Navigation) -> StepView:
    has_lesson, is_counting = stage.focus not in ("", "everything", "mistakes"), stage.drill is not Drill.STRATEGY
    taught, name = lesson(rules, stage.focus) if has_lesson else [], stage.focus or stage.drill.value
    return StepView(
        step=stage,
        anchor=name if is_shown_table or is_counting else f"{stage.table}-{name}",
        title=words.title(stage),
        progress=words.progress(stage),
        stage=stage,
        about_counting=f"{links['counting']}#{name}" if is_counting else "",
        rules_to_learn=[(chart_summary.rows_title(rows), chart_summary.row_rule(rule)) for rows, rule in taught],
    )
