"""A helpful page for everything that can go wrong, and the health check."""

import hmac

from flask import Blueprint, current_app, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadRequest, HTTPException

from webapp.player.state import newcomer
from webapp.player.tokens import Token
from webapp.store import history
from webapp.store.errors import Conflict, NewerRecord, Unavailable, UnreadableRecord
from webapp.store.health import check_health
from webapp.views import visit
from webapp.views.templating import link, render
from webapp.views.typed import BadInput

blueprint = Blueprint("errors", __name__)

_HTTP = {
    404: ("Page not found", "There is nothing at this address. Check it, or go back to the table."),
    405: ("That does not work here", "This address does not take that kind of request. Nothing was changed."),
    413: ("That was too much", "That form was larger than the limit of 16 KB. Nothing was changed."),
    429: ("One moment, please", None),
    500: ("Something went wrong", "That was our fault. Your game is as it was after your last move."),
}


@blueprint.get("/healthz")
def health() -> ResponseReturnValue:
    try:
        check_health(visit.database())
    except Unavailable:
        return "The database is unavailable.\n", 503, {"Content-Type": "text/plain"}
    return "ok\n", {"Content-Type": "text/plain"}


@blueprint.post("/set-aside")
def set_aside() -> ResponseReturnValue:
    try:
        visit.player()
    except UnreadableRecord:
        if not Token(_repair_token()).accepts(request.form.get("token", "")):
            raise
        row = visit.session().row
        kept = history.last_bankroll(visit.database(), row.id) if row else None
        try:
            fresh = newcomer(current_app.config["STARTING_CHIPS"] if kept is None else kept)
            visit.sessions().set_aside(visit.session(), fresh)
        except Conflict:
            return redirect(link("tables.home"), 303)
    return redirect(link("tables.show", table="classic", done="set-aside"), 303)


@blueprint.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> ResponseReturnValue:
    title, cause = _HTTP.get(error.code or 500, (error.name, None))
    headers = [(name, value) for name, value in error.get_headers() if name != "Content-Type"]
    return render("error.html", cause or error.description or title, title=title), error.code or 500, headers


@blueprint.app_errorhandler(BadInput)
def bad_query(error: BadInput) -> ResponseReturnValue:
    """For a page that has no form in which to show the cause."""
    return http_error(BadRequest(str(error)))


@blueprint.app_errorhandler(Unavailable)
def unavailable(error: Unavailable) -> ResponseReturnValue:
    current_app.logger.warning("The database is unavailable: %s", error)
    cause = "The database cannot be reached or written just now. Your hand is safe. Try again in a moment."
    return render("error.html", cause, title="Back in a moment"), 503, {"Retry-After": "5"}


@blueprint.app_errorhandler(visit.NoPlayer)
def no_player(error: visit.NoPlayer) -> ResponseReturnValue:
    if visit.session().had_cookie:
        cause = "No saved game matches this browser’s cookie, so nothing was changed. Start a new one at the table."
        return render("error.html", cause, title="Game not found", offer_recovery=True), 409
    cause = (
        "Your browser sent no cookie, so nothing was changed. One cookie is how the table knows your hand: "
        "allow cookies for this site, then go back to the table."
    )
    return render("error.html", cause, title="Cookies are needed", offer_recovery=True), 400


@blueprint.app_errorhandler(UnreadableRecord)
def unreadable(error: UnreadableRecord) -> ResponseReturnValue:
    current_app.logger.error("A player's record is unreadable: %s", error)
    cause = "Your saved game is damaged and cannot be read. Nothing has been deleted."
    return render("error.html", cause, title="Your game cannot be read", repair_token=_repair_token()), 409


@blueprint.app_errorhandler(NewerRecord)
def newer(error: NewerRecord) -> ResponseReturnValue:
    cause = "A newer release saved your game. It is safe and untouched: upgrade this server to carry on with it."
    return render("error.html", cause, title="This server is out of date"), 409


def _repair_token() -> str:
    """The usual tokens are in the record that cannot be read."""
    return hmac.digest(visit.session().key.encode(), b"set-aside", "sha256").hex()[:32]
