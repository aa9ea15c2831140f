"""Statistics for one game at one table: how much was luck, and how much was skill."""

from flask import Blueprint, request

from webapp.computed import chart
from webapp.features.history.mistakes_map import mistakes_map
from webapp.features.history.stats_display import stats_context
from webapp.felt.feats import feats_view
from webapp.forms import fields
from webapp.player.state import TABLES, Coach, games_at
from webapp.rules import usual_rules
from webapp.store import history, statistics
from webapp.text import names
from webapp.text.i18n import _
from webapp.web import current
from webapp.web.links import Tab, link, table_tabs
from webapp.web.rendering import render

blueprint = Blueprint("stats", __name__)

_SAMPLES = 100


@blueprint.get("/stats")
def show() -> str:
    player, context = current.known_player(), {}
    table = fields.choice(request.args.get("table") or current.table(), _("Table"), TABLES)
    present = player.tables[table].game.rules if player else TABLES[table]
    game = fields.choice(request.args.get("game") or present.game, _("Game"), games_at(table))
    database, owner = current.database(), current.owner()
    samples = statistics.trend(database, owner, table, game, _SAMPLES)
    if player and samples:
        habits = statistics.costliest_habits(database, owner, table, game)
        rules = present if game == present.game else usual_rules(game)
        context = stats_context(samples, habits)
        context["heat_map"] = mistakes_map(habits, rules, chart(rules)) if habits else None
        context |= {"feats": feats_view(player), "always_hinted": player.coach is Coach.BEFORE}
    return render(
        "history/stats.html",
        table=table,
        name=names.table_or_game(table, game),
        game=game,
        is_being_dealt=game == present.game,
        tabs=table_tabs("stats.show", table),
        game_tabs=_game_tabs(table, game, {game, present.game, *history.games_played(database, owner, table)}),
        betting=present.betting,
        **context,
    )


def _game_tabs(table: str, shown: str, games: set[str]) -> list[Tab]:
    return [
        Tab(str(name), link("stats.show", table=table, game=game), game == shown)
        for game, name in names.GAMES.items()
        if game in games
    ]
