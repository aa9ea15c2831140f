"""The daily challenge's stored shape. `shapes` says what a change to one takes."""

from datetime import date, datetime

from msgspec import Struct

from webapp.store.formats.shapes import Versioned


class DailyPuzzle(Struct, frozen=True):
    hand: str
    up: str
    insurance: bool


class DailyTry(Struct, frozen=True):
    day: date
    began: datetime
    utc_offset: int | None
    puzzles: list[DailyPuzzle]
    moves: list[str]
    costs_tenths: list[int]
    streak: int


class DailyDiary(Versioned, kw_only=True):
    format: int = 2
    tries: list[DailyTry]
    best_streak: int
