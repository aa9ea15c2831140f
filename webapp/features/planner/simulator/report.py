"""A ramp's figures in a simulated game, for the page and the command, with no more digits than their errors allow."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from webapp.coach.forecasts import Forecast, Inquiry
from webapp.features.planner.simulator import text
from webapp.simulation.bands import in_bands
from webapp.simulation.bankrolls import PLAYERS, Trip
from webapp.simulation.ramps import SURE
from webapp.simulation.risk import Walk
from webapp.simulation.tally import AtCount, Tally
from webapp.text.i18n import _, pgettext
from webapp.text.numbers import amount, give_or_take, percent, percent_within, within

_TINY_RISK = 0.0001
_WIDEST_MARGIN = 0.05
"""A chance on a trip that the run cannot tell more closely than this is not given."""


class CountRow(NamedTuple):
    true_count: int
    label: str
    share: float
    edge: float
    """The average win on each unit that is bet."""
    tone: str
    share_text: str
    edge_text: str
    bet: str
    hands: int
    """How many hands carry the bet, or would if it were not zero."""
    bet_label: str
    hands_label: str


class Report(NamedTuple):
    forecast: Forecast
    verdict: str
    tone: str
    figures: dict[str, str]
    """Each figure as it is shown, under its key in `TERMS`."""
    leaving: str
    """The counts at which the player leaves, if there are any."""
    rows: list[CountRow]
    """The ramp's table, in which running counts are in bands."""
    bars: list[CountRow]
    """A row for every count, to plot."""

    @property
    def inquiry(self) -> Inquiry:
        return self.forecast.inquiry

    @property
    def parts(self) -> list[str]:
        """What was simulated, and how it was bet on."""
        return [*text.game_parts(self.inquiry.game), *text.betting_parts(self.forecast)]

    @property
    def terms(self) -> set[str]:
        """The keys of the figures that are worth showing."""
        sits_out, has_goal = self.forecast.outlook.played < 1, self.inquiry.goal is not None
        matters = {"played": sits_out, "pace": bool(self.leaving), "goal": has_goal, "first": has_goal}
        return {key for key in text.TERMS if matters.get(key, True)}


class Worth(NamedTuple):
    """What one tactic adds to the win an hour."""

    key: str
    figure: str
    tone: str
    note: str


def report(forecast: Forecast, plain: Tally | None) -> Report:
    """Put a forecast into words. `plain` is a tally without tactics, for the edge at the counts that are sat out."""
    prospect, tally, setup = forecast.outlook, forecast.tally, forecast.setup
    steps = [count for count, _bet in forecast.ramp.steps if forecast.ramp.steps[1:]]
    winning_tone = "bad" if forecast.is_too_risky else "good"
    return Report(
        forecast=forecast,
        verdict=text.verdict(forecast),
        tone=winning_tone if prospect.surely_wins else "bad" if prospect.surely_loses else "",
        figures=_figures(forecast),
        leaving="" if setup.tactics.leave_at is None else text.or_less(setup.tactics.leave_at),
        rows=_rows(in_bands(setup, tally, *steps[1:]).usual_rows(*steps), forecast, plain),
        bars=_rows(tally.usual_rows(*steps), forecast, plain),
    )


def worths(forecast: Forecast, others: Mapping[Inquiry, Forecast]) -> list[Worth]:
    """Compare a forecast with those of its alternatives, as far as `others` has them yet."""

    def worth(key: str, alternative: Inquiry | None) -> Worth:
        if alternative is None:
            return Worth(key, pgettext("tactic", "not used"), "", _("It would add little or nothing here."))
        if (without := others.get(alternative)) is None:
            return Worth(key, "–", "", _("The game without it has not been dealt yet."))
        gain, margin = forecast.win - without.win, math.hypot(forecast.margin, without.margin)
        note = _(
            "Without it, the win an hour is {win}. Risk of ruin: {risk}.",
            win=give_or_take(without.win, without.margin),
            risk=_ruin(without),
        )
        return Worth(key, give_or_take(gain, margin), _tone(gain, margin), note)

    return [worth(*each) for each in forecast.alternatives().items()]


