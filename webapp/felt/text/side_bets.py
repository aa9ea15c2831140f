"""The side bets, and how they came out."""

from collections.abc import Sequence

from webapp.rules import Chips
from webapp.rules.side_bets import PAY_TABLES, Combination, SideBet, SideResult
from webapp.text.numbers import amount, plural, sentences

NAMES = {SideBet.PAIRS: "Perfect Pairs", SideBet.POKER: "21+3"}
ABOUT = {
    SideBet.PAIRS: "Wins if a box’s first two cards are of one rank.",
    SideBet.POKER: "Wins if a box’s first two cards and the dealer’s up card make a poker hand. An ace is high or low.",
}
COMBINATIONS = {
    Combination.SAME_SUIT: "Pair of the same suit",
    Combination.SAME_COLOUR: "Pair of the same colour",
    Combination.MIXED: "Mixed pair",
    Combination.SUITED_TRIPS: "Suited three of a kind",
    Combination.STRAIGHT_FLUSH: "Straight flush",
    Combination.TRIPS: "Three of a kind",
    Combination.STRAIGHT: "Straight",
    Combination.FLUSH: "Flush",
}
_MOST_NAMED = 2
"""More names would not fit a phone's banner. The round's ledger has them all."""


def net_of(results: Sequence[SideResult]) -> Chips:
    return Chips(sum([each.net.tenths for each in results]))


def outcome(results: Sequence[SideResult]) -> str:
    """What all a round's side bets came to, after the name of each hand that won."""
    winners = [f"{COMBINATIONS[each.combination]}!" for each in results if each.combination]
    named = list(dict.fromkeys(winners))
    cheers = named if len(named) <= _MOST_NAMED else [f"{len(winners)} winning hands!"]
    return sentences(*cheers, _total(results)) if results else ""


def _total(results: Sequence[SideResult]) -> str:
    net = net_of(results)
    if net.tenths > 0:
        return plural(len(results), "The side bet wins {net}.", "Side bets win {net} in all.", net=amount(net))
    if not net:
        return "Side bets break even."
    return plural(len(results), "The side bet loses {net}.", "Side bets lose {net} in all.", net=amount(net))


def name_on_box(bet: SideBet, box: int, boxes: int) -> str:
    return NAMES[bet] if boxes == 1 else f"{NAMES[bet]}, box {box}"


def working(result: SideResult) -> str:
    """How one side bet's result comes about."""
    if result.combination is None:
        return f"No winning hand: {amount(result.stake)} is lost."
    odds = PAY_TABLES[result.bet][result.combination]
    return f"{COMBINATIONS[result.combination]}: {amount(result.stake)} at {odds} to 1."
