"""A sitting's question, and its summary."""

from datetime import datetime
from typing import NamedTuple

from webapp.rules import Card
from webapp.training.counting import SYSTEMS, System
from webapp.training.marking import mark
from webapp.training.questions import HandQuestion, Question, RunQuestion, TrayQuestion
from webapp.training.sittings import Answer, Plan, Score, Sitting, score
from webapp.views.presenters import buttons, coaching
from webapp.views.presenters.racks import Tray, large_tray
from webapp.views.presenters.scene import Scene, scene
from webapp.wording import counting, drills


class SittingView(NamedTuple):
    title: str
    plan: Plan
    system: System
    number: int
    length: int
    answered: int
    verdict: coaching.Verdict | None
    entered: str


class HandQuestionView(NamedTuple):
    table: str
    true_count: int | None
    scene: Scene
    buttons: tuple[buttons.Button, ...]


class RunQuestionView(NamedTuple):
    start: int
    cards: list[tuple[Card, int]]
    """Each with its tag."""
    tags: list[tuple[str, str]]
    is_timed: bool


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
    can_repeat: bool


def sitting_view(sitting: Sitting, question: Question, entered: str) -> SittingView:
    plan, system, verdict = sitting.plan, SYSTEMS[sitting.plan.system], None
    if sitting.answered:
        entered = sitting.answers[-1].given
        marked = mark(question, entered, system)
        verdict = coaching.Verdict(marked.correct, marked.cost, drills.explanation(marked))
    return SittingView(
        title=drills.title(plan.drill, plan.focus),
        plan=plan,
        system=system,
        number=len(sitting.answers) + (not sitting.answered),
        length=sitting.length,
        answered=len(sitting.answers),
        verdict=verdict,
        entered=entered,
    )


def hand_view(question: HandQuestion, is_new: bool) -> HandQuestionView:
    sight = question.sight if is_new else question.sight.at_rest()
    return HandQuestionView(question.topic.table, question.true_count, scene(sight), buttons.answer_buttons(sight))


def run_view(question: RunQuestion, plan: Plan, is_new: bool) -> RunQuestionView:
    system = SYSTEMS[plan.system]
    cards = [(card, system.count([card])) for card in question.cards]
    return RunQuestionView(question.start, cards, counting.tags(system), is_timed=bool(plan.pace) and is_new)


def tray_view(question: TrayQuestion) -> TrayQuestionView:
    tray = large_tray(question.discarded, question.decks)
    return TrayQuestionView(question.running, question.decks, question.discarded / 52, tray)


def summary(sitting: Sitting, now: datetime) -> Summary:
    plan = sitting.plan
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
        can_repeat=plan.focus != "mistakes" or bool(missed),
    )
