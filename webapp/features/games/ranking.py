"""The games in order: by what they win an hour for a counter, and by what they cost for anyone else."""

import math
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from werkzeug.exceptions import ServiceUnavailable, TooManyRequests

from webapp.coach.forecasts import Forecast
from webapp.web.computing import NotReady
from webapp.web.games.figures import Entry, FlatBets, sharpen
from webapp.web.games.model import GameList
from webapp.web.simulating import forecast_so_far, so_far

_HALF_A_CENT = 0.005


class Standing(NamedTuple):
    """A game's figures for an hour. It has a `forecast` or `flat` bets, or neither until it is worked out."""

    entry: Entry
    forecast: Forecast | None = None
    flat: FlatBets | None = None
    win: float = 0.0
    margin: float = 0.0
    sd: float = 0.0
    done: float = 0.0
    """How much of its simulation has been dealt, from 0 to 1."""

    @property
    def is_ranked(self) -> bool:
        return bool(self.forecast or self.flat)

    @property
    def is_sketch(self) -> bool:
        return self.forecast is not None and self.forecast.inquiry != self.entry.inquiry

    @property
    def is_over_the_risk(self) -> bool:
        return self.forecast is not None and self.win > 0 and self.forecast.is_too_risky

    @property
    def tier(self) -> tuple[bool, bool, bool]:
        """A win that takes more risk than the player accepts ranks below every win that does not."""
        return not self.is_ranked, self.forecast is not None and self.win <= 0, self.is_over_the_risk

    @property
    def merit(self) -> tuple[float, float]:
        """What orders a tier, and its margin: the win, or over the risk the win per variance, which sets that risk."""
        scale = self.sd**2 if self.is_over_the_risk else 1
        return self.win / scale, max(self.margin, _HALF_A_CENT) / scale


class Ranking(NamedTuple):
    standings: list[Standing]
    obstacle: str
    """Why the server will not go on for now, if so."""

    @property
    def done(self) -> float:
        return sum([each.done for each in self.standings]) / len(self.standings) if self.standings else 1

    @property
    def is_whole(self) -> bool:
        return all(each.is_ranked for each in self.standings)

    @property
    def decimals(self) -> int:
        """For every simulated win alike, so that rounding never shows a game as winning more than the one above."""
        return 0 if any(each.margin >= 1 for each in self.standings) else 1

    @property
    def ties(self) -> set[int]:
        """The places, from 1, of the games that cannot be told from the one above."""
        return {place for place, pair in enumerate(pairwise(self.standings), 2) if _are_too_close(*pair)}


def ranking(games: GameList, entries: Sequence[Entry], go_on: bool) -> Ranking:
    """Rank the games on what has been worked out. Without `go_on`, no simulation is started or kept going."""
    standings, obstacle = [Standing(entry) for entry in entries], ""
    try:
        if games.counts and go_on:
            sharpen([entry.inquiry for entry in entries])
        elif not games.counts:
            with suppress(NotReady):
                flats = [FlatBets.at(entry, games.bet) for entry in entries]
                for place, (entry, flat) in enumerate(zip(entries, flats, strict=True)):
                    standings[place] = Standing(entry, None, flat, flat.win, sd=flat.sd, done=bool(flat.sd))
                so_far(*[flat.run for flat in flats if go_on], waits=False)
    except (ServiceUnavailable, TooManyRequests) as error:
        obstacle = str(error.description)
    if games.counts:
        standings = _counted(entries)
    return Ranking(sorted(standings, key=lambda each: (each.tier, -each.merit[0])), obstacle)


def _counted(entries: Sequence[Entry]) -> list[Standing]:
    found, standings = [forecast_so_far(entry.inquiry) for entry in entries], []
    for entry, own in zip(entries, found, strict=True):
        # The games take up their index plays together, so that none overtakes the others just by being dealt first.
        shown = own if own and (own.is_finished or all(found)) else forecast_so_far(entry.inquiry.sketch) or own
        if shown is None:
            standings.append(Standing(entry))
        else:
            forecast = shown.forecast
            standings.append(
                Standing(entry, forecast, None, forecast.win, forecast.margin, forecast.sd, own.done if own else 0)
            )
    return standings


def _are_too_close(above: Standing, below: Standing) -> bool:
    (higher, margin), (lower, other_margin) = above.merit, below.merit
    are_comparable = below.is_ranked and above.is_over_the_risk == below.is_over_the_risk
    return are_comparable and higher - lower <= math.hypot(margin, other_margin)
