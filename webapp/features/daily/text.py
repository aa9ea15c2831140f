"""The daily challenge: its prompts, its score, and the line to share."""

from collections.abc import Sequence
from datetime import date

from webapp.features.daily.puzzles import Level, Puzzle
from webapp.features.daily.tries import BET, Try
from webapp.rules import Chips, chips
from webapp.text.numbers import all_of, amount, plural, sentences

LEVELS = {Level.EASY: "Warm-up", Level.MEDIUM: "Trickier", Level.HARD: "Tough"}
RIGHT, WRONG = "✓", "✗"
NOT_PLAYED, UNFINISHED, STILL_OPEN = "Not played", "Not finished", "Still open"


def day_name(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def short_day_name(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


def no_result(day: date, today: date) -> str:
    if day > today:
        return f"The challenge for {day_name(day)} has not opened yet."
    return f"You have no result for {day_name(day)}. Only recent challenges that you finished are kept."


def days(count: int) -> str:
    return plural(count, "1 day", "{count} days")


def in_chips(cost: Chips) -> str:
    return "1 chip" if cost == chips(1) else f"{amount(cost)} chips"


def question(puzzle: Puzzle) -> str:
    if not puzzle.is_insurance:
        return "What is the best move?"
    if puzzle.hand.is_21:
        return "Take a sure 1 to 1 on your blackjack, or play on?"
    return "Is insurance worth half your bet?"


def progress(tried: Try, today: date) -> str:
    """It says nothing that depends on the answers."""
    if tried.day < today:
        return f"This is the challenge for {day_name(tried.day)}, and it still counts. Today’s comes next."
    if not tried.moves:
        return "Your first answer is final. The coach explains them all at the end."
    if tried.number == len(tried.puzzles):
        return "This is the last hand. Your score comes next."
    return f"Your answer to hand {len(tried.moves)} is saved."


def right_count(tried: Try) -> str:
    return f"{sum(tried.marks)} of {len(tried.marks)}"


def right_aloud(tried: Try) -> str:
    return f"{right_count(tried)} right"


def score(tried: Try) -> str:
    if not tried.lost:
        return "A perfect score: you found the best move on every hand."
    cost = plural(
        tried.marks.count(False),
        "At {bet} chips a hand, your one mistake would leave you {lost} worse off than the best move.",
        "At {bet} chips a hand, your {count} mistakes would leave you {lost} worse off than the best moves.",
        bet=BET,
        lost=in_chips(tried.lost),
    )
    return sentences(cost, "That is an average over every card that could come, so it owes nothing to luck.")


def shared_score(tried: Try) -> str:
    return f"Blackjack daily, {day_name(tried.day)}: {right_count(tried)} right, {in_chips(tried.lost)} lost"


def shared_ending(tried: Try, address: str) -> str:
    return f"Streak: {days(tried.streak)} {address}"


def marks(right: Sequence[bool]) -> str:
    return "".join(RIGHT if each else WRONG for each in right)


def marks_aloud(right: Sequence[bool]) -> str:
    missed = [str(number) for number, each in enumerate(right, 1) if not each]
    if not missed:
        return "Every hand right."
    return plural(len(missed), "Missed hand {missed}.", "Missed hands {missed}.", missed=all_of(missed))
