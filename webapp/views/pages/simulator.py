"""The bet-spread simulator. Every result is a link; only saving a ramp changes anything."""

from contextlib import suppress

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import TooManyRequests

from webapp.player import preferences
from webapp.player.records import Change
from webapp.player.state import Player
from webapp.store.errors import StoreError
from webapp.training.plans import BetPlan
from webapp.views.forms import fields, ramps
from webapp.views.forms.fields import BadInput
from webapp.views.forms.simulation import Inquiry, read_inquiry, read_rival
from webapp.views.presenters.simulator import SimulatorView, address, saved_ramp, simulator_form, simulator_view
from webapp.views.web import current, posting
from webapp.views.web.rendering import render
from webapp.views.web.simulating import so_far
from webapp.wording import plan_fields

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
        inquiry, _ = read_inquiry(request.args), read_rival(request.args)
        action = fields.choice(request.form.get("do"), "The request", ("try", "save", "forget"))
    except BadInput as error:
        return _page(str(error)), 400
    if action == "forget":
        then = address(request.args, done="ramp-forgotten")
        return posting.submit("ramp", lambda player: preferences.set_plan(player, None), then, _results)
    try:
        inquiry = inquiry._replace(ramp=ramps.read_ramp_fields(request.form))
    except BadInput as error:
        return _results(str(error)), 400
    assert inquiry.ramp is not None
    bets = ramps.as_text(inquiry.ramp)
    if action == "try":
        return redirect(address(request.args, bets=bets) + "#ramp", 303)
    then = address(request.args, bets=bets, done="ramp")
    return posting.submit("ramp", lambda player: _save(player, inquiry), then, _results)


def _save(player: Player, inquiry: Inquiry) -> Change:
    assert inquiry.ramp is not None
    if not inquiry.game.setup.cut:
        raise BadInput(plan_fields.RAMP_WITHOUT_A_COUNT)
    ((tally, _),) = so_far(inquiry.game.run(inquiry.rounds, inquiry.seed))
    plan = BetPlan(inquiry.ramp, inquiry.game, inquiry.means.bankroll, tuple(tally.usual_rows()))
    return preferences.set_plan(player, plan)


def _results(alert: str = "") -> str:
    inquiry, rival = read_inquiry(request.args), read_rival(request.args)
    games = list(dict.fromkeys([inquiry.game, rival or inquiry.game]))
    is_held = fields.yes_or_no(request.args.get("hold"), "Holding the run (hold)", False)
    runs = so_far(*(game.run(inquiry.rounds, inquiry.seed) for game in games), go_on=not is_held)
    tallies = [(game, run.tally) for game, run in zip(games, runs, strict=True)]
    view = simulator_view(request.args, inquiry, tallies, request.form)
    return _page(alert, view, is_running=any(run.is_running for run in runs))


def _page(alert: str, view: SimulatorView | None = None, is_running: bool = False) -> str:
    player = None
    # Only saving needs a player, so the figures do not depend on the database.
    with suppress(StoreError, TooManyRequests, current.NoPlayer, BadInput):
        player = current.player()
    return render(
        "plans/simulator.html",
        alert,
        form=simulator_form(request.args, is_refused=view is None),
        view=view,
        is_running=is_running,
        token=player.tokens["ramp"].value if player else "",
        saved=saved_ramp(player.plan, current.table()) if player and player.plan else None,
    )
