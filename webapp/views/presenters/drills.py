"""A sitting's question, and its summary."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple, assert_never

from webapp.odds.caching import off_the_top
from webapp.rules import Card, Move, Rules
from webapp.training.counting import SYSTEMS, System
from webapp.training.marking import HandMark, IndexMark, Mark, RunMark, ShoeMark, TrayMark, mark
from webapp.training.questions import HandQuestion, Question, RunQuestion, TrayQuestion
from webapp.training.sittings import Answer, Plan, Score, Sitting, score
from webapp.views.presenters import buttons, coaching
from webapp.views.presenters.racks import Tray, large_tray
from webapp.views.presenters.scene import Scene, scene
from webapp.wording import counting, drills


class SittingView(NamedTuple):
    name: str
    title: str
    plan: Plan
    system: System
    number: int
    length: int
    answered: int
    verdict: coaching.Verdict | None
    entered: str


class HandQuestionView(NamedTuple):
    prompt: str
    caution: str
    true_count: int | None
    scene: Scene
    buttons: tuple[buttons.Button, ...]


class RunQuestionView(NamedTuple):
    start: int
    cards: list[tuple[Card, int]]
    """Each with its tag."""
    tags: list[tuple[str, str]]
    is_timed: bool
    has_passed: bool
    """Whether a timed run's cards have gone by, and stay hidden until it is answered."""


class TrayQuestionView(NamedTuple):
    running: int
    decks: int
    discarded: float
    """In decks."""
    tray: Tray


class Missed(NamedTuple):
    subject: str
    right: str
    answer: Answer


class Summary(NamedTuple):
    title: str
    plan: Plan
    score: Score
    missed: list[Missed]
    asks_hands: bool
    why_no_more: str
    """Empty if another sitting would have something to ask."""


def sitting_name(sitting: Sitting) -> str:
    """For its forms, so that a post from an earlier sitting can be told that it has ended."""
    return sitting.started.isoformat()


def sitting_view(sitting: Sitting, question: Question, entered: str) -> SittingView:
    plan, system, verdict = sitting.plan, SYSTEMS[sitting.plan.system], None
    if sitting.answered:
        entered = sitting.answers[-1].given
        verdict = _verdict(mark(question, entered, system))
    return SittingView(
        name=sitting_name(sitting),
        title=drills.title(plan.drill, plan.focus),
        plan=plan,
        system=system,
        number=len(sitting.answers) + (not sitting.answered),
        length=sitting.length,
        answered=len(sitting.answers),
        verdict=verdict,
        entered=entered,
    )


def _verdict(marked: Mark) -> coaching.Verdict:
    match marked:
        case HandMark():
            return coaching.verdict(marked.decision, marked.rules, posed=True)
        case ShoeMark():
            return coaching.Verdict(True, 0.0, drills.explain_shoe(marked), chosen=marked.move, right=marked.move)
        case IndexMark():
            return coaching.Verdict(
                marked.correct,
                marked.cost,
                drills.explain_index(marked),
                chosen=marked.move,
                right=Move(marked.right),
                figures=coaching.figures(marked.values),
            )
        case RunMark():
            return coaching.Verdict(marked.correct, marked.cost, drills.explain_run(marked))
        case TrayMark():
            return coaching.Verdict(marked.correct, marked.cost, drills.explain_tray(marked))
        case _:
            assert_never(marked)


def hand_view(
    question: HandQuestion, tables: Mapping[str, Rules], verdict: coaching.Verdict | None, is_new: bool
) -> HandQuestionView:
    sight = question.sight if is_new else question.sight.at_rest()
    is_outdated = off_the_top(question.rules) != off_the_top(tables[question.topic.table])
    return HandQuestionView(
        prompt=drills.prompt(question),
        caution=drills.RULES_CHANGED if is_outdated else "",
        true_count=question.true_count,
        scene=scene(sight),
        buttons=buttons.answer_buttons(sight, verdict),
    )


def run_view(question: RunQuestion, sitting: Sitting, is_new: bool) -> RunQuestionView:
    system, is_timed = SYSTEMS[sitting.plan.system], bool(sitting.plan.pace) and not sitting.answered
    cards = [(card, system.count([card])) for card in question.cards]
    return RunQuestionView(question.start, cards, counting.tags(system), is_timed, is_timed and not is_new)


def tray_view(question: TrayQuestion) -> TrayQuestionView:
    tray = large_tray(question.discarded, question.decks)
    return TrayQuestionView(question.running, question.decks, question.discarded / 52, tray)


def summary(sitting: Sitting, can_repeat: bool, now: datetime) -> Summary:
    plan = sitting.plan
    why_no_more = drills.NO_MORE_MISTAKES if plan.focus == "mistakes" else drills.NOTHING_LEFT
    missed = [
        Missed(drills.subject(answer.subject), drills.right_answer(answer), answer)
        for answer in sitting.answers
        if not answer.correct
    ]
    return Summary(
        title=drills.title(plan.drill, plan.focus),
        plan=plan,
        score=score(sitting, now),
        missed=missed,
        asks_hands=sitting.answers[0].subject.cell is not None,
        why_no_more="" if can_repeat else why_no_more,
    )
