"""What went wrong in a test, with the table as it lay, so that it can be shown again."""

from dataclasses import dataclass
from typing import NamedTuple

from webapp.coach.verdicts import Decision
from webapp.features.exam.model.terms import Part
from webapp.rules import Chips, Game, Move


class Moment(NamedTuple):
    shoe: int
    round: int
    """The round's number in the test, from 1. A bet belongs to the round that it starts, a count to the one before."""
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
    """The chips lost on average. A wrong count costs nothing until it is acted on."""
    cause: int | None = None
    """The index in the test's errors of a wrong count by which this was right. Only that count is then an error."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayError(_Error):
    decision: Decision
    rule: IndexRule | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class BetError(_Error):
    placed: Chips
    planned: Chips
    at_count: int
    risk_cost: float = 0.0
    """The price of the risk that it added, which `cost` includes."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RunningCountError(_Error):
    given: float
    drift: float
    """How far out the answer before it was, in the same shoe."""
    since: int
    """How many cards had been dealt at that answer."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TrueCountError(_Error):
    given: float
    running: float
    """The running count that the player had just given."""


Error = PlayError | BetError | RunningCountError | TrueCountError
