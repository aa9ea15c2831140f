"""Streaks, and the recap of a shoe. Praise is for decisions, never for winnings or the size of a bet."""

from webapp.player.feats import Recap, Streak
from webapp.text.numbers import amount, decimal, plural

_MILESTONE = 10


def cheer(streak: Streak) -> str:
    """For the decision that has just lengthened the streak."""
    if not streak.current or streak.current % _MILESTONE:
        return ""
    if streak.current == streak.best:
        return f"{streak.current:,} in a row, your best streak!"
    return f"{streak.current:,} in a row!"


def recap_headline(recap: Recap) -> str:
    if not recap.decisions:
        return "The shoe is over."
    if recap.correct == recap.decisions:
        return plural(
            recap.decisions,
            "Shoe over: your one move was right.",
            "A perfect shoe: {count} moves right!",
        )
    return plural(
        recap.decisions,
        "Shoe over: 0 of 1 move right.",
        "Shoe over: {correct} of {count} moves right.",
        correct=recap.correct,
    )


def recap_result(recap: Recap) -> str:
    if recap.net.tenths > 0:
        forms = "You won {net} in 1 round.", "You won {net} in {count} rounds."
    elif recap.net:
        forms = "You lost {net} in 1 round.", "You lost {net} in {count} rounds."
    else:
        forms = "You broke even in 1 round.", "You broke even in {count} rounds."
    return plural(recap.rounds, *forms, net=amount(recap.net))


def recap_lesson(recap: Recap) -> str:
    mistakes = recap.decisions - recap.correct
    if not mistakes:
        return "You made no mistakes. One shoe’s result is mostly luck, and good play is what lasts."
    return plural(
        mistakes,
        "On average, your mistake costs {cost} chips. The rest of one shoe’s result is mostly luck.",
        "On average, your {count} mistakes cost {cost} chips. The rest of one shoe’s result is mostly luck.",
        cost=decimal(recap.cost, 1 if recap.cost >= 1 else 2),
    )
