"""The fields of the trip planner and the simulator, and what can be wrong with them."""

LABELS = {
    "system": "Counting system",
    "indices": "Index plays",
    "estimate": "Decks left, judged",
    "boxes": "Your hands",
    "bets": "The ramp",
    "bet": "Bet a hand",
    "bankroll": "Bankroll",
    "min_bet": "Minimum bet",
    "max_bet": "Maximum bet",
    "spread": "Spread, 1 to",
    "risk": "Risk of ruin, %",
    "sit_out": "Poor counts",
    "pace": "Rounds an hour",
    "hours": "Hours of play",
    "rounds": "Rounds to deal",
    "seed": "Seed",
}
FLAGS = {
    "system": "hi-lo, ko, hi-opt-2, omega-2 or zen (default: {default})",
    "indices": "none, all, or that many of the most valuable index plays (default: {default})",
    "estimate": "how finely you judge the decks left: half, whole, quarter or exact (default: {default})",
    "boxes": "your hands, 1 to 3 (default: {default})",
    "others": "other players, 0 to 6 (default: {default})",
    "bets": 'the bet a hand from each count up, such as "0:10 2:40 4:120"; 0 sits out; or best (default: {default})',
    "bankroll": "for the risk of ruin; the best ramp takes {default} unless told",
    "min_bet": "for the best ramp (default: {default})",
    "max_bet": "for the best ramp (default: {default})",
    "spread": "for the best ramp: its largest bet over its smallest (default: {default})",
    "risk": "for the best ramp: the risk of ruin to stay under, in percent (default: {default})",
    "sit_out": "for the best ramp: yes to sit out the counts without an edge (default: {default})",
    "pace": "rounds an hour (default: 100, or fewer with five seats or more)",
    "hours": "the length of a trip (default: {default})",
    "rounds": "how many to deal, such as 50m (default: {default})",
    "seed": "the same seed deals the same cards (default: {default})",
}
SITTING_OUT = {"no": "Play them", "yes": "Sit out"}
ESTIMATES = {"half": "To half a deck", "whole": "To a whole deck", "quarter": "To a quarter deck", "exact": "Exactly"}
BOXES = {"1": "One", "2": "Two", "3": "Three"}
INDICES = {
    "none": "None",
    "6": "The best 6",
    "12": "The best 12",
    "18": "The best 18",
    "24": "The best 24",
    "all": "All",
}
SOME_INDICES = "The best {number}"

TRIP_LABELS = {"bet": LABELS["bet"], "hours": LABELS["hours"], "bankroll": "Cash you bring", "pace": LABELS["pace"]}
CASH_NAMED = "“Cash you bring” (bankroll)"
TRIP_ROUNDS_NAMED = "The trip’s length (rounds)"
RAMP_COUNT = "A count in the ramp (bets)"
BET_AT = "The bet at {count}"

RAMP_TOO_LONG = "The ramp (bets) is too long: the limit is {limit:,} characters."
BAD_RAMP = "The ramp (bets) is counts and their bets, such as “0:10 2:40 4:120”, and “{given}” is not."
ONE_STEP = (
    "The ramp (bets) has only “{given}”, which could be a spread or a single step. Give each count with its bet, "
    "such as “0:10 2:40 4:120”, or one amount for a flat bet."
)
COUNT_TWICE = "The ramp (bets) has two bets at {count}."
NO_BETS = "The ramp (bets) sits out at every count. Bet at one or more."
TOO_MANY_SEATS = "A table has {seats} seats, too few for {boxes} hands (boxes) and {others} other players (others)."
BAD_RIVAL = "The second game (versus) cannot be read. {cause}"
SHARED_BY_BOTH = "Both games have the same {field}, so give it outside."
BET_OFF_LIMITS = "A bet of {bet} is outside the limits in your shorthand. The nearest that they allow is {limit}."
BAD_HOURS = "{field} must be more than 0 and at most {most:,}, not {given}."
BAD_INDICES = "{field} must be none, all, or a whole number up to {most}, not “{given}”."
BAD_RISK = "{field} must be from {least} to {most}, not {given}."
CASH_BELOW_BET = "Cash of {cash} does not cover one bet of {bet}. Bring more, or bet less."
TRIP_TOO_LONG = "That is {rounds:,} rounds, and a trip can have {most:,} at most. Give it fewer hours."
RAMP_WITHOUT_A_COUNT = "These cards are shuffled for every round, so there is no count to bet by. Nothing was saved."


def named(name: str) -> str:
    """A field as its form labels it, and as a link spells it."""
    return f"“{LABELS[name]}” ({name})"
