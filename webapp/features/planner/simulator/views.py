"""The bet-spread simulator. Every result is a link; only saving a ramp changes anything."""

from contextlib import suppress
from functools import partial

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import TooManyRequests

from webapp.coach.bet_plans import BetPlan
from webapp.components.assumptions import assumptions
from webapp.components.rule_selects import rule_selects
from webapp.features.planner.simulator import text
from webapp.features.planner.simulator.display import address, game_view, rivals, saved_ramp, typed_fields
from webapp.features.planner.simulator.own_count import own_count, with_typed_choices
from webapp.features.planner.simulator.report import report
from webapp.forms import fields, ramps
from webapp.forms.fields import BadInput
from webapp.forms.inquiries import Inquiry, as_rival, read_inquiries
from webapp.forms.rules import typed_shorthand
from webapp.player import preferences
from webapp.player.records import Change
from webapp.player.state import Player
from webapp.simulation.ramps import Ramp
from webapp.store.errors import StoreError
from webapp.text.i18n import _
from webapp.text.inquiry_fields import LABELS, OPTIONS
from webapp.web import current, posting
from webapp.web.rendering import render
from webapp.web.simulating import so_far

blueprint = Blueprint("simulator", __name__)

_CARRIED = "bets", "versus", "at"
"""The query's fields that no control shows."""
_LONGEST_CARRIED = 3000


@blueprint.get("/simulator")
def show() -> ResponseReturnValue:
    try:
        if query := with_typed_choices(request.args):
            return redirect(address(query))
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
        ramp = ramps.read_ramp(pasted, unit) if action == "paste" else ramps.read_ramp_fields(request.form)
    except BadInput as error:
        return _results(str(error)), 400
    if action != "save":
        return redirect(address(request.args, bets=ramps.as_text(ramp)) + "#ramp", 303)
    then = address(request.args, bets=ramps.as_text(ramp), done="ramp")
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
    first, means = inquiries[0], inquiries[0].means
    return _page(
        alert,
        games=[game_view(each, reports) for each in reports],
        text=text,
        is_running=any(are_running),
        done=min(each.tally.rounds for each in reports) / first.rounds,
        is_off_limits=not all(means.min_bet <= bet <= means.max_bet for bet in reports[0].ramp.bets),
        awaits_a_change=len(reports) == 1 and bool(request.args.get("versus")),
        assumed=assumptions(),
        address=partial(address, request.args),
        rivals=rivals(first),
        kept=as_rival(first, is_fixed=True),
        # A ramp that was refused is shown again.
        posted=partial(fields.entered, request.form),
        pasted=request.form.get("pasted", "")[: 2 * ramps.LONGEST],
    )


def _page(alert: str, **answer: object) -> str:
    query, typed, count, player = request.args, typed_fields(request.args), own_count(request.args), None
    # Only saving needs a player, so the figures do not depend on the database.
    with suppress(StoreError, TooManyRequests, current.NoPlayer, BadInput):
        player = current.player()
    return render(
        "planner/simulator.html",
        alert,
        current.table(),
        typed=typed | count.chosen,
        labels=LABELS,
        options={**OPTIONS, **count.options},
        own_count=count,
        selects=rule_selects(query),
        # Once shorthand has been read, the lists show it, and it must not overrule a later change to them.
        shorthand="" if answer else typed_shorthand(query),
        carried={name: query[name][:_LONGEST_CARRIED] for name in _CARRIED if query.get(name)},
        token=player.tokens["ramp"].value if player else "",
        saved=saved_ramp(player.plan, current.table()) if player and player.plan else None,
        **answer,
    )
