"""The daily challenge's dates, its score, and the line to share."""

from collections.abc import Sequence
from datetime import date

from webapp.features.daily.puzzles import Level
from webapp.features.daily.tries import BET, Try
from webapp.rules import Chips
from webapp.text import numbers
from webapp.text.i18n import _, ngettext, plazy

LEVELS = {
    Level.EASY: plazy("difficulty", "Warm-up"),
    Level.MEDIUM: plazy("difficulty", "Trickier"),
    Level.HARD: plazy("difficulty", "Tough"),
}


def day_name(day: date) -> str:
    return numbers.day(day, _("d MMMM y"))


def no_result(day: date, today: date) -> str:
    if day > today:
        return _("The challenge for {day} has not opened yet.", day=day_name(day))
    return _("You have no result for {day}. Only recent challenges that you finished are kept.", day=day_name(day))


def in_chips(cost: Chips) -> str:
    return ngettext("{count} chip", "{count} chips", cost.tenths / 10)


def score(tried: Try) -> str:
    if not tried.lost:
        return _("A perfect score: you found the best move on every hand.")
    mistakes, lost = tried.marks.count(False), tried.lost.tenths / 10
    if mistakes == 1:
        cost = ngettext(
            "At {bet} chips a hand, your one mistake would leave you {count} chip worse off than the best move.",
            "At {bet} chips a hand, your one mistake would leave you {count} chips worse off than the best move.",
            lost,
            bet=BET,
        )
    else:
        cost = ngettext(
            "At {bet} chips a hand, your {wrong} mistakes would leave you {count} chip worse off than the best moves.",
            "At {bet} chips a hand, your {wrong} mistakes would leave you {count} chips worse off than the best moves.",
            lost,
            bet=BET,
            wrong=mistakes,
        )
    return numbers.sentences(cost, _("That is an average over every card that could come, so it owes nothing to luck."))


def shared_score(tried: Try) -> str:
    return ngettext(
        "Blackjack daily, {day}: {right} of {asked} right, {count} chip lost",
        "Blackjack daily, {day}: {right} of {asked} right, {count} chips lost",
        tried.lost.tenths / 10,
        day=day_name(tried.day),
        right=sum(tried.marks),
        asked=len(tried.marks),
    )


def marks_aloud(right: Sequence[bool]) -> str:
    missed = [str(number) for number, each in enumerate(right, 1) if not each]
    if not missed:
        return _("Every hand right.")
    return ngettext("Missed hand {numbers}.", "Missed hands {numbers}.", len(missed), numbers=numbers.all_of(missed))
