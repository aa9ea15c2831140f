"""Where the links between pages lead. Each keeps the player's table, their rules and their counting system."""

from functools import lru_cache
from typing import NamedTuple

from flask import request

from webapp.player.state import CASINO_TABLE, TABLES, Player
from webapp.rules import Rules
from webapp.views.forms.rules import as_query
from webapp.views.presenters.links import link


class Navigation(NamedTuple):
    here: str
    """The page's endpoint."""
    table: str
    play: str
    train: str
    counting: str
    strategy: str
    calculator: str
    history: str
    stats: str
    how_to_play: str
    rules: str
    settings: str
    fairness: str
    data: str


def navigation(player: Player | None, table: str, here: str = "") -> Navigation:
    if player is None:
        return _navigation(request.script_root, here, table, TABLES[table], None)
    system = player.counts_with(table) if table == CASINO_TABLE else None
    indices = system.key if system and system.is_balanced else None
    return _navigation(request.script_root, here, table, player.tables[table].game.rules, indices)


@lru_cache(maxsize=512)
def _navigation(prefix: str, here: str, table: str, rules: Rules, system: str | None) -> Navigation:
    """A page that is about no table takes it as `at`, to hand it on. The URL prefix is only part of the cache's key."""
    return Navigation(
        here=here,
        table=table,
        play=link("tables.show", table=table),
        train=link("train.show", table=table),
        counting=link("train.counting", at=table),
        strategy=link("strategy.show", **as_query(table, rules), system=system),
        calculator=link("calculator.show", **as_query(table, rules)),
        history=link("history.index", at=table),
        stats=link("stats.show", table=table),
        how_to_play=link("tables.how_to_play", at=table),
        rules=link("rules.show"),
        settings=link("settings.show", at=table),
        fairness=link("fairness.show", at=table),
        data=link("data.show", at=table),
    )
