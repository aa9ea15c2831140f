"""The stored shape of a player's test-outs."""

from datetime import datetime

from msgspec import Struct

from webapp.store.formats.shapes import BetPlan, Decision, Game, Rules, Seating, Versioned


class ExamTerms(Struct):
    version: str
    rules: Rules
    seating: Seating
    system: str
    saved_plan: BetPlan | None
    length: int


class PlayDetail(Struct, tag="play"):
    decision: Decision
    rule: tuple[int, str, str] | None


class BetDetail(Struct, tag="bet"):
    placed_tenths: int
    planned_tenths: int
    at_count: int


class RunningCountDetail(Struct, tag="running"):
    given: int
    drift: int
    since: int


class TrueCountDetail(Struct, tag="true"):
    given: float
    running: int


Detail = PlayDetail | BetDetail | RunningCountDetail | TrueCountDetail


class ExamError(Struct):
    part: str
    shoe: int
    round: int
    game: Game
    cost: float
    cause: int | None
    detail: Detail


class Exam(Struct):
    terms: ExamTerms
    seed: str
    game: Game
    shoes: int
    rounds: int
    rounds_in_shoe: int
    staked_tenths: int
    question: str | None
    drift: int
    counted_to: int
    counted_round: int
    asked: dict[str, int]
    errors: list[ExamError]
    is_over: bool


class PartScore(Struct):
    part: str
    asked: int
    errors: int
    allowed: int
    cost: float


class ExamResult(Struct):
    version: str
    outcome: str
    at: datetime
    rules: Rules
    others: int
    system: str
    rounds: int
    shoes: int
    staked_tenths: int
    scores: list[PartScore]


class Exams(Versioned, kw_only=True):
    format: int = 2
    under_way: Exam | None
    last: Exam | None
    results: list[ExamResult]
    passed: list[str]
