"""The trainer: its path, and a sitting from its start to its summary."""

from random import Random

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from webapp.odds.chart import chart
from webapp.odds.indices import index_plays
from webapp.odds.removal import effects_of_removal
from webapp.player import practice
from webapp.player.records import Change
from webapp.player.state import CASINO_TABLE, TABLES, Player
from webapp.store import progress
from webapp.training.counting import SYSTEMS
from webapp.training.questions import HandQuestion, RunQuestion
from webapp.training.schedule import Reviews
from webapp.training.sittings import Drill, Plan, Score
from webapp.views.forms import fields
from webapp.views.forms.drills import read_answer, read_plan
from webapp.views.presenters import drills
from webapp.views.presenters.links import link, table_tabs
from webapp.views.presenters.path import counting_view, path_view
from webapp.views.web import computing, current, posting
from webapp.views.web.rendering import render

blueprint = Blueprint("train", __name__)

_RECENT = 50


@blueprint.get("/train")
def show(alert: str = "") -> str:
    player = current.player()
    table = fields.choice(request.args.get("table") or CASINO_TABLE, "The table", TABLES)
    rules, scores = player.tables[table].game.rules, _scores(Drill.STRATEGY, Drill.RUNNING, Drill.TRUE)
    whole = computing.result_of(chart, rules)
    return render(
        "train/path.html",
        alert,
        table,
        token=player.tokens["train"].value,
        tabs=table_tabs("train.show", table),
        view=path_view(table, rules, whole, SYSTEMS[player.system], _reviews(), scores, current.now()),
        unfinished=bool(player.sitting and player.sitting.question),
    )


@blueprint.get("/train/counting")
def counting() -> str:
    player = current.player()
    rules = player.tables[CASINO_TABLE].game.rules
    computing.result_of(effects_of_removal, rules)
    view = counting_view(rules, SYSTEMS[player.system], _scores(Drill.RUNNING, Drill.TRUE, Drill.INDICES, "table"))
    return render("train/counting.html", table=CASINO_TABLE, token=player.tokens["train"].value, view=view)


@blueprint.post("/train")
def start() -> ResponseReturnValue:
    def act(player: Player) -> Change:
        plan = read_plan(request.form, player)
        _prepare(player, plan)
        return practice.start(player, plan, _reviews(), current.now(), Random())

    return posting.submit("train", act, link("train.drill"), show)


@blueprint.get("/train/drill")
def drill() -> ResponseReturnValue:
    player = current.known_player()
    return _sitting_page() if player and player.sitting else redirect(link("train.show"))


@blueprint.post("/train/drill")
def answer() -> ResponseReturnValue:
    def act(player: Player) -> Change:
        action = fields.choice(request.form.get("do", "answer"), "The request", ("answer", "next", "finish"))
        if action == "finish":
            return practice.finish(player, current.now())
        if action == "answer":
            given = read_answer(request.form, practice.open_question(player)[1])
            return practice.answer(player, given, _reviews(), current.now())
        if player.sitting:
            _prepare(player, player.sitting.plan)
        return practice.advance(player, _reviews(), current.now(), Random())

    return posting.submit("train", act, link("train.drill"), _sitting_page)


def _sitting_page(alert: str = "") -> str:
    player = current.player()
    sitting, token = player.sitting, player.tokens["train"].value
    if sitting is None:
        return show(alert)
    plan, question = sitting.plan, sitting.question
    if question is None:
        return render("train/summary.html", alert, plan.table, token=token, view=drills.summary(sitting, current.now()))
    is_new = not (alert or sitting.answered)
    asked: object
    if isinstance(question, HandQuestion):
        template, asked = "train/drill_hand.html", drills.hand_view(question, is_new)
    elif isinstance(question, RunQuestion):
        template, asked = "train/drill_run.html", drills.run_view(question, plan, is_new)
    else:
        template, asked = "train/drill_tray.html", drills.tray_view(question)
    view = drills.sitting_view(sitting, question, fields.entered(request.form, "count"))
    return render(template, alert, plan.table, token=token, view=view, asked=asked)


def _prepare(player: Player, plan: Plan) -> None:
    """Compute, within the rate limit, what the plan's questions come from."""
    rules, system = player.tables[plan.table].game.rules, SYSTEMS[plan.system]
    if plan.drill in (Drill.STRATEGY, Drill.INDICES):
        computing.result_of(chart, rules)
    if plan.drill is Drill.INDICES and system.is_balanced:
        computing.result_of(index_plays, rules, system.tags)


def _reviews() -> Reviews:
    return progress.reviews(current.database(), current.owner())


def _scores(*kinds: str) -> dict[str, list[Score]]:
    return {kind: progress.recent_scores(current.database(), current.owner(), kind, _RECENT) for kind in kinds}
