"""The statistics of one game at one table: how its result breaks down, and its trends."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from webapp.coach.luck_and_skill import Habit, Totals
from webapp.components.plots import Bar, Plot, plot, tone_of
from webapp.features.history import text
from webapp.text import names

_STRETCHES = 10
_DECISIONS_IN_A_STRETCH = 10
_HABITS = 10


class Stretch(NamedTuple):
    first: int
    last: int
    accuracy: float


def stats_context(samples: Sequence[Totals], habits: Sequence[Habit]) -> dict[str, Any]:
    """Build the page from `samples`, which are the totals after evenly spaced rounds, ending with the latest."""
    trend, totals = [Totals(), *samples], samples[-1]
    stretches, hands = _stretches(trend), totals.wins + totals.losses + totals.pushes
    series = {"expected": [each.without_luck for each in trend], "actual": [each.result for each in trend]}
    cost, mistakes = round(totals.cost, 1), sum(habit.times for habit in habits)
    of_mistakes = min(cost, round(sum(habit.cost for habit in habits), 1))
    return {
        "totals": totals,
        "cost_of_mistakes": of_mistakes,
        "cost_of_correct_plays": round(cost - of_mistakes, 1),
        # Rounded down, so that only a perfect record shows 100%.
        "accuracy": 1000 * totals.correct // totals.decisions / 1000 if totals.decisions else None,
        "hinted_mistakes": max(0, mistakes - (totals.decisions - totals.correct)),
        "tone": tone_of(totals.result),
        "luck_in_words": text.luck_in_words(totals),
        "results": plot([each.rounds for each in trend], series),
        "milestones": trend[: 0 : -max(1, len(trend) // _STRETCHES)][::-1],
        "stretches": stretches,
        "accuracy_plot": _accuracy_plot(stretches) if len(stretches) > 1 else None,
        "won": Bar(totals.wins / hands, "good"),
        "lost": Bar(totals.losses / hands, "bad"),
        "pushed": Bar(totals.pushes / hands),
        "specials": text.specials(totals.specials),
        "habits": [(habit, text.cell_in_brackets(habit.cell)) for habit in habits[:_HABITS]],
        "move_names": names.BUTTONS,
    }


def _stretches(trend: list[Totals]) -> list[Stretch]:
    """Divide the rounds into runs with about equally many decisions, enough for a percentage to mean something."""
    last = trend[-1]
    size, marks = max(_DECISIONS_IN_A_STRETCH, last.decisions // _STRETCHES), trend[:1]
    for each in trend:
        if each.decisions - marks[-1].decisions >= size and last.decisions - each.decisions >= size / 2:
            marks.append(each)
    return [
        Stretch(start.rounds + 1, end.rounds, (end.correct - start.correct) / (end.decisions - start.decisions))
        for start, end in pairwise([*marks, last])
        if last.decisions
    ]


def _accuracy_plot(stretches: list[Stretch]) -> Plot:
    percents = [100 * each.accuracy for each in stretches]
    return plot([each.last for each in stretches], {"actual": percents}, (min(80, *percents), 100))
