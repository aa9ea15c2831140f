"""The real games that the player has planned for, as other features know them: by name."""

import math
import unicodedata
from typing import NamedTuple

from webapp.simulation.ramps import outlook
from webapp.simulation.tally import Tally
from webapp.text.i18n import _
from webapp.web import current


class OwnGame(NamedTuple):
    name: str
    hourly_mean: float
    """What an hour of it wins on average, with the player's own bets."""
    hourly_sd: float


def own_games() -> list[OwnGame]:
    """The current player's games. It waits for no simulation, so a post may call it."""
    player = current.known_player()
    if player is None or (plan := player.plan) is None:
        return []
    each_round, pace = outlook(Tally(plan.by_count), plan.ramp), plan.pace or plan.game.usual_pace
    return [OwnGame(_("My game"), pace * each_round.mean, math.sqrt(pace) * each_round.sd)]


def name_key(name: str) -> str:
    """What two spellings of one game's name share, whatever their case and spacing."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())
