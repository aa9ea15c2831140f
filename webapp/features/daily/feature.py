"""What this feature registers with the app."""

from collections.abc import Iterator

from webapp.features.daily import views
from webapp.features.daily.storage import DAILY
from webapp.features.daily.tries import Try
from webapp.rules.notation import write_cards
from webapp.text.i18n import plazy
from webapp.web import current
from webapp.web.feature import Feature, Fields, Page, Section, Slot


def _export() -> Iterator[tuple[str, Fields]]:
    if (diary := current.course(DAILY)).tries:
        yield "daily", {"best_streak": diary.best_streak, "tries": list(map(_try, diary.tries))}


def _try(tried: Try) -> Fields:
    return {
        "date": tried.day,
        "streak": tried.streak if tried.is_finished else None,
        "lost_tenths": tried.lost.tenths if tried.is_finished else None,
        "answers": [
            {"hand": write_cards(puzzle.hand.cards), "dealer": puzzle.up.code, "move": move}
            for puzzle, move in zip(tried.puzzles, tried.moves, strict=False)
        ],
    }


FEATURE = Feature(
    blueprints=[views.blueprint],
    pages=[Page("daily", "daily.show", Section.LEARN, plazy("page", "Daily"))],
    forms=["daily"],
    panels={Slot.BESIDE_THE_PATH: views.panel},
    courses=[DAILY],
    export=_export,
    exports_last=True,
)
