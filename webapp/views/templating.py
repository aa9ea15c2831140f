"""What templates may use. They get no session, config or request, so a leak is hard to write by accident."""

import re
from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from flask import Flask, current_app, request, url_for
from markupsafe import Markup

from webapp.player.state import CASINO_TABLE, TABLES, CountMode, Player
from webapp.training import words
from webapp.training.counting import SYSTEMS
from webapp.views import narration, rule_fields, visit

_NOTICES = {
    "tally": "The tally is back to zero.",
    "buy-in": "You have bought back in. It is recorded, and does not count as winnings.",
    "start-over": "You have started over. It is recorded, and does not count as winnings.",
    "rules": "These rules are now in force at the Casino table.",
    "coach": "Your settings are saved.",
    "phrase": "Your phrase is saved, and goes into every coming shuffle.",
    "retire": "The shoe is retired, and its seed is shown below.",
    "recovered": "Welcome back. This browser now continues your game.",
    "set-aside": "The damaged record is set aside. Your history and chips are kept, and the tables are fresh.",
}
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f]")
_LOST = "No saved game matches this browser, so this is a new one. A recovery code brings an old one back."


def install(app: Flask) -> None:
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    for name in "session", "config", "request", "g", "get_flashed_messages":
        del app.jinja_env.globals[name]

    app.jinja_env.globals.update(link=link, tables=TABLES, remembered=lru_cache(maxsize=256))
    app.jinja_env.filters.update(
        amount=narration.amount,
        signed_amount=narration.signed_amount,
        signed=words.signed,
        percent=words.percent,
        cell_name=words.cell_name,
        doing=words.DOING.__getitem__,
        rules_line=rule_fields.in_a_line,
        thousands="{:,}".format,
    )


def render(template: str, alert: str = "", **context: object) -> str:
    """`alert` is the cause of a refusal."""
    player, session = visit.player_if_any(), visit.session()
    notice = "" if alert else _LOST if session.was_lost else _NOTICES.get(request.args.get("done", ""), "")
    table = str(context.get("table") or (player.last_table if player else "classic"))
    chart = _strategy_link(player, table)
    page = current_app.jinja_env.get_template(template).render(
        alert=alert,
        notice=notice,
        navigation=_navigation(request.script_root, request.endpoint, table, chart),
        shortcuts=player is None or player.shortcuts,
        current_table=table,
        strategy_link=chart,
        **context,
    )
    # Only these pages repeat what was typed, which may hold characters that HTML does not allow.
    return _CONTROLS.sub("\ufffd", page) if alert or request.query_string else page


def link(endpoint: str, **values: Hashable) -> str:
    """`url_for`, remembered: every page builds the same links, and every app has the same routes."""
    return _built(request.script_root, endpoint, **values)


@lru_cache(maxsize=2048)
def _built(prefix: str, endpoint: str, **values: Any) -> str:  # noqa: ANN401 (whatever a route takes)
    """The URL prefix is only part of the cache's key, here and in `_navigation`."""
    return url_for(endpoint, **values)


@lru_cache(maxsize=512)
def _navigation(prefix: str, here: str | None, table: str, strategy_link: str) -> Markup:
    template = current_app.jinja_env.get_template("components/navigation.html")
    return Markup(template.render(here=here, table=table, strategy_link=strategy_link))


def _strategy_link(player: Player | None, table: str) -> str:
    """The chart for the player's own rules at `table`, with the index plays if they count."""
    if player is None:
        return link("strategy.show", table=table)
    query = rule_fields.as_query(table, player.seats[table].game.rules)
    counts = table == CASINO_TABLE and player.count_mode is not CountMode.OFF and SYSTEMS[player.system].is_balanced
    return link("strategy.show", **query, system=player.system if counts else None)
