"""The log as CSV, which the import reads back. Its columns are public: `docs/api.md` lists them."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from webapp.features.visits.model import Visit
from webapp.web.spreadsheets import Dialect, as_text, csv_lines

_COLUMNS = "date", "game", "hours", "result", "note", "hourly_mean", "hourly_sd"


def lines(visits: Iterable[Visit], dialect: Dialect) -> Iterator[bytes]:
    return csv_lines(_COLUMNS, (_row(visit, dialect.number) for visit in visits), dialect)


def _row(visit: Visit, number: type[Decimal]) -> dict[str, object]:
    row = {
        "date": visit.day.isoformat(),
        "game": as_text(visit.game),
        "hours": number(f"{visit.hours:g}") if visit.hours else "",
        "result": number(f"{visit.cents / 100:.2f}"),
        "note": as_text(visit.note),
    }
    figures = {"hourly_mean": visit.hourly_mean, "hourly_sd": visit.hourly_sd} if visit.hourly_sd else {}
    return {**row, **{name: number(f"{figure:.2f}") for name, figure in figures.items()}}
