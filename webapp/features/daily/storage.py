"""A player's tries at the daily challenge."""

from webapp.features.daily.puzzles import Puzzle
from webapp.features.daily.shapes import DailyDiary, DailyPuzzle, DailyTry
from webapp.features.daily.tries import Diary, LocalTime, Try
from webapp.rules import Chips, Hand, Move
from webapp.rules.cards import BY_CODE
from webapp.rules.notation import write_cards
from webapp.store.courses import Course
from webapp.store.mapping.games import load_cards


def _dump_diary(diary: Diary) -> DailyDiary:
    return DailyDiary(tries=[_dump_try(each) for each in diary.tries], best_streak=diary.best_streak)


def _load_diary(stored: DailyDiary) -> Diary:
    return Diary(tries=tuple([_load_try(each) for each in stored.tries]), best_streak=stored.best_streak)


def _dump_try(tried: Try) -> DailyTry:
    return DailyTry(
        day=tried.day,
        began=tried.began.utc,
        utc_offset=tried.began.offset,
        puzzles=[DailyPuzzle(write_cards(each.hand.cards), each.up.code, each.is_insurance) for each in tried.puzzles],
        moves=list(tried.moves),
        costs_tenths=[cost.tenths for cost in tried.costs],
        streak=tried.streak,
    )


def _load_try(stored: DailyTry) -> Try:
    asked, answered, marked = len(stored.puzzles), len(stored.moves), len(stored.costs_tenths)
    if not (0 < asked == answered == marked or (answered < asked and not marked)):
        raise ValueError("a try whose hands, moves and costs do not match")
    return Try(
        day=stored.day,
        began=LocalTime(stored.began, stored.utc_offset),
        puzzles=tuple(
            [Puzzle(Hand(load_cards(each.hand)), BY_CODE[each.up], each.insurance) for each in stored.puzzles]
        ),
        moves=tuple([Move(move) for move in stored.moves]),
        costs=tuple([Chips(tenths) for tenths in stored.costs_tenths]),
        streak=stored.streak,
    )


DAILY = Course("daily", Diary(), DailyDiary, _dump_diary, _load_diary)
