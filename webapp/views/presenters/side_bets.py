"""The side bets' pay tables and edges."""

from typing import NamedTuple

from webapp.odds.side_bets import side_edge
from webapp.rules.side_bets import PAY_TABLES, SideBet
from webapp.wording import side_bets


class SideBetView(NamedTuple):
    bet: SideBet
    name: str
    about: str
    pays: tuple[tuple[str, int], ...]
    edge: float


_PAYS = {
    bet: tuple((side_bets.COMBINATIONS[combination], odds) for combination, odds in table.items())
    for bet, table in PAY_TABLES.items()
}


def side_bet_views(unseen: bytes) -> list[SideBetView]:
    return [
        SideBetView(bet, side_bets.NAMES[bet], side_bets.ABOUT[bet], _PAYS[bet], side_edge(bet, unseen))
        for bet in SideBet
    ]
