"""The path's legs and steps, how far along each the player is, and why the next one is next."""

from typing import NamedTuple

from webapp.features.daily.tries import Standing, Status
from webapp.features.drills import text
from webapp.features.drills.model.runs import GOOD_SECONDS
from webapp.features.drills.model.sittings import Drill
from webapp.features.drills.path.journey import Errand, Leg, Milestone, Next, Step
from webapp.features.drills.path.progress import Why
from webapp.text import names
from webapp.text.numbers import plural, sentences


class Words(NamedTuple):
    title: str
    about: str
    button: str


LEGS = {
    Leg.BEGINNING: "Learn the game",
    Leg.PLAIN_TABLE: "Strategy at {table}, if you play there",
    Leg.STRATEGY: "Basic strategy, at Casino",
    Leg.CASINO: "Ready for a real table",
    Leg.COUNTING: "Counting cards, if you want to",
}
ERRANDS = {
    Errand.LESSONS: Words("Your first hands", "Ten short hands teach you the game, in about five minutes.", "Learn"),
    Errand.STRATEGY_TEST: Words("Strategy test-out", "Play 30 rounds with no coach, and see how you did.", "Test"),
    Errand.REAL_CASINO: Words(
        "In a real casino", "Learn the hand signals and how to read a table’s sign, then take the quiz.", "Read"
    ),
    Errand.RAMP: Words(
        "Your bet ramp", "Find a bet for each count in the simulator, and save it as your ramp.", "Plan"
    ),
    Errand.COUNTING_TEST: Words(
        "Counter’s test-out", "Count, bet and play a whole shoe with no aids, as you would in a casino.", "Test"
    ),
}
_NOT_DONE = {
    Errand.LESSONS: "{done} of {goal} lessons",
    Errand.REAL_CASINO: "Signals, manners and a quiz",
    Errand.RAMP: "None saved for your table",
}
_DONE = {Errand.LESSONS: "{done} of {goal} lessons", Errand.REAL_CASINO: "quiz taken", Errand.RAMP: "saved"}
_COUNTDOWN = "No time yet", f"Counted right. Now aim for {GOOD_SECONDS} seconds", f"within {GOOD_SECONDS} seconds"
_WHY = {
    Why.MISTAKES: ("1 hand that you missed is waiting.", "{count} hands that you missed are waiting."),
    Why.DUE: ("1 hand is due for review.", "{count} hands are due for review."),
    Why.BEGUN: ("", "Carry on where you left off."),
    Why.NEW: ("", "This is your next step."),
    Why.NOTHING_DUE: ("", "You are at the end of the path, and nothing is due. A mixed sitting keeps you sharp."),
}


def leg_title(leg: Leg, table: str) -> str:
    return LEGS[leg].format(table=names.TABLES[table])


def title(step: Step) -> str:
    return ERRANDS[step.errand].title if isinstance(step, Milestone) else text.title(step.drill, step.focus)


def progress(step: Step) -> str:
    """A finished step's follows "Done:"."""
    if isinstance(step, Milestone):
        test = "Under way" if step.is_open else "passed" if step.is_complete else "Not passed yet"
        return (_DONE if step.is_complete else _NOT_DONE).get(step.errand, test).format(done=step.done, goal=step.goal)
    if step.drill is Drill.COUNTDOWN:
        return _COUNTDOWN[step.done]
    if step.drill not in (Drill.STRATEGY, Drill.INDICES):
        return f"{step.done} of {step.goal} right in one sitting"
    return (
        f"{step.done} of {step.goal} mastered" if step.focus == "everything" else f"{step.done} of {step.goal} learnt"
    )


def why_next(coming: Next) -> str:
    if isinstance(coming.step, Milestone) and coming.why is Why.NEW:
        return ERRANDS[coming.step.errand].about
    return plural(coming.waiting, *_WHY[coming.why])


def daily(standing: Standing) -> tuple[str, str]:
    """A line, and its button."""
    streak = plural(standing.streak, "Your streak is 1 day.", "Your streak is {count} days.") if standing.streak else ""
    line, button = {
        Status.NOT_BEGUN: ("Ten hands, from easy to hard, and the same for everyone today.", "Play today’s"),
        Status.UNDER_WAY: (f"You have answered {standing.answered} of its ten hands.", "Finish it"),
        Status.DONE: ("Today’s is done.", "See your result"),
    }[standing.status]
    return sentences(line, streak), button
