"""How a player's tries at the daily challenge are stored."""

from datetime import date, timedelta

from webapp.features.daily.tries import Diary
from webapp.store.courses import Course
from webapp.store.formats.upgrades import Fields, drop_tenths, take


def _to_2(diary: Fields) -> None:
    """A try keeps when it began, at the latest as its UTC date ended, and while unfinished the streak before it."""
    drop_tenths(diary)
    streaks = {date.fromisoformat(tried["day"]): tried["streak"] for tried in diary["tries"]}
    for tried in diary["tries"]:
        eve = date.fromisoformat(tried["day"]) - timedelta(days=1)
        tried.update(began=[f"{tried['day']}T23:59:59Z", None], streak=tried["streak"] or streaks.get(eve, 0))
        tried["puzzles"] = [take(puzzle, "hand up insurance") for puzzle in tried["puzzles"]]


def _checked(diary: Diary) -> Diary:
    for tried in diary.tries:
        asked, answered, marked = len(tried.puzzles), len(tried.moves), len(tried.costs)
        if not (0 < asked == answered == marked or (answered < asked and not marked)):
            raise ValueError("a try whose hands, moves and costs do not match")
    return diary


DAILY = Course("daily", Diary(), [_to_2], _checked)
