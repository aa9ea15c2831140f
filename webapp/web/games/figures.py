"""What an hour of each saved game wins: a counter's by simulation, and a flat bettor's by the exact house edge."""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from webapp.coach.bet_plans import CountedGame, usual_pace
from webapp.coach.forecasts import Inquiry
from webapp.computed import long_run_edge
from webapp.forms.fields import BadInput
from webapp.forms.inquiries import read_inquiry
from webapp.player.state import Player
from webapp.rules import Chips
from webapp.simulation.chunks import Run
from webapp.simulation.ramps import Ramp, outlook
from webapp.web.computing import NotReady
from webapp.web.games.model import GameList, SavedGame
from webapp.web.games.queries import query_of
from webapp.web.simulating import dealt, forecast_so_far, forecasts

_AT_ONCE = 6
"""The games that sharpen together. Each takes two of the process's runs, and other visitors need some."""
_SPREAD_ROUNDS = 2_000_000
"""Enough for a flat bet's standard deviation to a tenth of a percent."""


class Entry(NamedTuple):
    game: SavedGame
    query: dict[str, str]
    inquiry: Inquiry


class FlatBets(NamedTuple):
    """One hand a round, played by the chart."""

    inquiry: Inquiry
    bet: Chips
    pace: int

    @classmethod
    def at(cls, entry: Entry, wanted: Chips | None) -> "FlatBets":
        """The bet nearest to the one `wanted` that the table allows."""
        inquiry, means = entry.inquiry, entry.inquiry.means
        pace = inquiry.pace if "pace" in entry.query else usual_pace(inquiry.game.others + 1)
        return cls(inquiry, min(max(wanted or means.min_bet, means.min_bet), means.max_bet), pace)

    @property
    def edge(self) -> float:
        """The house's. It may wait for the game's chart."""
        return long_run_edge(self.inquiry.game.rules)

    @property
    def win(self) -> float:
        return -self.edge * self.pace * self.bet.tenths / 10

    @property
    def run(self) -> Run:
        return CountedGame(self.inquiry.game.rules, indices=0).run(_SPREAD_ROUNDS, 0)

    @property
    def sd(self) -> float:
        """An hour's standard deviation, or zero until `run` has been dealt."""
        tally = dealt(self.run)
        return outlook(tally, Ramp.of({0: self.bet})).sd * math.sqrt(self.pace) if tally.rounds else 0.0


def entry_of(game: SavedGame, games: GameList, player: Player) -> Entry:
    query = query_of(game.fields, games, player)
    return Entry(game, query, read_inquiry(query))


def entries(games: GameList, player: Player) -> tuple[list[Entry], list[tuple[SavedGame, str]]]:
    """Read each game. One that cannot be read any more comes second, with the cause."""
    read, unreadable = [], []
    for game in games.games:
        try:
            read.append(entry_of(game, games, player))
        except BadInput as error:
            unreadable.append((game, str(error)))
    return read, unreadable


def sharpen(inquiries: Sequence[Inquiry]) -> None:
    """Sketch each game that has no result, which is quick. Once all have one, keep the first few real runs going."""
    found = {each: forecast_so_far(each) for each in inquiries}
    with suppress(NotReady):
        forecasts(*[each.sketch for each in inquiries if not found[each]])
        unfinished = [each for each, result in found.items() if not (result and result.is_finished)]
        for inquiry in unfinished[:_AT_ONCE]:
            with suppress(NotReady):
                forecasts(inquiry, waits=False)
