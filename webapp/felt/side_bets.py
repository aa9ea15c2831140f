"""The side bets' pay tables and edges, and how those of a round were settled."""

from typing import NamedTuple

from webapp.felt.text import side_bets
from webapp.odds.side_bets import side_edge
from webapp.rules.side_bets import PAY_TABLES, SideBet
from webapp.rules.sight import Sight
from webapp.text.i18n import per_language_cache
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


def side_bet_views(unseen: bytes) -> list[SideBetView]:
    return [SideBetView(bet, *_described(bet), side_edge(bet, unseen)) for bet in SideBet]


@per_language_cache
def _described(bet: SideBet) -> tuple[str, str, tuple[tuple[str, int], ...]]:
    pays = tuple([(str(side_bets.COMBINATIONS[hand]), odds) for hand, odds in PAY_TABLES[bet].items()])
    return str(side_bets.NAMES[bet]), str(side_bets.ABOUT[bet]), pays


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
