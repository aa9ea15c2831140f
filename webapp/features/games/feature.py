"""What this feature registers with the app."""

from collections.abc import Iterator

from webapp.features.games import views
from webapp.store.errors import UnreadableCourse
from webapp.text.i18n import lazy, plazy
from webapp.web import current
from webapp.web.feature import Feature, Fields, Page, Section
from webapp.web.games.storage import GAMES


def _export() -> Iterator[tuple[str, Fields]]:
    try:
        games = current.course(GAMES)
    except UnreadableCourse as damage:
        yield "game-list", {"unreadable": True, "text": damage.data.decode(errors="backslashreplace")}
        return
    if games != GAMES.blank:
        amounts = {"bankroll_tenths": games.bankroll.tenths, "bet_tenths": games.bet.tenths if games.bet else None}
        yield "game-list", {"counts": games.counts, "risk": games.risk, **amounts}
    for number, name, fields, former_names in games.games:
        names = {"name": name, "former_names": list(former_names)}
        yield "game", {"number": number, **names, "fields": dict(fields), "in_force": number == games.in_force}


FEATURE = Feature(
    blueprints=[views.blueprint],
    pages=[Page("games", "games.show", Section.PLAN, plazy("page", "My games"))],
    forms=["games"],
    notices={
        "games-added": lazy("Your notes are in the list. Check what each game assumed."),
        "games-ranked": lazy("The ranking follows your change."),
        "games-set-aside": lazy("The damaged list is set aside, and this is a new one."),
        "game-saved": lazy("The game is saved."),
        "game-deleted": lazy("The game is deleted. Its visits stay in your log."),
    },
    courses=[GAMES],
    export=_export,
    exports_last=True,
)
