"""Finished rounds and habits, in lists."""

from webapp.coach.luck_and_skill import Habit
from webapp.coach.rounds import Round
from webapp.coach.verdicts import Decision
from webapp.odds.cells import INSURANCE
from webapp.player.records import TopUp
from webapp.text.names import DOING, cell_name
from webapp.text.numbers import all_of, amount, plural, signed_amount


def outcome(played: Round) -> str:
    if played.rules.betting:
        return signed_amount(played.net) if played.net else "Even"
    return "Win" if played.net.tenths > 0 else "Loss" if played.net else "Tie"


def bet(played: Round) -> str:
    bets = [amount(each) for each in played.wager.played]
    return "" if not played.bet else plural(len(bets), "bet {bets}", "bets {bets}", bets=all_of(bets))


def company(played: Round) -> str:
    return plural(played.seating.others, "1 other player", "{count} other players") if played.others else ""


def mistake(decision: Decision) -> str:
    """It does not give away the right move, which the player may try to find."""
    doing = DOING[decision.move].capitalize()
    if decision.hand_number and decision.cell != INSURANCE:
        return f"Hand {decision.hand_number}: {DOING[decision.move]} on {cell_name(decision.cell)}."
    return f"{doing}." if decision.cell == INSURANCE else f"{doing} on {cell_name(decision.cell)}."


def top_up(record: TopUp) -> str:
    change, bankroll = signed_amount(record.amount), amount(record.bankroll)
    if record.kind == "buy-in":
        return f"Bought back in: {change} chips, to {bankroll}. Not counted as winnings."
    return f"Started over: {change} chips, to {bankroll}. Not counted as winnings."


def unreadable(number: int) -> str:
    return f"Round {number} cannot be read. It has been left as it is."


def habit(made: Habit) -> str:
    return f"{cell_name(made.cell).capitalize()}: {DOING[made.move]} instead of {DOING[made.better]}."
