"""The trip planner: what flat betting costs, and how much to bring."""

from contextlib import suppress
from dataclasses import replace

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from webapp.coach.bet_plans import CountedGame
from webapp.coach.luck_and_skill import Slips, slips_in
from webapp.components.assumptions import assumptions
from webapp.components.rule_selects import rule_selects
from webapp.computed import long_run_edge
from webapp.features.planner.labels import TRIP_LABELS
from webapp.features.planner.trip.display import LEAST_ROUNDS_TO_JUDGE, TripView, other_payout, trip_view, typed_fields
from webapp.features.planner.trip.forms import read_trip
from webapp.forms import fields
from webapp.forms.rules import typed_shorthand
from webapp.player.state import CASINO_TABLE
from webapp.store import history
from webapp.store.errors import StoreError
from webapp.web import current
from webapp.web.rendering import render
from webapp.web.simulating import so_far

blueprint = Blueprint("trip", __name__)

_SIMULATED_ROUNDS = 8_000_000
"""As many as one job deals, so the first result is final. They give a round's spread to a twentieth of a percent."""
_RECENT_ROUNDS = 200


@blueprint.get("/trip")
def show() -> ResponseReturnValue:
    try:
        trip = read_trip(request.args)
    except fields.BadInput as error:
        return _page(None, str(error)), 400
    ((tally, _),) = so_far(CountedGame(replace(trip.rules, pays="3:2"), indices=0).run(_SIMULATED_ROUNDS, 0))
    return _page(trip_view(trip, tally, long_run_edge(trip.rules), long_run_edge(other_payout(trip.rules)), _slips()))


def _slips() -> Slips:
    with suppress(StoreError):
        recent = history.rounds(current.database(), current.owner(), _RECENT_ROUNDS, table=CASINO_TABLE)
        return slips_in(played for _, played in recent if played)
    return slips_in([])


def _page(view: TripView | None, alert: str = "") -> str:
    return render(
        "planner/trip.html",
        alert,
        view=view,
        typed=typed_fields(request.args, view.trip if view else None),
        labels=TRIP_LABELS,
        selects=rule_selects(request.args),
        # Once shorthand has been read, the lists show it, and it must not overrule a later change to them.
        shorthand=typed_shorthand(request.args) if alert else "",
        assumed=assumptions() if view else [],
        came_from=current.came_from(),
        least_rounds=LEAST_ROUNDS_TO_JUDGE,
    )
