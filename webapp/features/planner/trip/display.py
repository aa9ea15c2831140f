"""A trip of flat bets: what it costs, how it may end, and the cash that it needs."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from webapp.coach.luck_and_skill import Slips
from webapp.components.columns import Columns, columns
from webapp.components.plots import Axis, round_step
from webapp.features.planner.trip import forms, text
from webapp.features.planner.trip.forms import Trip
from webapp.forms.fields import entered
from webapp.rules import Rules
from webapp.rules.tables import natural_payout
from webapp.simulation.round_odds import RoundOdds
from webapp.simulation.tally import Tally
from webapp.simulation.trips import Ending, ending, survival
from webapp.text.i18n import Message
from webapp.text.rules import PAYOUTS

LEAST_ROUNDS_TO_JUDGE = 20
_LASTS = 90, 95, 99
_LIKELY = 0.05, 0.95
_BARS = 28


class Result(NamedTuple):
    """What a trip may end with."""

    net: float
    size: str
    signed: str


class Figures(NamedTuple):
    """The trip's figures at one payout for a blackjack."""

    pays: Message
    edge: float
    loss: float
    loss_text: str
    is_mostly_luck: bool
    ahead: str
    low: Result
    high: Result
    cash: list[tuple[int, str]]
    """Pairs of a number of trips in 100, and the cash that lasts that many."""
    ruin: float | None
    ruin_text: str


class Mistakes(NamedTuple):
    slips: Slips
    cost: str
    without: Figures
    """The same trip without the mistakes."""


class TripView(NamedTuple):
    trip: Trip
    headline: str
    staked: str
    bankroll: str
    own: Figures
    other: Figures
    picture: Columns
    mistakes: Mistakes | None
    """The player's own mistakes, or None until they have played enough rounds."""


def other_payout(rules: Rules) -> Rules:
    return replace(rules, pays="6:5" if rules.pays == "3:2" else "3:2")


def typed_fields(query: Mapping[str, str], trip: Trip | None) -> dict[str, str]:
    """Fill in the form. A link's `rounds` are shown as hours, to as many places as give those rounds again."""
    typed = {name: entered(query, name).strip() or usual for name, usual in forms.DEFAULTS.items()}
    if trip and typed["bet"] == forms.DEFAULTS["bet"]:
        typed["bet"] = f"{trip.currency.lstrip('$')}{trip.bet}"
    if trip and typed["rounds"]:
        typed["hours"] = f"{trip.hours:.4f}".rstrip("0").rstrip(".")
    return typed


def trip_view(trip: Trip, tally: Tally, edge: float, other_edge: float, slips: Slips) -> TripView:
    """Work out a trip from the chart's edges at its payout and at the other, plus the cost of the player's `slips`."""
    bet, is_judged = trip.bet.tenths / 10, slips.rounds >= LEAST_ROUNDS_TO_JUDGE
    added, money = slips.cost * is_judged, partial(text.money, trip.currency)
    own, ends = _figures(trip, tally, trip.rules, edge + added)
    other, _ = _figures(trip, tally, other_payout(trip.rules), other_edge + added)
    without, _ = _figures(trip, tally, trip.rules, edge) if added else (own, ends)
    return TripView(
        trip=trip,
        headline=text.headline(trip.currency, bet, trip.hours, trip.rounds, own.loss),
        staked=money(bet * trip.rounds),
        bankroll=money(trip.bankroll.tenths / 10) if trip.bankroll else "",
        own=own,
        other=other,
        picture=_picture(ends, bet, trip.currency),
        mistakes=Mistakes(slips, money(own.loss - without.loss), without) if is_judged else None,
    )


def _figures(trip: Trip, tally: Tally, rules: Rules, edge: float) -> tuple[Figures, Ending]:
    # A simulation measures the shape of a round's results well, and their mean badly.
    odds, bet = RoundOdds.of(tally, int(10 * natural_payout(rules))).tilted(-edge), trip.bet.tenths / 10
    ends, lows = ending(odds, trip.rounds), survival(odds, trip.rounds)
    low, high = (_two_digits(bet * ends.percentile(chance), round) for chance in _LIKELY)
    ruin = lows.ruin(trip.bankroll.tenths / trip.bet.tenths) if trip.bankroll else None
    cash = [(times, _two_digits(bet * lows.bankroll_to_last(times / 100), math.ceil)) for times in _LASTS]
    figures = Figures(
        pays=PAYOUTS[rules.pays],
        edge=edge,
        loss=edge * bet * trip.rounds,
        loss_text=text.money(trip.currency, edge * bet * trip.rounds),
        is_mostly_luck=0.3 < ends.chance_ahead < 0.7,
        ahead=text.chance(ends.chance_ahead),
        low=Result(low, text.money(trip.currency, low), text.signed_money(trip.currency, low)),
        high=Result(high, text.money(trip.currency, high), text.signed_money(trip.currency, high)),
        cash=[(times, text.money(trip.currency, needed)) for times, needed in cash],
        ruin=ruin,
        ruin_text="" if ruin is None else text.chance(ruin),
    )
    return figures, ends


def _two_digits(amount: float, rounding: Callable[[float], int]) -> float:
    """Round to two significant digits, or to three where the first is a 1."""
    unit = 10 ** max(0, math.floor(math.log10(max(abs(amount), 1) / 2)) - 1)
    return float(unit * rounding(round(amount / unit, 6)))


def _picture(ends: Ending, bet: float, currency: str) -> Columns:
    """Draw a histogram centred on breaking even. Each bar spans whole bets, so it holds equally many results."""
    lowest, highest = ends.percentile(0.001), ends.percentile(0.999)
    width = math.ceil((highest - lowest) / _BARS)
    middles = width * np.arange(round(lowest / width), round(highest / width) + 1)
    edges = np.append(middles, middles[-1] + width) - width / 2 - 0.01
    heights, _ = np.histogram(ends.results, edges, weights=ends.chances)
    low, high = (ends.percentile(chance) for chance in _LIKELY)
    tones = [
        ("good" if middle > 0 else "bad" if middle else "")
        + ("" if low <= middle + width / 2 and middle - width / 2 <= high else " faint")
        for middle in middles
    ]
    left, right = bet * edges[0], bet * edges[-1]
    step = round_step((right - left) / 5)
    marks = [step * index for index in range(math.ceil(left / step), math.floor(right / step) + 1)]
    labels = [(text.signed_money(currency, mark), round(100 * (mark - left) / (right - left), 1)) for mark in marks]
    return columns(heights.tolist(), tones, Axis(0, float(heights.max()), []))._replace(
        labels=[each for each in labels if 6 < each[1] < 94]
    )
