"""The strategy chart, and the list of index plays."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.coach.syllabus import INDEX_PLAYS
from webapp.components.calculator_link import calculator_link
from webapp.components.chart_grid import Block, grid
from webapp.components.house_edge import Edge, edge_of
from webapp.counting.indices import IndexPlay
from webapp.counting.systems import BALANCED, System
from webapp.felt.side_bets import SideBetView, side_bet_views
from webapp.forms.rules import as_query
from webapp.odds.cells import Cell
from webapp.odds.strategy import Chart
from webapp.player.state import CASINO_TABLE, Player
from webapp.rules import Deck, Rules
from webapp.rules.penetration import as_played
from webapp.text.names import SYSTEMS, TABLES, short_cell_name
from webapp.web.links import Tab, link
from webapp.web.navigation import navigation


class LinkedSquare(NamedTuple):
    cell: Cell
    play: str
    href: str


class ChartView(NamedTuple):
    rules: Rules
    edge: Edge
    blocks: list[Block[LinkedSquare]]
    side_bets: list[SideBetView]
    pocket_card: str | None
    """The address of a pocket card for these rules. Only Casino has one."""


class IndicesView(NamedTuple):
    systems: list[Tab]
    system_name: str
    drilled: list[tuple[str, IndexPlay]]
    rest: list[tuple[str, IndexPlay]]
    for_own_rules: bool
    """Whether these are the rules that the player's drills use."""


def strategy_tabs(shown: str, player: Player | None, rules: Rules | None, system: System | None) -> list[Tab]:
    """List a tab for each table. The open one keeps `rules` and `system`; the others show the player's own rules."""
    hrefs = {table: navigation(player, table)["strategy"] for table in TABLES}
    if rules:
        hrefs[shown] = link("strategy.show", **as_query(shown, rules), system=system.key if system else None)
    return [Tab(str(name), hrefs[table], table == shown) for table, name in TABLES.items()]


def chart_view(table: str, rules: Rules, chart: Chart) -> ChartView:
    def square(cell: Cell) -> LinkedSquare:
        advice = chart.cells[cell]
        unsplit = advice.typical.is_pair and cell.row.kind != "pair" and rules.split_hands > 1
        return LinkedSquare(cell, advice.play, calculator_link(table, rules, advice.typical, cell.up, unsplit=unsplit))

    side_bets = side_bet_views(Deck.of(rules.decks).order) if rules.betting else []
    pocket_card = link("pocket_card.show", **as_query(table, rules), at=table) if table == CASINO_TABLE else None
    return ChartView(rules, edge_of(chart, rules), grid(chart.rows, square), side_bets, pocket_card)


def indices_view(rules: Rules, system: System | None, plays: Sequence[IndexPlay], own_rules: Rules) -> IndicesView:
    query = as_query(CASINO_TABLE, rules)
    named = [(short_cell_name(play.cell), play) for play in plays]
    systems = [
        Tab(str(SYSTEMS[key]), link("strategy.show", system=key, _anchor="indices", **query), each == system)
        for key, each in BALANCED.items()
    ]
    name = str(SYSTEMS[system.key]) if system else ""
    return IndicesView(
        systems, name, named[:INDEX_PLAYS], named[INDEX_PLAYS:], as_played(rules) == as_played(own_rules)
    )
