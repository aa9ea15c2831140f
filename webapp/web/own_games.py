"""The real games that the player has saved, as the log of visits knows them: by name."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from werkzeug.exceptions import ServiceUnavailable, TooManyRequests

from webapp.coach.bet_plans import BetPlan
from webapp.coach.forecasts import Forecast, Inquiry
from webapp.player.state import Player
from webapp.simulation.tactics import NO_TACTICS
from webapp.simulation.tally import Tally
from webapp.store.errors import UnreadableCourse
from webapp.web import current
from webapp.web.computing import NotReady
from webapp.web.games.figures import Entry, FlatBets, entries
from webapp.web.games.model import GameList, SavedGame, name_key
from webapp.web.games.storage import game_list
from webapp.web.simulating import forecast_so_far, forecasts, so_far

_DELAYS = NotReady, ServiceUnavailable, TooManyRequests
"""None of these may keep a visit from being logged."""


class OwnGame(NamedTuple):
    name: str
    hourly_mean: float = 0.0
    """What an hour of it wins on average, with the player's own bets."""
    hourly_sd: float = 0.0
    """Zero until the game has figures."""
    former_names: tuple[str, ...] = ()


Named = TypeVar("Named", OwnGame, SavedGame)


def own_games() -> list[OwnGame]:
    """The current player's games. It starts no simulation and waits for none, so a post may call it."""
    if (player := current.known_player()) is None:
        return []
    games = _readable_list(player)
    return [
        _with_figures(entry, games, player)._replace(former_names=entry.game.former_names)
        for entry in entries(games, player)[0]
    ]


def by_name_key(games: Sequence[Named]) -> dict[str, Named]:
    """The game that each name means. A former name still means its game, unless another has taken it."""
    former = {name_key(name): game for game in games for name in game.former_names}
    return former | {name_key(game.name): game for game in games}


def simulate_games(names: Iterable[str]) -> bool:
    """Wait a few seconds for the figures of any saved games with these names. Return whether there are such games."""
    player, keys = current.player(), set(map(name_key, names))
    games = _readable_list(player)
    numbers = {game.number for key, game in by_name_key(games.games).items() if key in keys}
    wanted = [entry for entry in entries(games, player)[0] if entry.game.number in numbers]
    with suppress(*_DELAYS):
        if games.counts:
            forecasts(*[entry.inquiry for entry in wanted], go_on=False)
        else:
            so_far(*[FlatBets.at(entry, games.bet).run for entry in wanted])
    return bool(wanted)


def _readable_list(player: Player) -> GameList:
    """A damaged list counts as empty here, so that the log goes on working."""
    try:
        return game_list(player)
    except UnreadableCourse:
        return GameList()


def _with_figures(entry: Entry, games: GameList, player: Player) -> OwnGame:
    name = entry.game.name
    if not games.counts:
        flat = FlatBets.at(entry, games.bet)
        with suppress(*_DELAYS):
            return OwnGame(name, flat.win, flat.sd) if flat.sd else OwnGame(name)
    elif found := forecast_so_far(entry.inquiry):
        return OwnGame(name, found.forecast.win, found.forecast.sd)
    elif entry.game.number == games.in_force and player.plan and (kept := _by_its_rows(entry.inquiry, player.plan)):
        return OwnGame(name, kept.win, kept.sd)
    return OwnGame(name)


def _by_its_rows(inquiry: Inquiry, plan: BetPlan) -> Forecast | None:
    """The ramp in force carries a tally of its own, which serves unless tactics would deal other cards."""
    if inquiry.survey or (trial := inquiry.trial({})).setup.tactics != NO_TACTICS:
        return None
    return trial.forecast({trial.run: Tally(plan.by_count)})
