"""The bet-spread simulator. Every result is a link; only saving a ramp changes anything."""

from contextlib import suppress

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import TooManyRequests

from webapp.coach.bet_plans import BetPlan
from webapp.components.assumptions import assumptions
from webapp.features.planner.simulator import typed_ramps
from webapp.features.planner.simulator.display import SimulatorView, address, saved_ramp, simulator_form, simulator_view
from webapp.features.planner.simulator.forms import Inquiry, read_inquiries
from webapp.features.planner.simulator.report import report
from webapp.forms import fields
from webapp.forms.fields import BadInput
from webapp.player import preferences
from webapp.player.records import Change
from webapp.player.state import Player
from webapp.simulation.ramps import Ramp
from webapp.store.errors import StoreError
from webapp.text.i18n import _
from webapp.web import current, posting
from webapp.web.rendering import render
from webapp.web.simulating import so_far

blueprint = Blueprint("simulator", __name__)


@blueprint.get("/simulator")
def show() -> ResponseReturnValue:
    try:
        return _results()
    except BadInput as error:
        return _page(str(error)), 400


@blueprint.post("/simulator")
def post() -> ResponseReturnValue:
    try:
        inquiry = read_inquiries(request.args)[0]
        action = fields.choice(request.form.get("do"), _("Request"), ("try", "paste", "save", "forget"))
    except BadInput as error:
        return _page(str(error)), 400
    if action == "forget":
        then = address(request.args, done="ramp-forgotten")
        return posting.submit("ramp", lambda player: preferences.set_plan(player, None), then, _results)
    try:
        pasted, unit = request.form.get("pasted", ""), inquiry.means.min_bet
        ramp = typed_ramps.read_ramp(pasted, unit) if action == "paste" else typed_ramps.read_ramp_fields(request.form)
    except BadInput as error:
        return _results(str(error)), 400
    if action != "save":
        return redirect(address(request.args, bets=typed_ramps.as_text(ramp)) + "#ramp", 303)
    then = address(request.args, bets=typed_ramps.as_text(ramp), done="ramp")
    return posting.submit("ramp", lambda player: _save(player, inquiry, ramp), then, _results)


def _save(player: Player, inquiry: Inquiry, ramp: Ramp) -> Change:
    if not inquiry.game.setup.cut:
        raise BadInput(
            _("These cards are shuffled for every round, so there is no count to bet by. Nothing was saved.")
        )
    # The coach prices bets by these rows, which a very short run would fill with luck.
    tally = so_far(max(inquiry.run, inquiry.run.pilot, key=lambda run: run.rounds))[0][0]
    means = inquiry.means
    plan = BetPlan(
        ramp,
        inquiry.game,
        means.bankroll,
        tuple(tally.usual_rows()),
        min_bet=means.min_bet,
        max_bet=means.max_bet,
        spread=means.spread,
        risk=round(100 * means.risk, 6),
        sit_out=means.sits_out,
        pace=inquiry.pace,
        hours=inquiry.hours,
    )
    return preferences.set_plan(player, plan)


def _results(alert: str = "") -> str:
    inquiries = read_inquiries(request.args)
    is_held = fields.yes_or_no(request.args.get("hold"), _("Holding the run (hold)"), False)
    runs = list(dict.fromkeys(run for each in inquiries for run in each.runs))
    tallies, are_running = zip(*so_far(*runs, go_on=not is_held), strict=True)
    reports = [report(each, dict(zip(runs, tallies, strict=True))) for each in inquiries]
    return _page(alert, simulator_view(request.args, reports, request.form), any(are_running))


def _page(alert: str, view: SimulatorView | None = None, is_running: bool = False) -> str:
    player = None
    # Only saving needs a player, so the figures do not depend on the database.
    with suppress(StoreError, TooManyRequests, current.NoPlayer, BadInput):
        player = current.player()
    return render(
        "planner/simulator.html",
        alert,
        form=simulator_form(request.args, is_refused=view is None),
        view=view,
        is_running=is_running,
        assumed=assumptions() if view else [],
        token=player.tokens["ramp"].value if player else "",
        saved=saved_ramp(player.plan, current.table()) if player and player.plan else None,
    )
