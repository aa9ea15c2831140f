"""The list of the real games that a player has saved."""

import itertools
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from webapp.forms.fields import MAX_FIELD, BadInput
from webapp.rules import Chips, chips
from webapp.text.i18n import _

MOST_GAMES = 12
_MOST_FORMER_NAMES = 10


class SavedGame(NamedTuple):
    number: int
    name: str
    fields: Mapping[str, str]
    """The table, the tactics and any ramp, as fields of the simulator's query. `rules` is shorthand."""
    former_names: tuple[str, ...] = ()
    """From the earliest. Visits that were logged under one still take this game's figures."""

    def renamed(self, name: str) -> "SavedGame":
        former = [each for each in (*self.former_names, self.name) if name_key(each) != name_key(name)]
        return self._replace(name=name, former_names=tuple(former[-_MOST_FORMER_NAMES:]))


@dataclass(frozen=True, slots=True)
class GameList:
    games: tuple[SavedGame, ...] = ()
    next_number: int = 1
    """No number is used twice, so a stale page cannot change another game than the one that it shows."""
    in_force: int = 0
    """The number of the game whose ramp is `Player.plan`, or 0."""
    counts: bool = False
    """Whether the games are ranked for a card counter."""
    bankroll: Chips = field(default=chips(10_000))
    risk: float = 5.0
    """The risk of ruin that a counter accepts, in percent."""
    bet: Chips | None = None
    """A flat bettor's bet, or None for each table's minimum."""

    def find(self, number: int | None) -> SavedGame | None:
        return next((game for game in self.games if game.number == number), None)

    def named(self, name: str) -> SavedGame | None:
        return next((game for game in self.games if name_key(game.name) == name_key(name)), None)

    def adding(self, name: str, fields: Mapping[str, str]) -> "GameList":
        """Add a game at the end. The log knows a game by its name, so a name that is taken gets a number."""
        if len(self.games) >= MOST_GAMES:
            raise BadInput(
                _("My games holds at most {limit} games, so nothing was added. Delete some first.", limit=MOST_GAMES)
            )
        numbered = (f"{name[: MAX_FIELD - 5]} ({number})" for number in itertools.count(2))
        free = next(each for each in itertools.chain([name], numbered) if not self.named(each))
        game = SavedGame(self.next_number, free, fields)
        return replace(self, games=(*self.games, game), next_number=self.next_number + 1)

    def replacing(self, new: SavedGame) -> "GameList":
        return replace(self, games=tuple([new if game.number == new.number else game for game in self.games]))

    def without(self, number: int) -> "GameList":
        return replace(self, games=tuple([game for game in self.games if game.number != number]))


def name_key(name: str) -> str:
    """What two spellings of one game's name share, whatever their case and spacing."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())
