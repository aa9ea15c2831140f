"""What went wrong in a test, with the table as it lay, so that it can be shown again."""

from dataclasses import dataclass
from typing import NamedTuple

from webapp.coach.verdicts import Decision
from webapp.features.exam.model.terms import Part
from webapp.rules import Chips, Game, Move


class Moment(NamedTuple):
    shoe: int
    round: int
    """From 1, through the whole test. A bet belongs to the round that it starts, and a count to the one before."""
    game: Game


class IndexRule(NamedTuple):
    at_count: int
    below: Move
    above: Move


@dataclass(frozen=True, slots=True, kw_only=True)
class _Error:
    part: Part
    moment: Moment
    cost: float = 0.0
    """In chips. A wrong count costs nothing until it is acted on."""
    cause: int | None = None
    """If it was right by a wrong count, the place of that among the test's errors. It is then not held against them."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayError(_Error):
    decision: Decision
    rule: IndexRule | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class BetError(_Error):
    placed: Chips
    planned: Chips
    at_count: int


@dataclass(frozen=True, slots=True, kw_only=True)
class RunningCountError(_Error):
    given: int
    drift: int
    """How far out the answer before it was, in the same shoe."""
    since: int
    """How many cards had been dealt at that answer."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TrueCountError(_Error):
    given: float
    running: int
    """As the player had just given it."""


Error = PlayError | BetError | RunningCountError | TrueCountError
