"""Statistics for one table: how much was luck, and how much was skill."""

from collections import Counter
from itertools import pairwise

from flask import Blueprint, request

from webapp.player.state import TABLES
from webapp.store import statistics
from webapp.training.account import Totals, luck_in_words
from webapp.views import typed, visit
from webapp.views.grid import grid
from webapp.views.plots import plot
from webapp.views.templating import render

blueprint = Blueprint("stats", __name__)

_POINTS = 100
_STRETCHES = 10
_DECISIONS_IN_A_STRETCH = 10


@blueprint.get("/stats")
def show() -> str:
    player = visit.session().player()
    table = typed.choice(request.args.get("table") or (player.last_table if player else "classic"), "The table", TABLES)
    trend = statistics.trend(visit.database(), visit.owner(), table, _POINTS)
    if player is None or not trend:
        return render("stats.html", table=table)

    rules, totals = player.seats[table].game.rules, trend[-1]
    habits = statistics.costliest_habits(visit.database(), visit.owner(), table)
    mistakes: Counter[object] = Counter()
    for habit in habits:
        mistakes[habit.cell] += habit.times
    trend = [Totals(), *trend]
    stretches = _stretches(trend)
    accuracy = [100 * (end.correct - start.correct) / (end.decisions - start.decisions) for start, end in stretches]
    return render(
        "stats.html",
        table=table,
        unit="chips" if rules.betting else "points",
        totals=totals,
        luck=luck_in_words(totals),
        results=plot(
            [each.rounds for each in trend],
            {"expected": [each.dealt - each.cost for each in trend], "actual": [each.result for each in trend]},
        ),
        milestones=trend[: 0 : -max(1, len(trend) // _STRETCHES)][::-1],
        accuracy=list(zip(stretches, accuracy, strict=True)),
        accuracy_plot=len(accuracy) > 1
        and plot([end.rounds for _, end in stretches], {"actual": accuracy}, (min(80, *accuracy), 100)),
        habits=habits[:10],
        mistakes=mistakes,
        blocks=grid(table, rules) if habits else [],
    )


def _stretches(trend: list[Totals]) -> list[tuple[Totals, Totals]]:
    """Runs of rounds with about equally many decisions, enough for a percentage to mean something."""
    last = trend[-1]
    size, marks = max(_DECISIONS_IN_A_STRETCH, last.decisions // _STRETCHES), trend[:1]
    for each in trend:
        if each.decisions - marks[-1].decisions >= size and last.decisions - each.decisions >= size / 2:
            marks.append(each)
    return list(pairwise([*marks, last])) if last.decisions else []
