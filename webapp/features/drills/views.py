"""The trainer: its path, and a sitting from its start to its summary."""

from random import Random

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from webapp.computed import chart, effects_of_removal
from webapp.counting.systems import SYSTEMS
from webapp.features.daily import tries
from webapp.features.daily.display import drawn_for
from webapp.features.daily.local_time import local_time
from webapp.features.daily.storage import DAILY
from webapp.features.drills import counting_display, display
from webapp.features.drills.counting_page import counting_view
from webapp.features.drills.forms import read_answer, read_plan
from webapp.features.drills.model import mistakes, practice
from webapp.features.drills.model.full_table import RoundsQuestion
from webapp.features.drills.model.questions import HandQuestion, Question
from webapp.features.drills.model.refusals import Refusal
from webapp.features.drills.model.runs import CountdownQuestion, RunQuestion
from webapp.features.drills.model.sittings import Drill, Plan, Sitting, best_times, topics
from webapp.features.drills.model.trays import BetQuestion, TrayQuestion
from webapp.features.drills.path import progress as path
from webapp.features.drills.path.display import path_view
from webapp.features.drills.path.journey import journey
from webapp.features.drills.path.milestones import milestones
from webapp.features.drills.storage import DRILLS
from webapp.features.drills.text import NO_MORE_MISTAKES, NOTHING_LEFT
from webapp.forms import fields
from webapp.player.records import Change
from webapp.player.school.schedule import Reviews
from webapp.player.school.scores import Score
from webapp.player.state import CASINO_TABLE, TABLES, Player
from webapp.store import progress
from webapp.text.i18n import _
from webapp.web import current, posting
from webapp.web.computing import NotReady
from webapp.web.links import link, table_tabs
from webapp.web.navigation import navigation
from webapp.web.rendering import render
from webapp.web.text.refusals import cause

blueprint = Blueprint("train", __name__)

_RECENT = 50
_COUNTING = [drill for drill in Drill if drill is not Drill.STRATEGY]
_REQUESTS = ("answer", "deal", "redeal", "next", "finish")


@blueprint.get("/train")
def show(alert: str = "") -> str:
    player = current.player()
    table = fields.choice(request.args.get("table") or CASINO_TABLE, _("Table"), TABLES)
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
        "drills/path.html",
        alert,
        table,
        token=player.tokens["train"].value,
        tabs=table_tabs("train.show", table),
        view=path_view(table, tables, whole, so_far[table], way, recent, daily, navigation(player, table)),
        drawn_for=drawn_for(diary, own_time),
        unfinished=bool(current.course(DRILLS).under_way),
    )


@blueprint.get("/train/counting")
def counting(alert: str = "") -> str:
    player = current.player()
    system = SYSTEMS[fields.choice(request.args.get("system") or player.system, _("Counting system"), SYSTEMS)]
    # First, so that a crowd that must wait does not read its scores at every refresh.
    effects_of_removal(player.rules_in_force[CASINO_TABLE])
    view = counting_view(player, current.course(DRILLS), system, _scores(*_COUNTING, "table"), _best_times())
    return render("drills/counting.html", alert, token=player.tokens["train"].value, view=view)


@blueprint.post("/train")
def start() -> ResponseReturnValue:
    def act(player: Player) -> Change:
        drills = current.course(DRILLS)
        plan, may_end = read_plan(request.form, player, drills), "end" in request.form
        return _stored(player, practice.start(drills, player, plan, _reviews(), current.now(), Random(), may_end))

    return posting.submit("train", act, link("train.drill"), _not_started)


def _not_started(alert: str) -> str:
    player, drills = current.player(), current.course(DRILLS)
    if drills.sitting and alert == str(Refusal.SITTING_UNDER_WAY.value):
        plan = read_plan(request.form, player, drills)
        view = display.choice_view(drills.sitting, plan)
        return render("drills/under_way.html", alert, plan.table, token=player.tokens["train"].value, view=view)
    return counting(alert) if request.form.get("drill") in _COUNTING else show(alert)


@blueprint.get("/train/drill")
def drill() -> ResponseReturnValue:
    return (
        _sitting_page() if current.known_player() and current.course(DRILLS).sitting else redirect(link("train.show"))
    )


@blueprint.post("/train/drill")
def answer() -> ResponseReturnValue:
    return posting.submit("train", lambda player: _stored(player, _requested(player)), link("train.drill"), _refused)


def _requested(player: Player) -> practice.Update:
    action = fields.choice(request.form.get("do", "answer"), _("Request"), _REQUESTS)
    drills, now = current.course(DRILLS), current.now()
    if action == "finish":
        return practice.finish(drills, now)
    if action == "deal":
        return practice.deal(drills, now)
    if action == "redeal":
        return practice.redeal(drills, player, now, Random())
    if action == "answer":
        return practice.answer(drills, read_answer(request.form, practice.open_question(drills)[1]), _reviews(), now)
    try:
        return practice.advance(drills, player, _reviews(), now, Random())
    except NotReady:
        return practice.advance_as_before(drills, player, _reviews(), now, Random())


def _stored(player: Player, update: practice.Update) -> Change:
    return Change(player, (DRILLS.record(update.drills), *update.records))


def _refused(alert: str) -> str:
    """Whatever else is wrong with a post to a sitting that has ended, that is the cause to give."""
    sitting, posted_to = current.course(DRILLS).under_way, request.form.get("sitting")
    is_under_way = sitting and posted_to in (None, display.sitting_name(sitting))
    return _sitting_page(alert if is_under_way else str(Refusal.NO_SITTING.value))


def _sitting_page(alert: str = "") -> str:
    player = current.player()
    sitting, token = current.course(DRILLS).sitting, player.tokens["train"].value
    if sitting is None:
        return show(alert)
    plan, question = sitting.plan, sitting.question
    if question is None:
        best = _best_times() if plan.drill is Drill.COUNTDOWN else {}
        summary = display.summary(sitting, _why_no_more(player, plan), best, current.now())
        return render("drills/summary.html", alert, plan.table, token=token, view=summary)
    view = display.sitting_view(sitting, question, fields.entered(request.form, "count"))
    template, asked = _question_page(player, sitting, question, view, bool(alert))
    return render(template, alert, plan.table, token=token, view=view, asked=asked)


def _question_page(
    player: Player, sitting: Sitting, question: Question, view: display.SittingView, was_refused: bool
) -> tuple[str, object]:
    """Its template, and what that draws."""
    match question:
        case HandQuestion():
            is_new = not (was_refused or sitting.answered)
            return "drills/drill_hand.html", display.hand_view(question, player.rules_in_force, view.verdict, is_new)
        case RunQuestion():
            return "drills/drill_run.html", counting_display.run_view(question, sitting, was_refused, current.now())
        case CountdownQuestion():
            return "drills/drill_countdown.html", counting_display.countdown_view(question, sitting, was_refused)
        case RoundsQuestion():
            return "drills/drill_rounds.html", counting_display.rounds_view(question, sitting, current.now())
        case TrayQuestion():
            return "drills/drill_tray.html", counting_display.tray_view(question, sitting.answered)
        case BetQuestion():
            return "drills/drill_bet.html", counting_display.bet_view(question, player, sitting.answered)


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
