"""The trainer's path, and the page about counting."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from webapp.odds.cells import UP_CARDS
from webapp.odds.chart import Chart
from webapp.odds.removal import betting_correlation
from webapp.player.state import CASINO_TABLE, Player
from webapp.rules import Rules
from webapp.rules.penetration import with_a_cut_card
from webapp.training import path
from webapp.training.counting import BALANCED, SYSTEMS, System
from webapp.training.lessons import lesson
from webapp.training.schedule import Level
from webapp.training.sittings import GROUPS, PACES, Drill, Score
from webapp.training.syllabus import is_drilled
from webapp.views.forms.rules import as_query
from webapp.views.presenters.grid import Block, grid
from webapp.views.presenters.links import link
from webapp.views.presenters.plots import tone_of
from webapp.wording import drills, lessons

_SCORES_SHOWN = 5


class StageView(NamedTuple):
    stage: path.Stage
    anchor: str
    title: str
    progress: str
    is_counting: bool
    rules_to_learn: list[tuple[str, str]]


class PathView(NamedTuple):
    rules: Rules
    stages: list[StageView]
    next: StageView
    why: str
    mistakes: int
    mastery: list[Block[tuple[Level, str]]]
    """Each square's level and play."""
    scores: list[tuple[str, Score]]
    useless_count: str


class SystemRow(NamedTuple):
    system: System
    tags: list[tuple[int, str]]
    """From 2 to ace, each with its tone."""
    correlation: float
    starting_count: int


class CountingView(NamedTuple):
    rows: list[SystemRow]
    mine: System
    chosen: System
    """The one that the forms offer: the link's, or else the player's."""
    systems: dict[str, str]
    balanced: dict[str, str]
    paces: dict[int, str]
    pace: int
    groups: dict[int, int]
    group: int
    index_list: str
    scores: dict[str, list[tuple[str, Score]]]
    at_the_table: Sequence[Score]
    useless_count: str


def path_view(rules: Rules, chart: Chart, progress: path.Progress, scores: Sequence[Score]) -> PathView:
    stages, step, mistakes, levels = progress
    rows = [row for row in chart.rows if is_drilled(rules, row)]
    return PathView(
        rules=rules,
        stages=[_stage(stage, rules) for stage in stages],
        next=_stage(step.stage, rules),
        why=drills.why_next(step),
        mistakes=mistakes,
        mastery=grid(rows, lambda cell: (levels[cell], chart.cells[cell].play)),
        scores=[(drills.FOCUSES[score.subject], score) for score in scores[:_SCORES_SHOWN]],
        useless_count=_useless_count(rules),
    )


def _useless_count(rules: Rules) -> str:
    return drills.USELESS_COUNT if rules.betting and not rules.penetration else ""


def _stage(stage: path.Stage, rules: Rules) -> StageView:
    has_lesson = stage.focus not in ("", "everything", "mistakes")
    taught = lesson(rules, stage.focus) if has_lesson else []
    return StageView(
        stage=stage,
        anchor=stage.focus or stage.drill.value,
        title=drills.title(stage.drill, stage.focus),
        progress=drills.progress(stage),
        is_counting=stage.drill is not Drill.STRATEGY,
        rules_to_learn=[(lessons.rows_title(rows), lessons.row_rule(rule)) for rows, rule in taught],
    )


def counting_view(player: Player, chosen: System, scores: Mapping[str, list[Score]]) -> CountingView:
    rules, listed = player.rules_in_force[CASINO_TABLE], chosen.key if chosen.is_balanced else "hi-lo"
    return CountingView(
        rows=[_system_row(rules, system) for system in SYSTEMS.values()],
        mine=SYSTEMS[player.system],
        chosen=chosen,
        systems={key: system.name for key, system in SYSTEMS.items()},
        balanced={key: system.name for key, system in BALANCED.items()},
        paces={pace: drills.pace(pace) for pace in PACES},
        pace=player.pace,
        group=player.group,
        groups={group: group for group in GROUPS},
        index_list=link(
            "strategy.show", **as_query(CASINO_TABLE, with_a_cut_card(rules)), system=listed, _anchor="indices"
        ),
        scores={
            drill: [(SYSTEMS[score.subject].name, score) for score in recent[:_SCORES_SHOWN]]
            for drill, recent in scores.items()
        },
        at_the_table=scores["table"],
        useless_count=_useless_count(rules),
    )


def _system_row(rules: Rules, system: System) -> SystemRow:
    tags = [(system.tags[value - 1], tone_of(system.tags[value - 1])) for value in UP_CARDS]
    return SystemRow(system, tags, betting_correlation(rules, system.tags), system.starting_count(rules.decks))
