"""Everything that the session holds for one player. It is frozen, and does not grow with play."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from webapp.player.tokens import Token
from webapp.rules import CASINO, CLASSIC, FIRST_TO_21, BlackjackError, Chips, Game, Move, Rules
from webapp.rules.shuffle import commitment, new_seed
from webapp.training.sittings import Sitting
from webapp.training.verdicts import Decision


class Table(NamedTuple):
    name: str
    rules: Rules


TABLES = {
    "classic": Table("Classic", CLASSIC),
    "first-to-21": Table("First to 21", FIRST_TO_21),
    "casino": Table("Casino", CASINO),
}
CASINO_TABLE = "casino"
FORMS = (*TABLES, "rules", "phrase", "coach", "train", "data")
"""Each has its own token, so that using one form makes no other stale."""


class NotNow(BlackjackError):
    """A well-formed request that the player's state does not allow."""


class Coach(StrEnum):
    OFF = "off"
    AFTER = "after"
    BEFORE = "before"


class CountMode(StrEnum):
    OFF = "off"
    HIDDEN = "hidden"
    SHOWN = "shown"
    ASKED = "asked"


@dataclass(frozen=True, slots=True)
class Shoe:
    """How the shoe in play was shuffled."""

    seed: str
    phrase: str
    phrase_came_later: bool
    """Whether the phrase was entered after the seed's commitment was shown."""
    stack: str
    rounds: int = 0


class Tally(NamedTuple):
    wins: int = 0
    losses: int = 0
    ties: int = 0


class LastMove(NamedTuple):
    move: Move
    cards: int
    """How many the player drew."""


class CountCheck(NamedTuple):
    given: int
    actual: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Seat:
    """The player's place at one table."""

    game: Game
    next_seed: str = field(default_factory=new_seed)
    phrase_came_later: bool = False
    """As in `Shoe`, for the next one."""
    shoe: Shoe | None = None
    tally: Tally = field(default=Tally())
    decisions: tuple[Decision, ...] = ()
    """Of the round on the table."""
    hinted: bool = False
    """Whether the values of the open decision have been shown."""
    last_move: LastMove | None = None
    """None once anything else has happened at the table."""
    count_check: CountCheck | None = None

    @property
    def commitment(self) -> str:
        """Of the shoe in play, or of the next if the next deal shuffles."""
        return commitment(self.shoe.seed if self.shoe else self.next_seed)


@dataclass(frozen=True, slots=True, kw_only=True)
class Player:
    seats: Mapping[str, Seat]
    tokens: Mapping[str, Token]
    last_table: str = "classic"
    phrase: str = ""
    coach: Coach = Coach.AFTER
    count_mode: CountMode = CountMode.OFF
    system: str = "hi-lo"
    shortcuts: bool = True
    sitting: Sitting | None = None

    def seated(self, table: str, seat: Seat) -> "Player":
        return replace(self, seats={**self.seats, table: seat})

    def with_token(self, form: str, token: Token) -> "Player":
        return replace(self, tokens={**self.tokens, form: token})


def newcomer(bankroll: Chips) -> Player:
    return Player(
        seats={key: Seat(game=Game(table.rules, bankroll=bankroll)) for key, table in TABLES.items()},
        tokens={form: Token() for form in FORMS},
    )
