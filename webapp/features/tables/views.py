"""The three tables."""

from functools import partial

from flask import Blueprint, abort, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webapp.counting.systems import system_named
from webapp.features.tables import moves
from webapp.features.tables.display import casino_context, table_context
from webapp.felt.bet_forms import read_bankroll, read_wager
from webapp.felt.bet_layout import as_entered, rearranged, usual_amounts
from webapp.forms import fields
from webapp.forms.counts import read_running_count
from webapp.player import casino
from webapp.player.records import Change
from webapp.player.state import CASINO_TABLE, TABLES, Player
from webapp.rules import IllegalMove, Move
from webapp.rules.sight import see
from webapp.text.i18n import _
from webapp.web import current, posting
from webapp.web.first_view import is_first_view
from webapp.web.links import link
from webapp.web.rendering import render

blueprint = Blueprint("tables", __name__)

_HAVE_A_NOTICE = ("tally", "buy-in", "start-over")


@blueprint.get("/play")
@blueprint.get("/")
def home() -> ResponseReturnValue:
    player = current.known_player()
    return redirect(link("tables.show", table=player.last_table if player else "classic"))


@blueprint.get("/play/<table>")
def show(table: str) -> ResponseReturnValue:
    if table != table.lower():
        return redirect(link("tables.show", table=_table_or_404(table.lower())), 308)
    return _page(_table_or_404(table))


@blueprint.post("/play/<table>")
def post(table: str) -> ResponseReturnValue:
    form = request.form
    if table == CASINO_TABLE and ("chip" in form or "tool" in form):
        return _lay_out_bets()
    # A count that has been typed is checked first, whichever button sent it.
    action = form.get("do") or ("count" if table == CASINO_TABLE and form.get("count", "").strip() else None)
    if action == "count":
        then = url_for("tables.show", table=_table_or_404(table), **as_entered(form))  # type: ignore[arg-type]
    else:
        then = link("tables.show", table=_table_or_404(table), done=action if action in _HAVE_A_NOTICE else None)
    page = partial(_page, table)
    act = partial(_table_action, table, action) if action else partial(_move, table)
    return posting.submit(table, act, then, page, own_page=page)


def _lay_out_bets() -> ResponseReturnValue:
    """Place a chip for a browser without script. The address holds the bets, so no token is spent."""
    game = current.player().tables[CASINO_TABLE].game
    try:
        layout = rearranged(request.form, game.seating, usual_amounts(game.wager, game.seating, game.bankroll))
    except fields.BadInput as refusal:
        return _page(CASINO_TABLE, str(refusal)), 400
    query = {name: fields.entered(request.form, name) for name in ("spot", "count") if name in request.form}
    return redirect(url_for("tables.show", table=CASINO_TABLE, **query, **layout.as_query()), 303)  # type: ignore[arg-type]


def _page(table: str, alert: str = "") -> str:
    player, config = current.player(), current_app.config
    state = player.tables[table] if is_first_view() and not alert else player.tables[table].at_rest()
    sight = see(state.game)
    context = table_context(player, table, state, sight, config["STACKED_CARDS"])
    if not sight.rules.betting:
        return render("tables/tally.html", alert, table, **context)
    # What a stale tab had typed was for another moment of the game.
    is_refused = alert and (
        not current.session().had_cookie or player.tokens[table].accepts(request.form.get("token", ""))
    )
    form = (request.form if is_refused else request.args).to_dict()
    context |= casino_context(player, state, sight, context["scene"].motion, form, config["STARTING_CHIPS"])
    return render("tables/casino.html", alert, table, **context)


def _move(table: str, player: Player) -> Change:
    move, game = fields.choice(request.form.get("move"), _("Move"), tuple(Move)), player.tables[table].game
    if objection := game.objection(move):
        raise IllegalMove(objection)
    wager = read_wager(request.form.to_dict(), game.seating) if move is Move.DEAL and game.rules.betting else None
    drawn_phrase = fields.phrase(request.form.get("drawn_phrase", ""))
    return moves.play(player, table, move, wager, current_app.config["STACKED_CARDS"], current.now(), drawn_phrase)


def _table_action(table: str, action: str, player: Player) -> Change:
    starting_chips, now = current_app.config["STARTING_CHIPS"], current.now()
    offered = ("hint", "buy-in", "start-over", "count") if table == CASINO_TABLE else ("hint", "tally")
    match fields.choice(action, _("Request"), offered):
        case "hint":
            return moves.hint(player, table)
        case "tally":
            return moves.reset_tally(player, table)
        case "buy-in":
            return casino.buy_in(player, starting_chips, now)
        case "start-over":
            seating = player.tables[table].game.seating
            return casino.start_over(player, read_bankroll(request.form, seating, starting_chips), now)
        case _:
            count = read_running_count(request.form.get("count", ""), _("Count"), system_named(player.system))
            return casino.answer_count(player, count, now)


def _table_or_404(table: str) -> str:
    return table if table in TABLES else abort(404)
