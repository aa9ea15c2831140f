"""What every question of a sitting shows, a hand to play, and the summary."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple, assert_never

from webapp.coach import display
from webapp.counting.systems import SYSTEMS, System
from webapp.features.drills import counting_text
from webapp.features.drills import text as drills
from webapp.features.drills.model.marking import (
    BetMark,
    CountdownMark,
    HandMark,
    IndexMark,
    Mark,
    RunMark,
    ShoeMark,
    TrayMark,
    mark,
)
from webapp.features.drills.model.questions import HandQuestion, Question
from webapp.features.drills.model.sittings import Answer, Drill, Plan, Sitting, score
from webapp.felt import buttons
from webapp.felt.scene import Scene, scene
from webapp.player.school.scores import Score
from webapp.rules import Move, Rules
from webapp.rules.penetration import off_the_top


class SittingView(NamedTuple):
    name: str
    title: str
    plan: Plan
    system: System
    number: int
    length: int
    answered: int
    verdict: display.Verdict | None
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
    answer: Answer


class CountdownSummary(NamedTuple):
    time: str
    best: str
    """Empty if the system has none yet."""
    result: str


class Summary(NamedTuple):
    title: str
    plan: Plan
    score: Score
    missed: list[Missed]
    asks_hands: bool
    system: System
    countdown: CountdownSummary | None
    why_no_more: str
    """Empty if another sitting would have something to ask."""


class ChoiceView(NamedTuple):
    """A sitting under way, and the one that would take its place."""

    title: str
    answered: int
    length: int
    new_title: str
    new_plan: Plan


def choice_view(sitting: Sitting, new: Plan) -> ChoiceView:
    title = drills.title(sitting.plan.drill, sitting.plan.focus)
    return ChoiceView(title, len(sitting.answers), sitting.length, drills.title(new.drill, new.focus), new)


def sitting_name(sitting: Sitting) -> str:
    """For its forms, so that a post from an earlier sitting can be told that it has ended."""
    return sitting.started.isoformat()


def sitting_view(sitting: Sitting, question: Question, entered: str) -> SittingView:
    plan, system, verdict = sitting.plan, SYSTEMS[sitting.plan.system], None
    if sitting.answered:
        entered = sitting.answers[-1].given
        verdict = _verdict(mark(question, entered, system), sitting.answers[-1].seconds)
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


def _verdict(marked: Mark, seconds: float) -> display.Verdict:
    match marked:
        case HandMark():
            return display.verdict(marked.decision, marked.rules, posed=True)
        case ShoeMark():
            text = drills.explain_shoe(marked)
            return display.Verdict(marked.correct, marked.cost, text, chosen=marked.move, right=Move(marked.right))
        case IndexMark():
            return display.Verdict(
                marked.correct,
                marked.cost,
                drills.explain_index(marked),
                chosen=marked.move,
                right=Move(marked.right),
                figures=display.figures(marked.values),
            )
        case RunMark():
            return display.Verdict(marked.correct, marked.cost, counting_text.explain_run(marked))
        case CountdownMark():
            return display.Verdict(marked.correct, marked.cost, counting_text.explain_countdown(marked, seconds))
        case BetMark():
            return display.Verdict(marked.correct, marked.cost, counting_text.explain_bet(marked))
        case TrayMark():
            return display.Verdict(marked.correct, marked.cost, counting_text.explain_tray(marked))
        case _:
            assert_never(marked)


def hand_view(
    question: HandQuestion, tables: Mapping[str, Rules], verdict: display.Verdict | None, is_new: bool
) -> HandQuestionView:
    sight = question.sight if is_new else question.sight.at_rest()
    has_other_rules = off_the_top(question.rules) != off_the_top(tables[question.topic.table])
    caution = drills.MISSED_UNDER_OTHER_RULES if question.missed else drills.RULES_CHANGED
    return HandQuestionView(
        prompt=drills.prompt(question, has_other_rules),
        caution=caution if has_other_rules else "",
        other_rules=question.rules if has_other_rules else None,
        true_count=question.true_count,
        scene=scene(sight),
        buttons=buttons.answer_buttons(sight, verdict),
    )


def summary(sitting: Sitting, why_no_more: str, best_times: Mapping[str, Score], now: datetime) -> Summary:
    plan = sitting.plan
    missed = [
        Missed(drills.subject(answer.subject), drills.given_answer(answer), drills.right_answer(answer), answer)
        for answer in sitting.answers
        if not answer.correct
    ]
    return Summary(
        title=drills.title(plan.drill, plan.focus),
        plan=plan,
        score=score(sitting, now),
        missed=missed,
        asks_hands=sitting.answers[0].subject.cell is not None,
        system=SYSTEMS[plan.system],
        countdown=_countdown(sitting.answers[0], best_times.get(plan.system))
        if plan.drill is Drill.COUNTDOWN
        else None,
        why_no_more=why_no_more,
    )


def _countdown(answer: Answer, best: Score | None) -> CountdownSummary:
    is_best = best is not None and best.seconds == answer.seconds
    return CountdownSummary(
        time=counting_text.duration(answer.seconds),
        best=counting_text.duration(best.seconds) if best else "",
        result=counting_text.countdown_result(answer.correct, answer.seconds, is_best),
    )
