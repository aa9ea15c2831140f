"""Finding the table in a file: its separator, its headings and its rows."""

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import islice
from typing import NamedTuple

from webapp.features.visits import dates
from webapp.features.visits.importing import columns
from webapp.features.visits.model import MOST_VISITS
from webapp.features.visits.text import LABELS
from webapp.forms.fields import MAX_FIELD, BadInput, one_line
from webapp.text.i18n import _
from webapp.text.numbers import decimal, sentences

MOST_COLUMNS = 50

_SEPARATORS = "\t;,|"
_TOP_ROWS, _TOP_CHARACTERS = 30, 100_000
"""How much of a file is searched for the headings, and sampled to tell the columns apart."""
_WORKBOOKS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
"""The first bytes of .xlsx, .ods and .numbers files, and of .xls files."""


class Row(NamedTuple):
    line: int
    """The line of the file on which it starts."""
    cells: list[str]


class Sheet(NamedTuple):
    separator: str
    headings: list[str]
    """One for each column. They are blank if the table has none."""
    rows: list[Row]
    roles: list[str]
    """A guess at what each column holds."""
    examples: list[str]
    """A cell from each column."""


class _Start(NamedTuple):
    """Where a table starts under one separator. The greatest is the likeliest."""

    known_headings: int
    width: int
    first_row: int
    separator: str
    headings: list[str]


def read_sheet(data: bytes, newest: date) -> Sheet:
    text = _decoded(data)
    if not text.strip():
        raise BadInput(_("That is empty. Choose a CSV file, or paste cells from your spreadsheet."))
    starts = [start for separator in _SEPARATORS if (start := _start(text[:_TOP_CHARACTERS], separator, newest))]
    if not starts:
        raise BadInput(_("No table of visits was found. It needs a row for each, with at least a date and a result."))
    start = max(starts)
    rows = list(islice(_rows(text, start.separator), start.first_row, start.first_row + MOST_VISITS + 1))
    if len(rows) > MOST_VISITS:
        raise BadInput(_("That has more than {limit} rows, which is the most a log holds.", limit=decimal(MOST_VISITS)))
    if not rows:
        raise BadInput(_("That has headings, but no visits under them."))
    headings = _padded(start.headings, start.width)
    samples = list(zip(*(_padded(_tidy(row), start.width) for row in rows[:_TOP_ROWS]), strict=True))
    roles = columns.guess(headings, samples)
    examples = [next(filter(None, cells), "") for cells in samples]
    if "date" not in roles:
        dated = [place for place, cell in enumerate(examples) if not roles[place] and _is_date(cell, newest)]
        roles = ["date" if [place] == dated[:1] else role for place, role in enumerate(roles)]
    return Sheet(start.separator, headings, rows, roles, examples)


def _decoded(data: bytes) -> str:
    # Loading it takes a tenth of a second, which every start would otherwise pay.
    import chardet

    advice = _("In your spreadsheet, save it as CSV, or copy its cells and paste them here.")
    if data.startswith(_WORKBOOKS):
        raise BadInput(sentences(_("That is a workbook, not a CSV file."), advice))
    eras = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC
    encoding = chardet.detect(data, encoding_era=eras, max_bytes=len(data) + 1)["encoding"]
    if encoding is None:
        raise BadInput(sentences(_("That is not a text file."), advice))
    return data.decode(encoding, errors="replace")


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Each row that is not empty."""
    reader, line = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield Row(line, cells[:MOST_COLUMNS])
            line = reader.line_num + 1
    except csv.Error:
        raise BadInput(
            _("Line {line} has a cell that is far too long. A quotation mark may not be closed.", line=decimal(line))
        ) from None


def _start(text: str, separator: str, newest: date) -> _Start | None:
    """Find the row with the most known headings. Without one, the table starts at the first row with a date."""
    top = [_tidy(row) for row in islice(_rows(text, separator), _TOP_ROWS)]
    known = [len({columns.role_named(cell)[0] for cell in cells} - {""}) for cells in top]
    if max(known, default=0) >= 2 and not any(_is_date(cell, newest) for cell in top[known.index(max(known))]):
        place = known.index(max(known))
        return _Start(known[place], len(top[place]), place + 1, separator, top[place])
    for place, cells in enumerate(top):
        if _filled(cells) >= 2 and any(_is_date(cell, newest) for cell in cells):
            headings = top[place - 1] if place and _filled(top[place - 1]) >= 2 else []
            return _Start(0, len(headings or max(top[place:], key=len)), place, separator, headings)
    return None


def _is_date(cell: str, newest: date) -> bool:
    with suppress(BadInput):
        return bool(dates.readings(cell, LABELS["date"], newest))
    return False


def _tidy(row: Row) -> list[str]:
    return [one_line(cell[:MAX_FIELD]) for cell in row.cells]


def _filled(cells: Sequence[str]) -> int:
    return sum(map(bool, cells))


def _padded(cells: list[str], width: int) -> list[str]:
    return [*cells, *[""] * width][:width]
