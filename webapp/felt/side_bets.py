"""The side bets' pay tables and edges, and how those of a round were settled."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.odds.side_bets import side_edge
from webapp.rules import Chips
from webapp.rules.side_bets import PAY_TABLES, Combination, SideBet, SideResult
from webapp.rules.sight import Sight
from webapp.text.i18n import Message, _, lazy, ngettext
from webapp.text.numbers import amount, sentences, signed_amount

_NAMES = {SideBet.PAIRS: lazy("Perfect Pairs"), SideBet.POKER: lazy("21+3")}
_ABOUT = {
    SideBet.PAIRS: lazy("Wins if a box’s first two cards are of one rank."),
    SideBet.POKER: lazy(
        "Wins if a box’s first two cards and the dealer’s up card make a poker hand. An ace is high or low."
    ),
}
_COMBINATIONS = {
    Combination.SAME_SUIT: lazy("Pair of the same suit"),
    Combination.SAME_COLOUR: lazy("Pair of the same colour"),
    Combination.MIXED: lazy("Mixed pair"),
    Combination.SUITED_TRIPS: lazy("Suited three of a kind"),
    Combination.STRAIGHT_FLUSH: lazy("Straight flush"),
    Combination.TRIPS: lazy("Three of a kind"),
    Combination.STRAIGHT: lazy("Straight"),
    Combination.FLUSH: lazy("Flush"),
}
_PAYS = {bet: tuple((_COMBINATIONS[hand], odds) for hand, odds in PAY_TABLES[bet].items()) for bet in SideBet}
_MOST_NAMED = 2
"""More names would not fit a phone's banner. The round's ledger has them all."""


class SideBetView(NamedTuple):
    bet: SideBet
    name: Message
    about: Message
    pays: tuple[tuple[Message, int], ...]
    edge: float


class Ledger(NamedTuple):
    lines: list[tuple[str, str, Chips]]
    """Each side bet's name, how its result comes about, and that result."""
    net: Chips


def side_bet_views(unseen: bytes) -> list[SideBetView]:
    return [SideBetView(bet, _NAMES[bet], _ABOUT[bet], _PAYS[bet], side_edge(bet, unseen)) for bet in SideBet]


def net_of(results: Sequence[SideResult]) -> Chips:
    return Chips(sum([each.net.tenths for each in results]))


def won_on(sight: Sight, seat: int) -> str:
    """What the winning side bets of one box paid; empty if none won."""
    won = [each for each in sight.side_results if each.seat == seat and each.combination]
    return signed_amount(net_of(won)) if won else ""


def outcome(results: Sequence[SideResult]) -> str:
    """Name each winning hand, and say what all the round's side bets came to."""
    if not results:
        return ""
    winners = [_("{hand}!", hand=_COMBINATIONS[each.combination]) for each in results if each.combination]
    cheers, net = list(dict.fromkeys(winners)), net_of(results)
    if len(cheers) > _MOST_NAMED:
        cheers = [ngettext("{count} winning hand!", "{count} winning hands!", len(winners))]
    if net.tenths > 0:
        total = ngettext("The side bet wins {net}.", "Side bets win {net} in all.", len(results), net=amount(net))
    elif net:
        total = ngettext("The side bet loses {net}.", "Side bets lose {net} in all.", len(results), net=amount(net))
    else:
        total = _("Side bets break even.")
    return sentences(*cheers, total)


def ledger(sight: Sight) -> Ledger | None:
    """List each side bet on each box. A box has the number of the circle that its bet was laid in."""
    if not sight.side_results:
        return None
    boxes, lines = [number for number, bet in enumerate(sight.wager.bets, 1) if bet], []
    for each in sight.side_results:
        name, box = str(_NAMES[each.bet]), boxes[each.seat - sight.seating.first_seat]
        lines.append((_("{name}, box {box}", name=name, box=box) if len(boxes) > 1 else name, _working(each), each.net))
    return Ledger(lines, net_of(sight.side_results))


def _working(result: SideResult) -> str:
    hand, stake = result.combination, amount(result.stake)
    if hand is None:
        return _("No winning hand: {stake} is lost.", stake=stake)
    odds = PAY_TABLES[result.bet][hand]
    return _("{hand}: {stake} at {odds} to 1.", hand=_COMBINATIONS[hand], stake=stake, odds=odds)
