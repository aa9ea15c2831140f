"""The side bets, and how they came out."""

from collections.abc import Sequence

from webapp.rules import Chips
from webapp.rules.side_bets import PAY_TABLES, Combination, SideBet, SideResult
from webapp.text.i18n import _, lazy, ngettext
from webapp.text.numbers import amount, sentences

NAMES = {SideBet.PAIRS: lazy("Perfect Pairs"), SideBet.POKER: lazy("21+3")}
ABOUT = {
    SideBet.PAIRS: lazy("Wins if a box’s first two cards are of one rank."),
    SideBet.POKER: lazy(
        "Wins if a box’s first two cards and the dealer’s up card make a poker hand. An ace is high or low."
    ),
}
COMBINATIONS = {
    Combination.SAME_SUIT: lazy("Pair of the same suit"),
    Combination.SAME_COLOUR: lazy("Pair of the same colour"),
    Combination.MIXED: lazy("Mixed pair"),
    Combination.SUITED_TRIPS: lazy("Suited three of a kind"),
    Combination.STRAIGHT_FLUSH: lazy("Straight flush"),
    Combination.TRIPS: lazy("Three of a kind"),
    Combination.STRAIGHT: lazy("Straight"),
    Combination.FLUSH: lazy("Flush"),
}
_MOST_NAMED = 2
"""More names would not fit a phone's banner. The round's ledger has them all."""


def net_of(results: Sequence[SideResult]) -> Chips:
    return Chips(sum([each.net.tenths for each in results]))


def outcome(results: Sequence[SideResult]) -> str:
    """Name each winning hand, and say what all the round's side bets came to."""
    winners = [_("{hand}!", hand=COMBINATIONS[each.combination]) for each in results if each.combination]
    named = list(dict.fromkeys(winners))
    cheers = (
        named
        if len(named) <= _MOST_NAMED
        else [ngettext("{count} winning hand!", "{count} winning hands!", len(winners))]
    )
    return sentences(*cheers, _total(results)) if results else ""


def _total(results: Sequence[SideResult]) -> str:
    net = net_of(results)
    if net.tenths > 0:
        return ngettext("The side bet wins {net}.", "Side bets win {net} in all.", len(results), net=amount(net))
    if not net:
        return _("Side bets break even.")
    return ngettext("The side bet loses {net}.", "Side bets lose {net} in all.", len(results), net=amount(net))


def name_on_box(bet: SideBet, box: int, boxes: int) -> str:
    return str(NAMES[bet]) if boxes == 1 else _("{name}, box {box}", name=NAMES[bet], box=box)


def working(result: SideResult) -> str:
    """Show how one side bet's result comes about."""
    if result.combination is None:
        return _("No winning hand: {stake} is lost.", stake=amount(result.stake))
    odds = PAY_TABLES[result.bet][result.combination]
    return _(
        "{hand}: {stake} at {odds} to 1.", hand=COMBINATIONS[result.combination], stake=amount(result.stake), odds=odds
    )
