"""The page about counting, and a sitting from its start to its summary."""

from enum import Enum
from random import Random

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from webapp.computed import effects_of_removal
from webapp.counting.systems import system_named
from webapp.features.drills import display, results, text
from webapp.features.drills.counting_page import counting_context
from webapp.features.drills.forms import read_answer, read_plan
from webapp.features.drills.model import mistakes, practice
from webapp.features.drills.model.refusals import Refusal
from webapp.features.drills.model.sittings import Drill, Plan, best_times, topics
from webapp.features.drills.path.views import show
from webapp.features.drills.results import COUNTING_DRILLS
from webapp.features.drills.storage import DRILLS
from webapp.forms import fields
from webapp.forms.counts import read_system
from webapp.player.records import Change
from webapp.player.refusals import ActionRefused
from webapp.player.school.scores import Score
from webapp.player.state import CASINO_TABLE, Player
from webapp.rules.tables import CASINO, deck_size
from webapp.text import names
from webapp.text.i18n import _
from webapp.text.refusals import cause
from webapp.web import current, posting
from webapp.web.computing import NotReady
from webapp.web.feature import Panel
from webapp.web.links import link
from webapp.web.rendering import render

blueprint = Blueprint("drills", __name__)

_REQUESTS = ("answer", "deal", "redeal", "next", "finish")


def first_drill(player: Player) -> Panel:
    """Offer the first drill, or else the sitting that is under way."""
    is_under_way = bool(current.course(DRILLS).under_way)
    rules = player.rules_in_force[CASINO_TABLE]
    view = {
        "token": player.tokens["train"].value,
        "is_under_way": is_under_way,
        "offers_surrender": rules.surrender,
        "other_game": names.GAMES[rules.game] if rules.game != CASINO.game else "",
    }
    return Panel("drills/first_drill.html", view)


@blueprint.get("/train/counting")
def counting(alert: str = "", needs_a_ramp: bool = False) -> str:
    player = current.player()
    system = read_system(request.args.get("system") or player.system, _("Counting system"))
    # First, so that a crowd that must wait does not read its scores at every refresh.
    effects_of_removal(rules := player.rules_in_force[CASINO_TABLE])
    scores = {kind: results.recent_scores(kind) for kind in (*COUNTING_DRILLS, "table")}
    context = counting_context(player, current.course(DRILLS), system, scores, _best_times(deck_size(rules)))
    return render("drills/counting.html", alert, token=_token(), needs_a_ramp=needs_a_ramp, **context)


@blueprint.post("/train")
def start() -> ResponseReturnValue:
    refused_for: Enum | None = None

    def act(player: Player) -> Change:
        nonlocal refused_for
        drills, now = current.course(DRILLS), current.now()
        plan = read_plan(request.form, player, drills)
        try:
            update = practice.start(drills, player, plan, results.reviews(), now, Random(), "end" in request.form)
        except ActionRefused as refusal:
            refused_for = refusal.reason
            raise
        return _stored(player, update)

    return posting.submit("train", act, link("drills.drill"), lambda alert: _not_started(alert, refused_for))


def _not_started(alert: str, reason: Enum | None) -> str:
    """Ask whether to end the sitting under way if that is the obstacle, or else show the page that has the form."""
    drills = current.course(DRILLS)
    if reason is Refusal.SITTING_UNDER_WAY:
        plan = read_plan(request.form, current.player(), drills)
        context = {"sitting": drills.sitting, "plan": plan, "drill_title": text.title}
        return render("drills/under_way.html", alert, plan.table, token=_token(), **context)
    if request.form.get("drill") in COUNTING_DRILLS:
        return counting(alert, needs_a_ramp=reason in (Refusal.NO_RAMP, Refusal.RAMP_FOR_OTHER_RULES))
    return show(alert)


@blueprint.get("/train/drill")
def drill() -> ResponseReturnValue:
    if current.known_player() and current.course(DRILLS).sitting:
        return _sitting_page()
    return redirect(link("train.show"))


@blueprint.post("/train/drill")
def answer() -> ResponseReturnValue:
    return posting.submit("train", lambda player: _stored(player, _requested(player)), link("drills.drill"), _refused)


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
        sitting, question = practice.open_question(drills)
        given = read_answer(request.form, question, system_named(sitting.plan.system))
        return practice.answer(drills, given, results.reviews(), now)
    try:
        return practice.advance(drills, player, results.reviews(), now, Random())
    except NotReady:
        return practice.advance_as_before(drills, player, results.reviews(), now, Random())


def _stored(player: Player, update: practice.Update) -> Change:
    return Change(player, (DRILLS.record(update.drills), *update.records))


def _refused(alert: str) -> str:
    """Show the sitting again. If the post was for one that has ended, that is the cause, whatever else is wrong."""
    sitting, posted_to = current.course(DRILLS).under_way, request.form.get("sitting")
    is_under_way = sitting and posted_to in (None, display.sitting_id(sitting))
    return _sitting_page(alert if is_under_way else str(Refusal.NO_SITTING.value))


def _sitting_page(alert: str = "") -> str:
    player, sitting = current.player(), current.course(DRILLS).sitting
    if sitting is None:
        return show(alert)
    plan, question, now = sitting.plan, sitting.question, current.now()
    if question is None:
        deck = sitting.answers[0].subject.deck_size
        best = _best_times(deck).get(plan.system) if plan.drill is Drill.COUNTDOWN else None
        context = display.summary_context(sitting, best, now) | {"why_no_more": _why_no_more(player, plan)}
        return render("drills/summary.html", alert, plan.table, token=_token(), **context)
    entered = fields.entered(request.form, "count")
    context = display.question_context(question, sitting, player, entered, was_refused=bool(alert), now=now)
    return render(f"drills/questions/{question.subject.kind}.html", alert, plan.table, token=_token(), **context)


def _why_no_more(player: Player, plan: Plan) -> str:
    """Say why another sitting of this plan would have nothing to ask, if that is so."""
    if objection := practice.objection_to(plan, player):
        return cause(objection)
    if plan.drill in COUNTING_DRILLS:
        return ""
    tables = player.rules_in_force
    if topics(plan, tables[plan.table], mistakes.standing(results.reviews(), tables), player.index_sets):
        return ""
    if plan.focus == "mistakes":
        return _("No more mistakes are waiting.")
    return _("You have changed the rules, and the new ones leave nothing to practise in this drill.")


def _token() -> str:
    return current.player().tokens["train"].value


def _best_times(deck: int) -> dict[str, Score]:
    return best_times(results.all_scores(Drill.COUNTDOWN), deck)
