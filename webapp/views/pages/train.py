"""The trainer: its path, and a sitting from its start to its summary."""

from random import Random

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from webapp.odds.chart import chart
from webapp.odds.removal import effects_of_removal
from webapp.player import practice
from webapp.player.records import Change
from webapp.player.refusals import Reason
from webapp.player.state import CASINO_TABLE, TABLES, Player
from webapp.store import progress
from webapp.store.mapping.daily import DAILY
from webapp.training import mistakes, path
from webapp.training.counting import SYSTEMS
from webapp.training.daily import tries
from webapp.training.full_table import RoundsQuestion
from webapp.training.journey import journey
from webapp.training.questions import HandQuestion, Question
from webapp.training.runs import CountdownQuestion, RunQuestion
from webapp.training.schedule import Reviews
from webapp.training.sittings import Drill, Plan, Score, Sitting, best_times, topics
from webapp.training.trays import BetQuestion, TrayQuestion
from webapp.views.forms import fields
from webapp.views.forms.drills import read_answer, read_plan
from webapp.views.presenters import count_drills, drills
from webapp.views.presenters.counting import counting_view
from webapp.views.presenters.daily import drawn_for
from webapp.views.presenters.links import link, table_tabs
from webapp.views.presenters.navigation import navigation
from webapp.views.presenters.path import path_view
from webapp.views.web import current, posting
from webapp.views.web.computing import NotReady
from webapp.views.web.local_time import local_time
from webapp.views.web.milestones import milestones
from webapp.views.web.rendering import render
from webapp.wording.drills import NO_MORE_MISTAKES, NOTHING_LEFT
from webapp.wording.refusals import REASONS, cause

blueprint = Blueprint("train", __name__)

_RECENT = 50
_COUNTING = [drill for drill in Drill if drill is not Drill.STRATEGY]
_REQUESTS = ("answer", "deal", "redeal", "next", "finish")


@blueprint.get("/train")
def show(alert: str = "") -> str:
    player = current.player()
    table = fields.choice(request.args.get("table") or CASINO_TABLE, "The table", TABLES)
    tables, system, reviews = player.rules_in_force, SYSTEMS[player.system], _reviews()
    whole, now, recent = chart(tables[table]), current.now(), _scores(Drill.STRATEGY)[Drill.STRATEGY]
    counts = progress.all_scores(current.database(), current.owner(), *_COUNTING)
    so_far = {each: path.progress(each, tables, system, reviews, counts, now) for each in {table, CASINO_TABLE}}
    reached = milestones(player, has_drilled=any(score.subject != "mistakes" for score in [*recent, *counts]))
    ramp_system = player.plan.game.system if player.plan else system.key
    way = journey(so_far[table], so_far[CASINO_TABLE], reached, counts, system.key, ramp_system)
    diary, own_time = current.course(DAILY), local_time()
    daily = tries.standing(diary, own_time)
    return render(
        "train/path.html",
        alert,
        table,
        token=player.tokens["train"].value,
        tabs=table_tabs("train.show", table),
        view=path_view(table, tables, whole, so_far[table], way, recent, daily, navigation(player, table)),
        drawn_for=drawn_for(diary, own_time),
        unfinished=bool(player.sitting and player.sitting.question),
    )


@blueprint.get("/train/counting")
def counting(alert: str = "") -> str:
    player = current.player()
    system = SYSTEMS[fields.choice(request.args.get("system") or player.system, "The counting system", SYSTEMS)]
    # First, so that a crowd that must wait does not read its scores at every refresh.
    effects_of_removal(player.rules_in_force[CASINO_TABLE])
    view = counting_view(player, system, _scores(*_COUNTING, "table"), _best_times())
    return render("train/counting.html", alert, token=player.tokens["train"].value, view=view)


@blueprint.post("/train")
def start() -> ResponseReturnValue:
    def act(player: Player) -> Change:
        plan = read_plan(request.form, player)
        return practice.start(player, plan, _reviews(), current.now(), Random(), may_end="end" in request.form)

    return posting.submit("train", act, link("train.drill"), _not_started)


def _not_started(alert: str) -> str:
    player = current.player()
    if player.sitting and alert == REASONS[Reason.SITTING_UNDER_WAY]:
        plan = read_plan(request.form, player)
        view = drills.choice_view(player.sitting, plan)
        return render("train/under_way.html", alert, plan.table, token=player.tokens["train"].value, view=view)
    return counting(alert) if request.form.get("drill") in _COUNTING else show(alert)


@blueprint.get("/train/drill")
def drill() -> ResponseReturnValue:
    player = current.known_player()
    return _sitting_page() if player and player.sitting else redirect(link("train.show"))


@blueprint.post("/train/drill")
def answer() -> ResponseReturnValue:
    def act(player: Player) -> Change:
        action = fields.choice(request.form.get("do", "answer"), "The request", _REQUESTS)
        if action == "finish":
            return practice.finish(player, current.now())
        if action == "deal":
            return practice.deal(player, current.now())
        if action == "redeal":
            return practice.redeal(player, current.now(), Random())
        if action == "answer":
            given = read_answer(request.form, practice.open_question(player)[1])
            return practice.answer(player, given, _reviews(), current.now())
        try:
            return practice.advance(player, _reviews(), current.now(), Random())
        except NotReady:
            return practice.advance_as_before(player, _reviews(), current.now(), Random())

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
        best = _best_times() if plan.drill is Drill.COUNTDOWN else {}
        summary = drills.summary(sitting, _why_no_more(player, plan), best, current.now())
        return render("train/summary.html", alert, plan.table, token=token, view=summary)
    view = drills.sitting_view(sitting, question, fields.entered(request.form, "count"))
    template, asked = _question_page(player, sitting, question, view, bool(alert))
    return render(template, alert, plan.table, token=token, view=view, asked=asked)


def _question_page(
    player: Player, sitting: Sitting, question: Question, view: drills.SittingView, was_refused: bool
) -> tuple[str, object]:
    """Its template, and what that draws."""
    match question:
        case HandQuestion():
            is_new = not (was_refused or sitting.answered)
            return "train/drill_hand.html", drills.hand_view(question, player.rules_in_force, view.verdict, is_new)
        case RunQuestion():
            return "train/drill_run.html", count_drills.run_view(question, sitting, was_refused, current.now())
        case CountdownQuestion():
            return "train/drill_countdown.html", count_drills.countdown_view(question, sitting, was_refused)
        case RoundsQuestion():
            return "train/drill_rounds.html", count_drills.rounds_view(question, sitting, current.now())
        case TrayQuestion():
            return "train/drill_tray.html", count_drills.tray_view(question, sitting.answered)
        case BetQuestion():
            return "train/drill_bet.html", count_drills.bet_view(question, player, sitting.answered)


def _why_no_more(player: Player, plan: Plan) -> str:
    """Empty if another sitting would have something to ask."""
    if plan.drill is Drill.BETS and (objection := practice.objection_to_bets(player)):
        return cause(objection)
    tables = player.rules_in_force
    if plan.drill in _COUNTING or topics(plan, tables[plan.table], mistakes.standing(_reviews(), tables)):
        return ""
    return NO_MORE_MISTAKES if plan.focus == "mistakes" else NOTHING_LEFT


def _best_times() -> dict[str, Score]:
    return best_times(progress.all_scores(current.database(), current.owner(), Drill.COUNTDOWN))


def _reviews() -> Reviews:
    return progress.reviews(current.database(), current.owner())


def _scores(*kinds: str) -> dict[str, list[Score]]:
    return {kind: progress.recent_scores(current.database(), current.owner(), kind, _RECENT) for kind in kinds}
