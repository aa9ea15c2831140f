"""The path's chapters, how far along each drill the player is, and why the next step is next."""

from webapp.features.drills.model.runs import GOOD_SECONDS
from webapp.features.drills.model.sittings import Drill
from webapp.features.drills.path.progress import Stage, Why
from webapp.features.drills.path.steps import Next
from webapp.text.i18n import _, lazy, ngettext, pgettext
from webapp.web.path import Chapter, Milestone

CHAPTERS = {
    Chapter.BEGINNING: lazy("Learn the game"),
    Chapter.PLAIN_TABLE: lazy("Strategy at {table}, if you play there"),
    Chapter.STRATEGY: lazy("Basic strategy, at Casino"),
    Chapter.CASINO: lazy("Ready for a real table"),
    Chapter.COUNTING: lazy("Counting cards, if you want to"),
}
HEADINGS = {
    "hard": lazy("Next: hard totals"),
    "soft": lazy("Next: soft totals"),
    "pairs": lazy("Next: pairs"),
    "surrender": lazy("Next: surrender"),
    "everything": lazy("Next: everything"),
    "mistakes": lazy("Next: my mistakes"),
    "running": lazy("Next: running count"),
    "countdown": lazy("Next: deck countdown"),
    "rounds": lazy("Next: a full table"),
    "true": lazy("Next: true count"),
    "bets": lazy("Next: bets"),
    "indices": lazy("Next: index plays"),
}
"""What announces each stage as the next step, by its key."""


def progress(stage: Stage) -> str:
    """Say how far the player is in a stage. Once it is complete, this follows "Done:"."""
    if stage.drill is Drill.COUNTDOWN:
        if stage.is_complete:
            return pgettext("after “Done:”", "within {seconds} seconds", seconds=GOOD_SECONDS)
        return (
            _("Counted right. Now aim for {seconds} seconds", seconds=GOOD_SECONDS) if stage.done else _("No time yet")
        )
    if stage.drill not in (Drill.STRATEGY, Drill.INDICES):
        return _("{done} of {goal} right in one sitting", done=stage.done, goal=stage.goal)
    if stage.focus == "everything":
        return _("{done} of {goal} mastered", done=stage.done, goal=stage.goal)
    return _("{done} of {goal} learnt", done=stage.done, goal=stage.goal)


def why_next(coming: Next) -> str:
    match coming.why:
        case Why.MISTAKES:
            return ngettext(
                "{count} hand that you missed is waiting.", "{count} hands that you missed are waiting.", coming.waiting
            )
        case Why.DUE:
            return ngettext("{count} hand is due for review.", "{count} hands are due for review.", coming.waiting)
        case Why.BEGUN:
            return _("Carry on where you left off.")
        case Why.NEW:
            return coming.step.about if isinstance(coming.step, Milestone) else _("This is your next step.")
        case Why.NOTHING_DUE:
            return _("You are at the end of the path, and nothing is due. A mixed sitting keeps you sharp.")
