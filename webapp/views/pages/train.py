"""The trainer: its path, and a sitting from its start to its summary."""

from collections import Counter
from random import Random

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from webapp.odds.chart import chart
from webapp.odds.indices import index_plays
from webapp.odds.removal import effects_of_removal
from webapp.player import practice
from webapp.player.records import Change
from webapp.player.refusals import Reason
from webapp.player.state import CASINO_TABLE, TABLES, Player
from webapp.rules.penetration import with_a_cut_card
from webapp.store import progress
from webapp.training import mistakes, path, syllabus
from webapp.training.counting import SYSTEMS
from webapp.training.questions import HandQuestion, RunQuestion
from webapp.training.schedule import Reviews
from webapp.training.sittings import Drill, Plan, Score, topics
from webapp.views.forms import fields
from webapp.views.forms.drills import read_answer, read_plan
from webapp.views.presenters import drills
from webapp.views.presenters.links import link, table_tabs
from webapp.views.presenters.path import counting_view, path_view
from webapp.views.web import current, posting
from webapp.views.web.rendering import render
from webapp.wording.refusals import REASONS

blueprint = Blueprint("train", __name__)

_RECENT = 50
_FEW_INDEX_PLAYS = 2


@blueprint.get("/train")
def show(alert: str = "") -> str:
    player = current.player()
    table = fields.choice(request.args.get("table") or CASINO_TABLE, "The table", TABLES)
    tables, system, reviews = player.rules_in_force, SYSTEMS[player.system], _reviews_to_ask(player)
    whole = chart(tables[table])
    counts = progress.all_scores(current.database(), current.owner(), Drill.RUNNING, Drill.TRUE)
    so_far = path.progress(table, tables, system, reviews, counts, current.now())
    return render(
        "train/path.html",
        alert,
        table,
        token=player.tokens["train"].value,
        tabs=table_tabs("train.show", table),
        view=path_view(tables[table], whole, so_far, _scores(Drill.STRATEGY)[Drill.STRATEGY]),
        unfinished=bool(player.sitting and player.sitting.question),
    )


@blueprint.get("/train/counting")
def counting() -> str:
    player = current.player()
    system = SYSTEMS[fields.choice(request.args.get("system") or player.system, "The counting system", SYSTEMS)]
    # First, so that a crowd that must wait does not read its scores at every refresh.
    effects_of_removal(player.rules_in_force[CASINO_TABLE])
    view = counting_view(player, system, _scores(Drill.RUNNING, Drill.TRUE, Drill.INDICES, "table"))
    return render("train/counting.html", token=player.tokens["train"].value, view=view)


@blueprint.post("/train")
def start() -> ResponseReturnValue:
    def act(player: Player) -> Change:
        plan = read_plan(request.form, player)
        return practice.start(player, plan, _reviews_to_ask(player), current.now(), Random())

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
        return practice.advance(player, _reviews_to_ask(player), current.now(), Random())

    return posting.submit("train", act, link("train.drill"), _refused)


def _refused(alert: str) -> str:
    """Whatever else is wrong with a post to a sitting that has ended, that is the cause to give."""
    sitting, posted_to = current.player().sitting, request.form.get("sitting")
    is_under_way = sitting and sitting.question and posted_to in (None, drills.sitting_name(sitting))
    return _sitting_page(alert if is_under_way else REASONS[Reason.NO_SITTING])


def _sitting_page(alert: str = "") -> str:
    player = current.player()
    sitting, token = player.sitting, player.tokens["train"].value
    if sitting is None:
        return show(alert)
    plan, question = sitting.plan, sitting.question
    if question is None:
        summary = drills.summary(sitting, _can_repeat(player, plan), current.now())
        return render("train/summary.html", alert, plan.table, token=token, view=summary)
    view = drills.sitting_view(sitting, question, fields.entered(request.form, "count"))
    is_new = not (alert or sitting.answered)
    asked: object
    if isinstance(question, HandQuestion):
        template, asked = (
            "train/drill_hand.html",
            drills.hand_view(question, player.rules_in_force, view.verdict, is_new),
        )
    elif isinstance(question, RunQuestion):
        template, asked = "train/drill_run.html", drills.run_view(question, sitting, is_new)
    else:
        template, asked = "train/drill_tray.html", drills.tray_view(question)
    return render(template, alert, plan.table, token=token, view=view, asked=asked)


def _can_repeat(player: Player, plan: Plan) -> bool:
    if plan.drill is not Drill.STRATEGY:
        return True
    tables = player.rules_in_force
    return bool(topics(plan, tables[plan.table], mistakes.standing(_reviews_to_ask(player), tables)))


def _reviews_to_ask(player: Player) -> Reviews:
    """Checking a missed index play costs a tenth of its set, so for more than a few the whole set is fetched."""
    reviews, tables = _reviews(), player.rules_in_force
    missed = Counter((topic.table, syllabus.system_of(topic.name)) for topic in mistakes.waiting(reviews))
    for (table, system), count in missed.items():
        if system and table in tables and count > _FEW_INDEX_PLAYS:
            index_plays(with_a_cut_card(tables[table]), system.tags)
    return reviews


def _reviews() -> Reviews:
    return progress.reviews(current.database(), current.owner())


def _scores(*kinds: str) -> dict[str, list[Score]]:
    return {kind: progress.recent_scores(current.database(), current.owner(), kind, _RECENT) for kind in kinds}
