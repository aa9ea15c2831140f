"""A ramp's figures in a simulated game, for the page and the command, with no more digits than their errors allow."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from webapp.coach.bet_plans import CountedGame
from webapp.features.planner.simulator import text
from webapp.forms.inquiries import Inquiry
from webapp.simulation.bands import in_bands
from webapp.simulation.bankrolls import PLAYERS, trip_ruin
from webapp.simulation.best_ramp import best_ramp
from webapp.simulation.chunks import Run
from webapp.simulation.ramps import SURE, Outlook, Ramp, outlook
from webapp.simulation.risk import Walk
from webapp.simulation.tally import AtCount, Tally
from webapp.text.i18n import pgettext
from webapp.text.numbers import amount, percent, percent_within, within

_TINY_RISK = 0.0001
_WIDEST_MARGIN = 0.05
"""A trip's risk that the run cannot tell more closely than this is not given."""


class CountRow(NamedTuple):
    true_count: int
    label: str
    bet_label: str
    share: float
    edge: float
    """The average win on each unit that is bet."""
    tone: str
    share_text: str
    edge_text: str
    bet: str


class Report(NamedTuple):
    inquiry: Inquiry
    tally: Tally
    ramp: Ramp
    outlook: Outlook
    walk: Walk | None
    """The bankroll as a random walk, or None if no round was played."""
    verdict: str
    tone: str
    figures: dict[str, str]
    """Each figure as it is shown, under its key in `TERMS`."""
    rows: list[CountRow]
    """The ramp's table, in which running counts are in bands."""
    bars: list[CountRow]
    """A row for every count, to plot."""

    @property
    def parts(self) -> list[str]:
        """What was simulated, and how it was bet on."""
        inquiry = self.inquiry
        return [
            *text.game_parts(inquiry.game),
            *text.betting_parts(inquiry.means, inquiry.ramp, inquiry.pace),
        ]


def report(inquiry: Inquiry, tallies: Mapping[Run, Tally]) -> Report:
    """Judge the inquiry's ramp, or else the best one. `tallies` has each run as far as it has come."""
    game, means, tally = inquiry.game, inquiry.means, tallies[inquiry.run]
    ramp = inquiry.ramp or best_ramp(in_bands(game.setup, tallies[inquiry.run.pilot]), means)
    prospect = outlook(tally, ramp)
    walk = Walk(prospect.mean, prospect.sd, means.bankroll.tenths / 10) if prospect.sd else None
    is_too_risky = walk is not None and walk._replace(mean=walk.mean + prospect.error).ruin() > means.risk
    steps = [count for count, _ in ramp.steps if ramp.steps[1:]]
    return Report(
        inquiry=inquiry,
        tally=tally,
        ramp=ramp,
        outlook=prospect,
        walk=walk,
        verdict=text.verdict(prospect, game, inquiry.ramp is None, means.risk if is_too_risky else None),
        tone=("bad" if is_too_risky else "good") if prospect.surely_wins else "bad" if prospect.surely_loses else "",
        figures=_figures(inquiry, tally, ramp, prospect, walk) if walk else {},
        rows=_rows(in_bands(game.setup, tally, *steps[1:]).usual_rows(*steps), game, tally, ramp),
        bars=_rows(tally.usual_rows(*steps), game, tally, ramp),
    )


def _figures(inquiry: Inquiry, tally: Tally, ramp: Ramp, prospect: Outlook, walk: Walk) -> dict[str, str]:
    game, pace, margin = inquiry.game, inquiry.pace, SURE * prospect.error
    # The rounds of a shoe have like counts, and so like bets: as a sample of those, a shoe counts once.
    looseness = SURE / math.sqrt(tally.shoes * prospect.played)
    staked, hourly_sd = prospect.average_bet * prospect.played * game.boxes, prospect.sd * math.sqrt(pace)
    worst, best = walk._replace(mean=walk.mean - margin), walk._replace(mean=walk.mean + margin)
    win, win_margin = pace * prospect.mean, pace * margin
    trip = max(round(pace * inquiry.hours), 1)
    unclear = pgettext("figure", "unclear")
    figures = {
        "win": f"{within(win, win_margin, 4, sign=True)} ± {within(win_margin, win_margin, 4)}",
        "sd": within(hourly_sd, hourly_sd * looseness, 1),
        "edge": percent_within(prospect.mean / staked, margin / staked, sign=True),
        "bet": within(prospect.average_bet, prospect.average_bet * looseness, 1),
        "played": percent_within(prospect.played, _share_margin(prospect.played, tally), 0),
        "n0": "–" if prospect.surely_loses else unclear,
        "score": "–" if prospect.surely_loses else unclear,
        "ruin": pgettext("risk of ruin", "certain") if prospect.surely_loses else unclear,
        "trip": unclear,
    }
    if (trip_margin := (worst.ruin_within(trip) - best.ruin_within(trip)) / 2) <= _WIDEST_MARGIN:
        risk = trip_ruin(game.setup, tally, ramp, walk, trip)
        figures["trip"] = _risk(risk, math.hypot(trip_margin, SURE * math.sqrt(risk * (1 - risk) / PLAYERS)))
    if prospect.surely_wins and prospect.n0 and prospect.score:
        # Both go as the square of the mean.
        relative = 2 * margin / prospect.mean
        figures["n0"] = within(prospect.n0, prospect.n0 * min(relative, 0.9), 0)
        figures["score"] = within(prospect.score, prospect.score * min(relative, 0.9))
        figures["ruin"] = _risk(walk.ruin(), (worst.ruin() - best.ruin()) / 2)
    return figures


def _rows(rows: list[AtCount], game: CountedGame, tally: Tally, ramp: Ramp) -> list[CountRow]:
    labels = text.count_labels([row.true_count for row in rows])
    return [_row(row, *each, game, tally, ramp) for row, each in zip(rows, labels, strict=True)]


def _row(row: AtCount, label: str, bet_label: str, game: CountedGame, tally: Tally, ramp: Ramp) -> CountRow:
    share, edge = row.rounds / tally.rounds, row.mean / game.boxes
    return CountRow(
        true_count=row.true_count,
        label=label,
        bet_label=bet_label,
        share=share,
        edge=edge,
        tone="" if row.rounds < 100 or abs(row.mean) <= SURE * row.error else "good" if edge > 0 else "bad",
        share_text=percent_within(share, _share_margin(share, tally), 1),
        edge_text=percent_within(edge, SURE * row.error / game.boxes, sign=True),
        bet=amount(ramp.bet_at(row.true_count)),
    )


def _share_margin(share: float, tally: Tally) -> float:
    return SURE * math.sqrt(share * (1 - share) / tally.shoes)


def _risk(chance: float, margin: float) -> str:
    if chance + margin < _TINY_RISK:
        return f"<{percent(_TINY_RISK, 2)}"
    # However loose it is, a risk keeps its first digit: none may read as zero.
    chance = max(chance, _TINY_RISK)
    return percent_within(chance, min(max(margin, chance / 100), 0.9 * chance))