def _figures(forecast: Forecast) -> dict[str, str]:
    prospect, tally = forecast.outlook, forecast.tally
    if forecast.trip is None:
        return {}
    # The rounds of a shoe have like counts, and so like bets: as a sample of those, a shoe counts once.
    looseness, margin = SURE / math.sqrt(tally.shoes * prospect.played), SURE * prospect.error
    figures = {
        "win": give_or_take(forecast.win, forecast.margin),
        "sd": within(forecast.sd, forecast.sd * looseness, 1),
        "edge": percent_within(prospect.mean / prospect.staked, margin / prospect.staked, sign=True),
        "bet": within(prospect.average_bet, prospect.average_bet * looseness, 1),
        "played": percent_within(prospect.played, _share_margin(prospect.played, tally), 0),
        "pace": within(forecast.pace, forecast.pace * looseness, 0),
        **dict.fromkeys(["n0", "score"], "–" if prospect.surely_loses else _unclear()),
        "ruin": _ruin(forecast),
        **_trip_figures(forecast, forecast.trip),
    }
    if prospect.n0 and prospect.score:
        # Both go as the square of the mean.
        relative = min(2 * margin / prospect.mean, 0.9)
        figures["n0"] = within(prospect.n0, prospect.n0 * relative, 0)
        figures["score"] = within(prospect.score, prospect.score * relative)
    return figures


def _ruin(forecast: Forecast) -> str:
    if forecast.walk is None:
        return "–"
    if not forecast.outlook.surely_wins:
        return pgettext("risk of ruin", "certain") if forecast.outlook.surely_loses else _unclear()
    worst, best = _extremes(forecast, forecast.walk)
    return _chance(forecast.walk.ruin(), (worst.ruin() - best.ruin()) / 2)


def _trip_figures(forecast: Forecast, trip: Trip) -> dict[str, str]:
    (worst, best), figures = _extremes(forecast, trip.walk), dict.fromkeys(["trip", "goal", "first"], _unclear())

    def simulated(chance: float, margin: float) -> str:
        return _chance(chance, math.hypot(margin, SURE * math.sqrt(max(chance * (1 - chance), 0) / PLAYERS)))

    if (margin := (worst.ruin_within(trip.rounds) - best.ruin_within(trip.rounds)) / 2) <= _WIDEST_MARGIN:
        figures["trip"] = simulated(trip.ruin(), margin)
    if forecast.inquiry.goal:
        goal = forecast.inquiry.goal.tenths / 10
        ends = zip(worst.race(goal, trip.rounds), best.race(goal, trip.rounds), strict=True)
        if max(margins := [abs(one - other) / 2 for one, other in ends]) <= _WIDEST_MARGIN:
            figures["goal"], figures["first"] = map(simulated, trip.race(goal), margins)
    return figures


def _extremes(forecast: Forecast, walk: Walk) -> tuple[Walk, Walk]:
    """The walk with the lowest mean and with the highest that the run allows."""
    margin = SURE * forecast.outlook.error
    return walk._replace(mean=walk.mean - margin), walk._replace(mean=walk.mean + margin)


def _rows(rows: list[AtCount], forecast: Forecast, plain: Tally | None) -> list[CountRow]:
    starts, leave_at = [row.true_count for row in rows], forecast.setup.tactics.leave_at
    if leave_at is not None:
        # A first row for the counts that are left keeps them out of the next one's label and edge.
        starts = [leave_at, leave_at + 1, *starts[1:]]
    labels, stand_ins = text.count_labels(starts)[-len(rows) :], (plain or Tally()).rows_from(starts)[-len(rows) :]
    return [_row(*each, forecast) for each in zip(rows, stand_ins, labels, strict=True)]


def _row(row: AtCount, stand_in: AtCount, labels: tuple[str, str], forecast: Forecast) -> CountRow:
    tally, ramp, boxes, known = forecast.tally, forecast.ramp, forecast.setup.boxes, row if row.hands else stand_in
    share, (label, bet_label) = row.rounds / tally.rounds, labels
    edge, margin = (known.edge, SURE * known.error * known.rounds / known.hands) if known.hands else (0, 0)
    return CountRow(
        true_count=row.true_count,
        label=label,
        share=share,
        edge=edge,
        tone="" if known.played < 100 else _tone(edge, margin),
        share_text=percent_within(share, _share_margin(share, tally), 1),
        edge_text=percent_within(edge, margin, sign=True) if known.hands else "–",
        bet=amount(ramp.bet_at(row.true_count)),
        hands=ramp.hands_at(row.true_count, boxes) or boxes,
        bet_label=bet_label,
        hands_label=_("The number of hands at {count}", count=label),
    )


def _tone(figure: float, margin: float) -> str:
    return "" if abs(figure) <= margin else "good" if figure > 0 else "bad"


def _share_margin(share: float, tally: Tally) -> float:
    return SURE * math.sqrt(share * (1 - share) / tally.shoes)


def _unclear() -> str:
    return pgettext("figure", "unclear")


def _chance(chance: float, margin: float) -> str:
    if chance + margin < _TINY_RISK:
        return f"<{percent(_TINY_RISK, 2)}"
    # However loose it is, a chance keeps its first digit: none may read as zero.
    chance = max(chance, _TINY_RISK)
    return percent_within(chance, min(max(margin, chance / 100), 0.9 * chance))
