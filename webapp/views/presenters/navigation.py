"""Where the header's links lead, for this player and table."""

from typing import NamedTuple

from webapp.player.state import CASINO_TABLE, CountMode, Player
from webapp.training.counting import SYSTEMS
from webapp.views.forms.rules import as_query
from webapp.views.presenters.links import link


class Navigation(NamedTuple):
    here: str
    """The page's endpoint."""
    table: str
    strategy: str


def navigation(player: Player | None, table: str, here: str) -> Navigation:
    return Navigation(here, table, _strategy_link(player, table))


def _strategy_link(player: Player | None, table: str) -> str:
    """The chart for the player's own rules at `table`, with the index plays if they count."""
    if player is None:
        return link("strategy.show", table=table)
    query = as_query(table, player.tables[table].game.rules)
    counts = table == CASINO_TABLE and player.count_mode is not CountMode.OFF and SYSTEMS[player.system].is_balanced
    return link("strategy.show", **query, system=player.system if counts else None)
