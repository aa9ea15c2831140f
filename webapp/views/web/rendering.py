"""A template inside the layout that every page shares."""

import re
from functools import lru_cache

from flask import current_app, request
from markupsafe import Markup

from webapp.player.state import Speed
from webapp.views.presenters.navigation import Navigation, navigation, planned_game
from webapp.views.web import current
from webapp.views.web.first_view import is_first_view
from webapp.wording import notices

_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f]")


def render(template: str, alert: str = "", table: str = "", **context: object) -> str:
    """`alert` is the cause of a refusal. `table` is the one that the page is about, if any."""
    player = current.player_if_any()
    table = table or current.table()
    links = navigation(player, table, request.endpoint or "", planned_game())
    page = current_app.jinja_env.get_template(template).render(
        alert=alert,
        notice="" if alert else _notice(),
        links=links,
        navigation=_drawn(links),
        shortcuts=player is None or player.shortcuts,
        speed=player.speed if player and is_first_view() else Speed.INSTANT,
        table=table,
        **context,
    )
    # Only these pages repeat what was typed, which may hold characters that HTML does not allow.
    return _CONTROLS.sub("\ufffd", page) if alert or request.query_string else page


def _notice() -> str:
    """A confirmation is for the record as its post left it, so Back does not announce it in a later hand."""
    session = current.session()
    if session.was_lost:
        return notices.GAME_LOST
    is_fresh = session.row is not None and request.args.get("revision") == str(session.row.revision)
    return notices.DONE.get(request.args.get("done", ""), "") if is_fresh else ""


@lru_cache(maxsize=512)
def _drawn(links: Navigation) -> Markup:
    return Markup(current_app.jinja_env.get_template("components/navigation.html").render(links=links))
