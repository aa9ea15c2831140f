"""A trip of flat bets: what it costs, how it may end, and the cash that it needs."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from webapp.components.plots import Axis, Columns, columns, round_step, tone_of
from webapp.computed import long_run_edge
from webapp.features.planner.trip.forms import DEFAULTS, Trip
from webapp.features.planner.trip.text import signed_money
from webapp.forms.fields import entered
from webapp.rules import Rules, usual_rules
from webapp.simulation.round_odds import RoundOdds
from webapp.simulation.tally import Tally
from webapp.simulation.trips import Ending, ending, survival
from webapp.text.i18n import Message
from webapp.text.rules import PAYOUTS

_LASTS = 90, 95, 99
_LIKELY = 0.05, 0.95
_BARS = 28


class Figures(NamedTuple):
    """The trip's figures at one payout for a blackjack."""

    pays: Message
    edge: float
    loss: float
    ends: Ending
    likely: list[float]
    """The two results between which nine trips in ten end."""
    cash: dict[int, float]
    """The cash that lasts so many trips in 100."""
    ruin: float | None


def typed_fields(query: Mapping[str, str], trip: Trip | None) -> dict[str, str]:
    """Fill in the form. A link's `rounds` are shown as hours, to as many places as give those rounds again."""
    typed = {name: entered(query, name).strip() or usual for name, usual in DEFAULTS.items()}
    if trip and typed["bet"] == DEFAULTS["bet"]:
        typed["bet"] = f"{trip.currency.lstrip('$')}{trip.bet}"
    if trip and typed["rounds"]:
        typed["hours"] = f"{trip.hours:.4f}".rstrip("0").rstrip(".")
    return typed


def other_payout(rules: Rules) -> Rules | None:
    """The game at its usual payout, or at 6:5 if it is at 3:2 already. Below that, no casino offers another."""
    usual = usual_rules(rules.game).pays
    if rules.pays != usual:
        return replace(rules, pays=usual)
    return replace(rules, pays="6:5") if usual == "3:2" else None


def figures(trip: Trip, tally: Tally, added_edge: float) -> Figures:
    """Work out a trip from the chart's edge, plus what the player's mistakes add to it."""
    edge, bet = long_run_edge(trip.rules) + added_edge, trip.bet.tenths / 10
    # A simulation measures the shape of a round's results well, and their mean badly.
    odds = RoundOdds.of(tally, trip.rules).tilted(-edge)
    ends, lows = ending(odds, trip.rounds), survival(odds, trip.rounds)
    return Figures(
        pays=PAYOUTS[trip.rules.pays],
        edge=edge,
        loss=edge * bet * trip.rounds,
        ends=ends,
        likely=[_two_digits(bet * ends.percentile(chance), round) for chance in _LIKELY],
        cash={times: _two_digits(bet * lows.bankroll_to_last(times / 100), math.ceil) for times in _LASTS},
        ruin=lows.ruin(trip.bankroll.tenths / trip.bet.tenths) if trip.bankroll else None,
    )


def _two_digits(amount: float, rounding: Callable[[float], int]) -> float:
    """Round to two significant digits, or to three where the first is a 1."""
    unit = 10 ** max(0, math.floor(math.log10(max(abs(amount), 1) / 2)) - 1)
    return float(unit * rounding(round(amount / unit, 6)))


def histogram(trip: Trip, ends: Ending) -> Columns:
    """Draw a histogram centred on breaking even. Each bar spans whole bets, so it holds equally many results."""
    lowest, highest = ends.percentile(0.001), ends.percentile(0.999)
    width = math.ceil((highest - lowest) / _BARS)
    middles = width * np.arange(round(lowest / width), round(highest / width) + 1)
    edges = np.append(middles, middles[-1] + width) - width / 2 - 0.01
    heights, _ = np.histogram(ends.results, edges, weights=ends.chances)
    low, high = (ends.percentile(chance) for chance in _LIKELY)
    tones = [
        tone_of(middle) + ("" if low <= middle + width / 2 and middle - width / 2 <= high else " faint")
        for middle in middles.tolist()
    ]
    left, right = trip.bet.tenths / 10 * edges[[0, -1]]
    step = round_step((right - left) / 5)
    marks = [step * index for index in range(math.ceil(left / step), math.floor(right / step) + 1)]
    labels = [(signed_money(trip.currency, mark), round(100 * (mark - left) / (right - left), 1)) for mark in marks]
    return columns(heights.tolist(), tones, Axis(0, float(heights.max()), []))._replace(
        labels=[each for each in labels if 6 < each[1] < 94]
    )
