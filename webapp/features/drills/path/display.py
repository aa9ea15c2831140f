"""What the path's page shows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from webapp.coach.chart_summary import lesson
from webapp.coach.syllabus import is_drilled
from webapp.coach.text import chart_summary
from webapp.components.chart_grid import Block, grid
from webapp.computed import chart
from webapp.features.drills.model.sittings import Drill
from webapp.features.drills.path import text
from webapp.features.drills.path.progress import Progress, Stage
from webapp.features.drills.path.steps import Path, Step
from webapp.features.drills.text import title
from webapp.player.school.schedule import Level
from webapp.player.school.scores import Score
from webapp.player.state import CASINO_TABLE
from webapp.rules import Rules
from webapp.text import names
from webapp.web.path import Chapter, Milestone


class StepView(NamedTuple):
    step: Step
    anchor: str
    title: str
    heading: str
    progress: str
    stage: Stage | None = None
    """The drill that its button starts. A milestone has none, and its button is a link."""
    rules_to_learn: Sequence[tuple[str, str]] = ()


class ChapterView(NamedTuple):
    title: str
    steps: list[StepView]
    footnotes: list[str]


class PathView(NamedTuple):
    rules: Rules
    chapters: list[ChapterView]
    next: StepView
    why: str
    shortcut: StepView | None
    """The first drill, offered while the next step is in the first chapter."""
    introduction: Step | None
    """The first chapter's first step, offered instead of a later one to someone who may never have played."""
    mistakes: int
    mastery: list[Block[tuple[Level, str]]]
    """The chart, with each square's level and play."""
    scores: list[tuple[str, Score]]
    can_count: bool


def path_view(
    table: str, tables: Mapping[str, Rules], progress: Progress, path: Path, scores: Sequence[Score]
) -> PathView:
    """Build the page for the table that the player came from. `scores` are the latest of the strategy drills."""

    def view(step: Step) -> StepView:
        if isinstance(step, Milestone):
            return StepView(step, step.key, step.title, step.heading, step.progress)
        return _stage_view(step, tables[step.table], step.table == table)

    def chapter_view(chapter: Chapter, steps: list[Step]) -> ChapterView:
        footnotes = [step.footnote for step in steps if isinstance(step, Milestone) and step.footnote]
        return ChapterView(text.CHAPTERS[chapter].format(table=names.TABLES[table]), list(map(view, steps)), footnotes)

    rules, beginning = tables[table], path.chapters.get(Chapter.BEGINNING, [])
    whole, is_at_the_beginning = chart(rules), path.next.step in beginning
    has_played = scores or path.skipped or any(step.done for step in beginning)
    rows = [row for row in whole.rows if is_drilled(rules, row)]
    return PathView(
        rules=rules,
        chapters=[chapter_view(*each) for each in path.chapters.items()],
        next=view(path.next.step),
        why=text.why_next(path.next),
        shortcut=view(progress.next.stage) if is_at_the_beginning else None,
        introduction=None if is_at_the_beginning or has_played else next(iter(beginning), None),
        mistakes=progress.mistakes,
        mastery=grid(rows, lambda cell: (progress.levels[cell], whole.cells[cell].play)),
        scores=[(title(Drill.STRATEGY, score.subject), score) for score in scores],
        can_count=bool(tables[CASINO_TABLE].penetration),
    )


def _stage_view(stage: Stage, rules: Rules, is_shown_table: bool) -> StepView:
    taught = [] if stage.focus in ("", "everything", "mistakes") else lesson(rules, stage.focus)
    return StepView(
        step=stage,
        anchor=stage.key if is_shown_table or stage.drill is not Drill.STRATEGY else f"{stage.table}-{stage.key}",
        title=title(stage.drill, stage.focus),
        heading=str(text.HEADINGS[stage.key]),
        progress=text.progress(stage),
        stage=stage,
        rules_to_learn=[(chart_summary.rows_title(rows), chart_summary.row_rule(rule)) for rows, rule in taught],
    )
