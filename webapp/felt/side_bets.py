"""The side bets' pay tables and edges, and how those of a round were settled."""

from typing import NamedTuple

from webapp.felt.text import side_bets
from webapp.odds.side_bets import side_edge
from webapp.rules.side_bets import PAY_TABLES, SideBet
from webapp.rules.sight import Sight
from webapp.text.numbers import signed_amount


class SideBetView(NamedTuple):
    bet: SideBet
    name: str
    about: str
    pays: tuple[tuple[str, int], ...]
    edge: float


class SideBetLine(NamedTuple):
    name: str
    working: str
    net: str


class SideBetLedger(NamedTuple):
    lines: list[SideBetLine]
    net: str


_PAYS = {
    bet: tuple((side_bets.COMBINATIONS[combination], odds) for combination, odds in table.items())
    for bet, table in PAY_TABLES.items()
}


def side_bet_views(unseen: bytes) -> list[SideBetView]:
    return [
        SideBetView(bet, side_bets.NAMES[bet], side_bets.ABOUT[bet], _PAYS[bet], side_edge(bet, unseen))
        for bet in SideBet
    ]


def ledger(sight: Sight) -> SideBetLedger | None:
    """A line for each side bet on each box. A box has the number of the circle that its bet was laid in."""
    if not sight.side_results:
        return None
    boxes = [number for number, bet in enumerate(sight.wager.bets, 1) if bet]
    lines = [
        SideBetLine(
            side_bets.name_on_box(each.bet, boxes[each.seat - sight.seating.first_seat], len(boxes)),
            side_bets.working(each),
            signed_amount(each.net),
        )
        for each in sight.side_results
    ]
    return SideBetLedger(lines, signed_amount(side_bets.net_of(sight.side_results)))


def won_on(sight: Sight, seat: int) -> str:
    """What the winning side bets of one box paid; empty if none won."""
    won = [each for each in sight.side_results if each.seat == seat and each.combination]
    return signed_amount(side_bets.net_of(won)) if won else ""
