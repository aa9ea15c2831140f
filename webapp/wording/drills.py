"""The trainer's stages, what to do next, and why an answer was right or wrong."""

from typing import assert_never

from webapp.odds.position import best_move
from webapp.training.marking import HandMark, IndexMark, Mark, RunMark, TrayMark
from webapp.training.path import NextStep, Stage, Why
from webapp.training.questions import CARDS_IN_A_RUN, Subject
from webapp.training.sittings import Answer, Drill
from webapp.wording import coach, names
from webapp.wording.numbers import plural, sentences, signed

FOCUSES = {
    "hard": "Hard totals",
    "soft": "Soft totals",
    "pairs": "Pairs",
    "surrender": "Surrender",
    "everything": "Everything",
    "mistakes": "My mistakes",
}
_DRILLS = {Drill.RUNNING: "Running count", Drill.TRUE: "True count", Drill.INDICES: "Index plays"}
_WHY = {
    Why.MISTAKES: ("1 hand that you missed is waiting.", "{count} hands that you missed are waiting."),
    Why.DUE: ("1 hand is due for review.", "{count} hands are due for review."),
    Why.BEGUN: ("", "Carry on where you left off."),
    Why.NEW: ("", "This is your next step."),
    Why.NOTHING_DUE: ("", "Nothing is due. A mixed sitting keeps you sharp."),
}


def title(drill: Drill, focus: str) -> str:
    return _DRILLS.get(drill) or FOCUSES[focus]


def progress(stage: Stage) -> str:
    if stage.drill in (Drill.RUNNING, Drill.TRUE):
        return f"{stage.done} of {stage.goal} right in one sitting"
    if stage.focus == "everything":
        return f"{stage.done} of {stage.goal} mastered"
    return f"{stage.done} of {stage.goal} learnt"


def why_next(step: NextStep) -> str:
    return plural(step.waiting, *_WHY[step.why])


def pace(milliseconds: int) -> str:
    return f"{milliseconds / 1000:g} seconds" if milliseconds else "All at once, untimed"


def subject(asked: Subject) -> str:
    """The question in a few words, for a sitting's summary."""
    if asked.cell is not None:
        cell = names.cell_name(asked.cell)
        return cell if asked.count is None else f"{cell} at {signed(asked.count)}"
    if asked.count is not None and asked.decks_left is not None:
        return f"{signed(asked.count)} with {names.decks(asked.decks_left)} left"
    return f"a run of {CARDS_IN_A_RUN} cards"


def right_answer(answer: Answer) -> str:
    return answer.right if answer.subject.cell else _count(answer.right)


def explanation(mark: Mark) -> str:
    match mark:
        case HandMark(decision=decision):
            return coach.comment_in_a_drill(decision, mark.betting)
        case IndexMark():
            return _explain_index(mark)
        case RunMark():
            return (
                f"From {signed(mark.start)}, the low cards add {mark.added} and the high cards take away {mark.taken}. "
                f"The count is {_count(mark.right)}."
            )
        case TrayMark(tray=tray):
            return (
                f"The tray holds {names.decks(tray.discarded / 52)}, which leaves {tray.decks_left:g}. "
                f"{signed(tray.running)} ÷ {tray.decks_left:g} is {_count(mark.right)}."
            )
        case _:
            assert_never(mark)


def _explain_index(mark: IndexMark) -> str:
    right = best_move(mark.values)
    other = mark.move if mark.move is not right else mark.below if right is mark.above else mark.above
    return sentences(
        f"{names.MOVES[mark.above]} at {signed(mark.index)} or higher; below that, {mark.below}.",
        f"The count is {signed(mark.true_count)}.",
        coach.price(mark.values, other, right, betting=True),
    )


def _count(number: str) -> str:
    return signed(float(number), len(number.partition(".")[2]))
