"""A game's house edge, as the rules page and the strategy page show it."""

from typing import NamedTuple

from webapp.odds.strategy import Chart
from webapp.rules import Rules
from webapp.text.rules import edge_explained


class Edge(NamedTuple):
    share: float
    """The edge shoe after shoe, for a player who follows the chart."""
    off_the_top: float
    explained: str


def edge_of(chart: Chart, rules: Rules) -> Edge:
    share = chart.long_run.edge(rules)
    return Edge(share, chart.edge, edge_explained(share, chart.edge, rules.betting))
