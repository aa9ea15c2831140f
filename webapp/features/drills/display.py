"""What every question of a sitting shows, a hand to play, and the summary."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple, assert_never

from webapp.coach import display
from webapp.coach.display import Verdict
from webapp.counting.systems import SYSTEMS
from webapp.features.drills import counting_text, text
from webapp.features.drills.model import marking
from webapp.features.drills.model.questions import HandQuestion, Question
from webapp.features.drills.model.sittings import Answer, Drill, Plan, Sitting, score
from webapp.felt import buttons
from webapp.felt.scene import Scene, scene
from webapp.player.school.scores import Score
from webapp.rules import Move, Rules
from webapp.rules.penetration import off_the_top
from webapp.text import names
from webapp.text.i18n import _


class SittingView(NamedTuple):
    id: str
    title: str
    plan: Plan
    system: str
    """The counting system's name."""
    number: int
    length: int
    answered: int
    verdict: Verdict | None
    entered: str


class HandQuestionView(NamedTuple):
    prompt: str
    caution: str
    other_rules: Rules | None
    """The question's rules, if they are not its table's."""
    true_count: int | None
    scene: Scene
    buttons: tuple[buttons.Button, ...]


class Missed(NamedTuple):
    subject: str
    given: str
    right: str
    cost: float


class CountdownSummary(NamedTuple):
    time: str
    best: str
    result: str


class Summary(NamedTuple):
    title: str
    plan: Plan
    score: Score
    missed: list[Missed]
    asks_hands: bool
    system: str
    countdown: CountdownSummary | None
    why_no_more: str
    """Why another sitting would have nothing to ask, if that is so."""


def sitting_id(sitting: Sitting) -> str:
    """Identify a sitting in its forms, so that a post from an earlier one can be told that it has ended."""
    return sitting.started.isoformat()


def sitting_view(sitting: Sitting, question: Question, entered: str) -> SittingView:
    plan, system, verdict = sitting.plan, SYSTEMS[sitting.plan.system], None
    if sitting.answered:
        entered = sitting.answers[-1].given
        verdict = _verdict(marking.mark(question, entered, system), sitting.answers[-1].seconds)
    return SittingView(
        id=sitting_id(sitting),
        title=text.title(plan.drill, plan.focus),
        plan=plan,
        system=str(names.SYSTEMS[plan.system]),
        number=len(sitting.answers) + (not sitting.answered),
        length=sitting.length,
        answered=len(sitting.answers),
        verdict=verdict,
        entered=entered,
    )


def _verdict(mark: marking.Mark, seconds: float) -> Verdict:
    match mark:
        case marking.HandMark():
            return display.verdict(mark.decision, mark.rules, posed=True)
        case marking.ShoeMark():
            return Verdict(mark.correct, mark.cost, text.explain_shoe(mark), chosen=mark.move, right=Move(mark.right))
        case marking.IndexMark():
            why, figures = text.explain_index(mark), display.figures(mark.values)
            return Verdict(mark.correct, mark.cost, why, chosen=mark.move, right=Move(mark.right), figures=figures)
        case marking.RunMark():
            return Verdict(mark.correct, mark.cost, counting_text.explain_run(mark))
        case marking.CountdownMark():
            return Verdict(mark.correct, mark.cost, counting_text.explain_countdown(mark, seconds))
        case marking.BetMark():
            return Verdict(mark.correct, mark.cost, counting_text.explain_bet(mark))
        case marking.TrayMark():
            return Verdict(mark.correct, mark.cost, counting_text.explain_tray(mark))
        case _:
            assert_never(mark)


def hand_view(
    question: HandQuestion, tables: Mapping[str, Rules], verdict: Verdict | None, is_new: bool
) -> HandQuestionView:
    sight = question.sight if is_new else question.sight.at_rest()
    has_other_rules = off_the_top(question.rules) != off_the_top(tables[question.topic.table])
    if question.missed:
        caution = _("You missed this hand under other rules than your table’s.")
    else:
        caution = _("You have changed the rules. This hand is still marked by the old ones.")
    return HandQuestionView(
        prompt=text.prompt(question, has_other_rules),
        caution=caution if has_other_rules else "",
        other_rules=question.rules if has_other_rules else None,
        true_count=question.true_count,
        scene=scene(sight),
        buttons=buttons.answer_buttons(sight, verdict),
    )


def summary(sitting: Sitting, why_no_more: str, best_times: Mapping[str, Score], now: datetime) -> Summary:
    plan, first = sitting.plan, sitting.answers[0]
    return Summary(
        title=text.title(plan.drill, plan.focus),
        plan=plan,
        score=score(sitting, now),
        missed=[_missed(answer) for answer in sitting.answers if not answer.correct],
        asks_hands=first.subject.cell is not None,
        system=str(names.SYSTEMS[plan.system]),
        countdown=_countdown(first, best_times.get(plan.system)) if plan.drill is Drill.COUNTDOWN else None,
        why_no_more=why_no_more,
    )


def _missed(answer: Answer) -> Missed:
    given, right = (text.shown_answer(each, answer.subject.kind) for each in (answer.given, answer.right))
    return Missed(text.subject(answer.subject), given, right, answer.cost)


def _countdown(answer: Answer, best: Score | None) -> CountdownSummary:
    is_best = best is not None and best.seconds == answer.seconds
    return CountdownSummary(
        time=counting_text.duration(answer.seconds),
        best=counting_text.duration(best.seconds) if best else _("none yet"),
        result=counting_text.countdown_result(answer.correct, answer.seconds, is_best),
    )
