"""The order of the path's steps, and the choice of the next one."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.features.drills.model.sittings import Drill
from webapp.features.drills.path.progress import Next, Progress, Step, Why
from webapp.web.path import Chapter, Milestone


class Path(NamedTuple):
    chapters: dict[Chapter, list[Step]]
    next: Next
    skipped: set[Chapter]
    """The chapters that a passed test covers."""


def lay_out(shown: Progress, casino: Progress, milestones: Sequence[Milestone], has_drilled: bool) -> Path:
    """Put the milestones among the drills. `shown` is for the table that the player came from, and may be `casino`."""
    chapters: dict[Chapter, list[Step]] = {chapter: [] for chapter in Chapter}
    if shown is not casino:
        chapters[Chapter.PLAIN_TABLE] += shown.stages
    for stage in casino.stages:
        chapters[Chapter.STRATEGY if stage.drill is Drill.STRATEGY else Chapter.COUNTING].append(stage)
    # A continuous shuffler leaves nothing to count, so that chapter goes with its milestones.
    if not chapters[Chapter.COUNTING]:
        del chapters[Chapter.COUNTING]

    placed = [each for each in milestones if each.chapter in chapters]
    for milestone in placed:
        steps = chapters[milestone.chapter]
        place = next((place for place, step in enumerate(steps) if step.key == milestone.before), len(steps))
        steps.insert(place, milestone)

    skipped = {chapter for each in placed if each.is_complete for chapter in each.skips}
    passed_over = set(skipped)
    if has_drilled or any(each.knows_the_game for each in milestones):
        passed_over.add(Chapter.BEGINNING)
    # Whoever has begun on real blackjack is not sent back to a plain table.
    if _is_begun([*chapters[Chapter.BEGINNING], *casino.stages]) and not _is_begun(chapters[Chapter.PLAIN_TABLE]):
        passed_over.add(Chapter.PLAIN_TABLE)
    ahead = [step for chapter, steps in chapters.items() if chapter not in passed_over for step in steps]
    shown_chapters = {chapter: steps for chapter, steps in chapters.items() if steps}
    return Path(shown_chapters, _next(placed, shown, casino, ahead), skipped)


def _is_begun(steps: Sequence[Step]) -> bool:
    return any(step.done for step in steps)


def _next(milestones: Sequence[Milestone], shown: Progress, casino: Progress, ahead: Sequence[Step]) -> Next:
    """Choose an open test, or else hands that are missed or due, or else the first unfinished step of those `ahead`."""
    for milestone in milestones:
        if milestone.is_under_way:
            return Next(milestone, Why.BEGUN)
    for coming in shown.next, casino.next:
        if coming.waiting:
            return coming
    for step in ahead:
        if not (step.is_complete if isinstance(step, Milestone) else step.is_enough):
            return Next(step, Why.BEGUN if step.done else Why.NEW)
    return Next(next(stage for stage in casino.stages if stage.focus == "everything"), Why.NOTHING_DUE)
