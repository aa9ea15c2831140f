"""What the list shows of each game, with its links."""

from typing import NamedTuple

from webapp.features.games import practice, text
from webapp.features.games.ranking import Standing
from webapp.forms.rules import as_query
from webapp.player.state import CASINO_TABLE, Player
from webapp.text.i18n import _
from webapp.web import current
from webapp.web.games.figures import Entry, FlatBets
from webapp.web.games.model import GameList, SavedGame
from webapp.web.links import link


class Card(NamedTuple):
    game: SavedGame
    standing: Standing
    table: str
    own_count: str
    is_at_the_table: bool
    links: list[tuple[str, str]]


def card(standing: Standing, games: GameList, player: Player) -> Card:
    entry = standing.entry
    pace = entry.inquiry.pace if games.counts else FlatBets.at(entry, games.bet).pace
    return Card(
        game=entry.game,
        standing=standing,
        table=text.table(entry.inquiry, pace, games.counts),
        own_count=text.own_count(entry, player) if games.counts else "",
        is_at_the_table=practice.is_at_the_table(player, games, entry),
        links=[
            *(_counters_links(standing) if games.counts else _flat_links(entry, games)),
            (_("Log a visit"), link("visits.show", game=entry.game.name, at=current.came_from())),
        ],
    )


def _counters_links(standing: Standing) -> list[tuple[str, str]]:
    (game, query, inquiry), at = standing.entry, current.came_from()
    links = [(_("Simulate"), link("simulator.show", **query, saved=game.number, at=at))]
    bets = practice.as_fields(standing.forecast) if standing.forecast and not standing.is_sketch else {}
    if inquiry.game.setup.cut and (bets or inquiry.ramp):
        links.append((_("Print"), link("game_sheet.show", **query | bets, name=game.name, at=at)))
    return links


def _flat_links(entry: Entry, games: GameList) -> list[tuple[str, str]]:
    flat, at = FlatBets.at(entry, games.bet), current.came_from()
    rules = as_query(CASINO_TABLE, entry.inquiry.game.rules)
    return [
        (_("Plan a trip"), link("trip.show", **rules, bet=str(flat.bet), pace=flat.pace, at=at)),
        (_("Print"), link("pocket_card.show", **rules, at=at)),
    ]
