"""A sitting: its questions, each answer's verdict, and the summary."""

from random import Random

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from webapp.player import practice
from webapp.player.records import Change
from webapp.player.state import LastMove, Player
from webapp.rules import Move
from webapp.store import progress
from webapp.training.counting import SYSTEMS
from webapp.training.marking import mark
from webapp.training.questions import HandQuestion, Question, RunQuestion
from webapp.training.sittings import Drill, Sitting, score
from webapp.training.syllabus import FOCUSES
from webapp.views import coaching, train, typed, visit
from webapp.views.scene import scene
from webapp.views.templating import link, render

blueprint = Blueprint("drills", __name__)

_TITLES = {Drill.RUNNING: "Running count", Drill.TRUE: "True count", Drill.INDICES: "Index plays"}


@blueprint.get("/train/drill")
def show() -> ResponseReturnValue:
    player = visit.session().player()
    return _page() if player and player.sitting else redirect(link("train.show"))


@blueprint.post("/train/drill")
def post() -> ResponseReturnValue:
    def act(player: Player) -> Change:
        wish = typed.choice(request.form.get("do", "answer"), "The request", ("answer", "next", "finish"))
        if wish == "finish":
            return practice.finish(player, visit.now())
        reviews = progress.reviews(visit.database(), visit.owner())
        if wish == "answer":
            return practice.answer(player, _read_answer(practice.open_question(player)[1]), reviews, visit.now())
        if player.sitting:
            train.prepare(player, player.sitting.plan)
        return practice.advance(player, reviews, visit.now(), Random())

    return visit.submit("train", act, link("drills.show"), _page)


def _read_answer(question: Question) -> str:
    if isinstance(question, HandQuestion):
        return str(typed.choice(request.form.get("move"), "The move", question.moves))
    text = request.form.get("count", "")
    if isinstance(question, RunQuestion):
        return str(typed.whole_number(text, "The running count", -999, 999))
    if abs(count := typed.number(text, "The true count")) > 999:
        raise typed.BadInput("The true count must be between −999 and 999.")
    return f"{float(count):g}"


def _page(alert: str = "") -> str:
    player = visit.player()
    sitting = player.sitting
    if sitting is None:
        return train.show(alert)
    plan, question = sitting.plan, sitting.question
    context: dict[str, object] = {
        "table": plan.table,
        "token": player.tokens["train"].value,
        "title": _TITLES.get(plan.drill) or FOCUSES[plan.focus],
        "system": SYSTEMS[plan.system],
        "sitting": sitting,
    }
    if question is None:
        return render("summary.html", alert, score=score(sitting, visit.now()), **context)
    context |= {"verdict": _verdict(sitting, question), "typed": request.form.get("count", "")[: typed.MAX_FIELD]}
    if not isinstance(question, HandQuestion):
        return render("drill_run.html" if isinstance(question, RunQuestion) else "drill_tray.html", alert, **context)
    sight = question.sight
    just_dealt = not (alert or sitting.answered) and len(question.hand.cards) == 2
    return render(
        "drill_hand.html",
        alert,
        scene=scene(sight, LastMove(Move.DEAL, 2) if just_dealt else None),
        buttons=coaching.hand_buttons(sight),
        insurance=coaching.insurance_buttons(sight),
        **context,
    )


def _verdict(sitting: Sitting, question: Question) -> coaching.Verdict | None:
    if not sitting.answered:
        return None
    marked = mark(question, sitting.answers[-1].given, SYSTEMS[sitting.plan.system])
    return coaching.Verdict("correct" if marked.correct else "mistake", marked.cost, marked.explanation)
