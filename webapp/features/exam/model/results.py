"""How a test came out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from webapp.coach.bet_plans import usual_pace
from webapp.features.exam.model.errors import Error
from webapp.features.exam.model.terms import Part, Terms, Version
from webapp.rules import Chips, Rules


class Outcome(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    STOPPED = "stopped"
    """Ended early by too many errors."""
    GIVEN_UP = "given-up"


class PartScore(NamedTuple):
    part: Part
    asked: int
    errors: int
    allowed: int
    cost: float
    """The chips lost by this part's errors, and by the bets and moves that they caused."""

    @property
    def is_passed(self) -> bool:
        return self.errors <= self.allowed


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    version: Version
    outcome: Outcome
    at: datetime
    rules: Rules
    others: int
    system: str
    rounds: int
    shoes: int
    staked: Chips
    """The sum of the rounds' first bets."""
    scores: tuple[PartScore, ...]

    @property
    def errors(self) -> int:
        return sum([score.errors for score in self.scores])

    @property
    def cost(self) -> float:
        return sum([score.cost for score in self.scores])

    @property
    def pace(self) -> int:
        return usual_pace(self.others + 1)

    def an_hour(self, cost: float) -> float:
        return cost * self.pace / max(self.rounds, 1)


def scores(terms: Terms, asked: Mapping[Part, int], errors: Sequence[Error]) -> tuple[PartScore, ...]:
    def score(part: Part) -> PartScore:
        own = [place for place, error in enumerate(errors) if error.part is part and error.cause is None]
        cost = sum([full_cost(errors, place) for place in own], 0.0)
        return PartScore(part, asked.get(part, 0), len(own), terms.errors_allowed(part, asked.get(part, 0)), cost)

    return tuple(map(score, terms.parts))


def caused_by(errors: Sequence[Error], place: int) -> list[Error]:
    return [error for error in errors if error.cause == place]


def full_cost(errors: Sequence[Error], place: int) -> float:
    return sum([error.cost for error in (errors[place], *caused_by(errors, place))])
