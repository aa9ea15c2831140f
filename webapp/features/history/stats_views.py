"""Statistics for one table: how much was luck, and how much was skill."""

from flask import Blueprint, request

from webapp.computed import chart
from webapp.features.history.stats_display import stats_context
from webapp.felt.feats import feats_view
from webapp.forms import fields
from webapp.player.state import TABLES, Coach
from webapp.store import statistics
from webapp.text.i18n import _
from webapp.web import current
from webapp.web.links import table_tabs
from webapp.web.rendering import render

blueprint = Blueprint("stats", __name__)

_SAMPLES = 100


@blueprint.get("/stats")
def show() -> str:
    player, context = current.known_player(), {}
    table = fields.choice(request.args.get("table") or current.table(), _("Table"), TABLES)
    samples = statistics.trend(current.database(), current.owner(), table, _SAMPLES)
    if player and samples:
        habits = statistics.costliest_habits(current.database(), current.owner(), table)
        whole = chart(player.tables[table].game.rules) if habits else None
        context = stats_context(samples, habits, whole)
        context |= {"feats": feats_view(player), "always_hinted": player.coach is Coach.BEFORE}
    tabs = table_tabs("stats.show", table)
    return render("history/stats.html", "", table, tabs=tabs, betting=TABLES[table].betting, **context)
