"""What a sitting's templates are given: a question with its verdict, or the summary."""

from datetime import datetime

from webapp.coach import display
from webapp.coach.display import Verdict
from webapp.counting.systems import system_named
from webapp.features.drills import counting_display, counting_text, text
from webapp.features.drills.model import marking
from webapp.features.drills.model.full_table import RoundsQuestion
from webapp.features.drills.model.questions import HandQuestion, Question
from webapp.features.drills.model.runs import CountdownQuestion, RunQuestion
from webapp.features.drills.model.sittings import Answer, Drill, Sitting, score
from webapp.features.drills.model.trays import BetQuestion, TrayQuestion
from webapp.felt import buttons
from webapp.felt.scene import scene
from webapp.felt.text import counting
from webapp.player.school.scores import Score
from webapp.player.state import Player
from webapp.rules import Move
from webapp.rules.penetration import off_the_top
from webapp.text import names
from webapp.text.i18n import _


def sitting_id(sitting: Sitting) -> str:
    """Identify a sitting in its forms, so that a post from an earlier one can be told that it has ended."""
    return sitting.started.isoformat()


def question_context(
    question: Question, sitting: Sitting, player: Player, entered: str, was_refused: bool, now: datetime
) -> dict[str, object]:
    """Describe a question. If it `has_passed`, its cards have gone by, and stay hidden until it is answered."""
    plan, system, verdict = sitting.plan, system_named(sitting.plan.system), None
    if sitting.answered:
        entered = sitting.answers[-1].given
        verdict = _verdict(marking.mark(question, entered, system), sitting.answers[-1].seconds)
    context: dict[str, object] = {
        "question": question,
        "sitting": sitting,
        "sitting_id": sitting_id(sitting),
        "number": len(sitting.answers) + (not sitting.answered),
        "drill": text.title(plan.drill, plan.focus),
        "counting_system": system,
        "system": names.system_name(plan.system),
        "verdict": verdict,
        "entered": entered,
    }
    if isinstance(question, RunQuestion | CountdownQuestion | RoundsQuestion):
        context["tags"] = counting.tags(system, question.rules)
    match question:
        case HandQuestion():
            return context | _hand_context(question, player, verdict, is_new=not (was_refused or sitting.answered))
        case RunQuestion():
            is_over = counting_display.is_over(sitting, len(question.cards) / plan.group, now)
            return context | {"has_passed": was_refused or is_over}
        case CountdownQuestion():
            return context | {"has_passed": was_refused, "good_time": counting_text.good_time()}
        case RoundsQuestion():
            return context | counting_display.rounds_context(question, sitting, now)
        case TrayQuestion():
            return context | counting_display.tray_context(question, sitting.answered)
        case BetQuestion():
            return context | counting_display.bet_context(question, player, sitting.answered)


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


def _hand_context(question: HandQuestion, player: Player, verdict: Verdict | None, is_new: bool) -> dict[str, object]:
    sight = question.sight if is_new else question.sight.at_rest()
    in_force = player.rules_in_force[question.topic.table]
    has_other_rules = off_the_top(question.rules) != off_the_top(in_force)
    return {
        "prompt": text.prompt(question, has_other_rules),
        "has_other_rules": has_other_rules,
        "other_game": names.GAMES[question.rules.game] if question.rules.game != in_force.game else "",
        "scene": scene(sight),
        "buttons": buttons.answer_buttons(sight, verdict),
    }


def summary_context(sitting: Sitting, best: Score | None, now: datetime) -> dict[str, object]:
    """Sum up a sitting that has ended. `best` is the player's quickest countdown with its system."""
    plan, first = sitting.plan, sitting.answers[0]
    return {
        "drill": text.title(plan.drill, plan.focus),
        "plan": plan,
        "score": score(sitting, now),
        "missed": [_missed(answer) for answer in sitting.answers if not answer.correct],
        "asks_hands": first.subject.cell is not None,
        "system": names.system_name(plan.system),
        "countdown": _countdown(first, best) if plan.drill is Drill.COUNTDOWN else None,
    }


def _missed(answer: Answer) -> tuple[str, str, str, float]:
    given, right = (text.shown_answer(each, answer.subject.kind) for each in (answer.given, answer.right))
    return text.subject(answer.subject), given, right, answer.cost


def _countdown(answer: Answer, best: Score | None) -> dict[str, str]:
    is_best = best is not None and best.seconds == answer.seconds
    return {
        "time": counting_text.duration(answer.seconds),
        "best": counting_text.duration(best.seconds) if best else _("none yet"),
        "result": counting_text.countdown_result(answer.correct, answer.seconds, is_best),
    }
