"""What this feature registers with the app."""

from collections.abc import Iterator

from webapp.features.visits import views
from webapp.features.visits.importing import views as import_views
from webapp.features.visits.model import Visit
from webapp.features.visits.storage import VISITS, own_log
from webapp.store.errors import UnreadableCourse
from webapp.text.i18n import lazy, plazy
from webapp.web.feature import Feature, Fields, Page, Section


def _export() -> Iterator[tuple[str, Fields]]:
    try:
        return (("visit", _visit(visit)) for visit in own_log().visits)
    except UnreadableCourse as damage:
        return iter([("visit", {"unreadable": True, "text": damage.data.decode(errors="backslashreplace")})])


def _visit(visit: Visit) -> Fields:
    return {
        "number": visit.number,
        "date": visit.day,
        "game": visit.game,
        "hours": visit.hours or None,
        "result_cents": visit.cents,
        "note": visit.note,
        "hourly_mean": visit.hourly_mean if visit.hourly_sd else None,
        "hourly_sd": visit.hourly_sd or None,
    }


FEATURE = Feature(
    blueprints=[views.blueprint, import_views.blueprint],
    pages=[
        Page("visits", "visits.show", Section.PLAN, plazy("page", "Visits")),
        Page("visits_import", "visits_import.show", under="visits"),
    ],
    forms=["visits"],
    notices={
        "visit-added": lazy("The visit is logged."),
        "visit-corrected": lazy("The visit is corrected."),
        "visit-deleted": lazy("The visit is deleted."),
        "visits-imported": lazy("The new visits are in your log."),
        "log-set-aside": lazy("The damaged log is set aside, and this is a new one."),
        "import-undone": lazy("The visits of your last import are taken out of your log."),
    },
    courses=[VISITS],
    export=_export,
    exports_last=True,
)
