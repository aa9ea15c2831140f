"""What a bet ramp wins and risks, in words."""

from typing import NamedTuple

from webapp.coach.bet_plans import CountedGame
from webapp.coach.text.ramps import ramp_in_a_line
from webapp.counting.systems import SYSTEMS
from webapp.simulation.best_ramp import Means
from webapp.simulation.ramps import Outlook, Ramp
from webapp.text.numbers import amount, plural, sentences, signed
from webapp.text.rules import in_full


class Term(NamedTuple):
    label: str
    about: str


TERMS = {
    "win": Term("Win an hour", "The long-run average. The ± is this simulation’s own error, 19 times in 20."),
    "sd": Term("Standard deviation an hour", "Two hours in three end within this much of the average."),
    "edge": Term("Your edge", "The average win, as a share of the money that you bet."),
    "bet": Term("Average bet", "On each hand, in the rounds that you play."),
    "played": Term("Rounds played", "You sit out the rest, and go on counting."),
    "n0": Term("N0", "The rounds after which five counters in six are ahead. Lower is better."),
    "score": Term(
        "SCORE", "Ranks games: the win in 100 rounds, with these bets scaled to risk 13.5% of losing 10,000."
    ),
    "ruin": Term(
        "Risk of ruin, for life", "The chance of ever losing the whole bankroll, if you never change your bets."
    ),
    "trip": Term(
        "Risk of ruin, on a trip", "The chance of having too little for your smallest bet before the trip ends."
    ),
}
NO_MEANING = "–"
UNCLEAR = "unclear"
CERTAIN = "certain"
TINY_RISK = "<0.01%"

_WINS = "You have the edge: this ramp wins in the long run."
_WINS_AT_A_RISK = "This ramp has the edge, but its risk of ruin is above the {risk:g}% that you accept."
_NO_COUNT = "This game can’t be beaten. The cards are shuffled for every round, so counting them tells you nothing."
_WINS_UNCOUNTED = "These rules favour the player, with no counting at all."
_UNBEATABLE = "This game can’t be beaten within your limits and spread: even the best ramp loses."
_LOSES = "This ramp loses in the long run."
_TOO_CLOSE = "Too close to call: these rounds are too few to tell a win from a loss."
_SAFEST = "This is the safest within your limits; a larger bankroll would help."
OFF_LIMITS = "This ramp has bets outside the table’s limits of {lowest} to {highest}."
_ESTIMATES = {
    "half": "decks judged to the half",
    "whole": "decks judged whole",
    "quarter": "decks judged to the quarter",
    "exact": "decks judged exactly",
}


def verdict(outlook: Outlook, game: CountedGame, is_best: bool, missed_risk: float | None) -> str:
    """`missed_risk` is the risk of ruin that the player accepts, if the ramp's is higher."""
    has_count = game.setup.cut > 0
    if outlook.surely_wins and missed_risk:
        return sentences(_WINS_AT_A_RISK.format(risk=100 * missed_risk), _SAFEST if is_best else "")
    if outlook.surely_wins:
        return _WINS if has_count else _WINS_UNCOUNTED
    if not outlook.surely_loses:
        return _TOO_CLOSE
    return _NO_COUNT if not has_count else _UNBEATABLE if is_best else _LOSES


def game_parts(game: CountedGame) -> list[str]:
    """Its rules, its count and its seats, as a list."""
    name = SYSTEMS[game.system].name
    if not game.setup.has_indices:
        count = f"{name} without index plays"
    elif game.indices is None:
        count = f"{name} with all its index plays"
    else:
        count = plural(game.indices, "{name} with its best index play", "{name} with {count} index plays", name=name)
    others = plural(game.others, "1 other player", "{count} other players") if game.others else "no other players"
    judged = [_ESTIMATES[game.estimate]] if game.setup.cut and not game.setup.imbalance else []
    return [*in_full(game.rules), count, *judged, plural(game.boxes, "1 hand", "{count} hands"), others]


def betting_parts(means: Means, ramp: Ramp | None, pace: int) -> list[str]:
    """A table's limits and pace, and how its bets are chosen, as a list."""
    best = "the best ramp up to 1 to {spread}, sitting out" if means.sits_out else "the best ramp up to 1 to {spread}"
    return [
        f"limits of {amount(means.min_bet)} to {amount(means.max_bet)}",
        plural(pace, "1 round an hour", "{count} rounds an hour"),
        f"bets of {ramp_in_a_line(ramp)}" if ramp else best.format(spread=means.spread),
    ]


def count_name(game: CountedGame) -> str:
    return "Running count" if game.setup.imbalance else "True count"


def count_label(count: int, lowest: int, highest: int) -> str:
    if lowest == highest:
        return "any"
    return {lowest: "{count} or less", highest: "{count} or more"}.get(count, "{count}").format(count=signed(count))


def rounds_in_words(rounds: int) -> str:
    for size, words in (10**9, "{count:g} billion rounds"), (10**6, "{count:g} million rounds"):
        if rounds >= size and not rounds % (size // 1000):
            return words.format(count=rounds / size)
    return plural(rounds, "1 round", "{count} rounds")


RIVALS = {
    "six-to-five": "Blackjack at 6:5",
    "three-to-two": "Blackjack at 3:2",
    "shallow": "A cut at 50%",
    "usual-cut": "A cut at 75%",
    "deep": "A cut at 85%",
    "double-deck": "Two decks",
    "six-decks": "Six decks",
    "two-hands": "Two hands",
    "no-indices": "No index plays",
}
