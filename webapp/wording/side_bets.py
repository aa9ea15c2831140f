"""The side bets, and how they came out."""

from collections.abc import Sequence

from webapp.rules import Chips
from webapp.rules.side_bets import Combination, SideBet, SideResult
from webapp.wording.numbers import amount, plural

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


def net_of(results: Sequence[SideResult]) -> Chips:
    return Chips(sum([each.net.tenths for each in results]))


def outcome(results: Sequence[SideResult]) -> str:
    """Of all a round's side bets together. It names the best hand among them."""
    if not results:
        return ""
    net, best = net_of(results), max(results, key=lambda each: each.net)
    if net.tenths > 0 and best.combination:
        one, many = "{hand}! The side bet wins {net}.", "{hand}! Side bets win {net}."
        return plural(len(results), one, many, hand=COMBINATIONS[best.combination], net=amount(net))
    if not net:
        return "Side bets break even."
    return plural(len(results), "The side bet loses {net}.", "Side bets lose {net}.", net=amount(net))
