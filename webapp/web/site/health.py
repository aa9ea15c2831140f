"""The health check, and the repair of a damaged record."""

from flask import Blueprint, current_app, redirect, request
from flask.typing import ResponseReturnValue

from webapp.player.state import newcomer
from webapp.store import history
from webapp.store.errors import Conflict, Unavailable, UnreadableRecord
from webapp.store.health import check_health
from webapp.web import current, redirects
from webapp.web.navigation import navigation

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def check() -> ResponseReturnValue:
    try:
        check_health(current.database())
    except Unavailable as fault:
        current.database().outages.report(fault)
        return "The database is unavailable.\n", 503, {"Content-Type": "text/plain"}
    return "ok\n", {"Content-Type": "text/plain"}


@blueprint.post("/set-aside")
def set_aside() -> ResponseReturnValue:
    try:
        current.player()
    except UnreadableRecord:
        if not current.repair_token().accepts(request.form.get("token", "")):
            raise
        row = current.session().row
        kept = history.last_bankroll(current.database(), row.id) if row else None
        try:
            fresh = newcomer(current_app.config["STARTING_CHIPS"] if kept is None else kept, current.forms())
            current.sessions().set_aside(current.session(), fresh)
        except Conflict:
            return redirect(f"{request.script_root}/", 303)
    return redirects.see_other(navigation(None, "classic")["play"] + "?done=set-aside")
