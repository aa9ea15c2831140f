"""Writing CSV that a spreadsheet opens rightly, and in which text stays text."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from webapp.forms import fields
from webapp.text.i18n import _


class _CommaDecimal(Decimal):
    """A number written with a decimal comma. It is no string, so the CSV writer leaves it unquoted."""

    def __str__(self) -> str:
        return super().__str__().replace(".", ",")


class Dialect(NamedTuple):
    delimiter: str
    number: type[Decimal]


_DIALECTS = {"comma": Dialect(",", Decimal), "semicolon": Dialect(";", _CommaDecimal)}


def read_dialect(query: Mapping[str, str]) -> Dialect:
    return _DIALECTS[fields.choice(query.get("separator", "comma"), _("Separator"), _DIALECTS)]


def csv_lines(columns: Sequence[str], rows: Iterable[Mapping[str, object]], dialect: Dialect) -> Iterator[bytes]:
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=dialect.delimiter).writerow(columns)
    # All text is quoted, because a spreadsheet may split on more than the file's own delimiter.
    writer = csv.DictWriter(buffer, columns, delimiter=dialect.delimiter, quoting=csv.QUOTE_NONNUMERIC)
    # The byte-order mark tells Excel that the text is UTF-8.
    yield buffer.getvalue().encode("utf-8-sig")
    for row in rows:
        buffer.seek(0)
        buffer.truncate()
        writer.writerow(row)
        yield buffer.getvalue().encode()


def as_text(typed: str) -> str:
    """Add the apostrophe that keeps a spreadsheet from running a formula, or turning "007" or "1/2" into a number."""
    return f"'{typed}" if typed and not typed[0].isalpha() else typed


def as_typed(cell: str) -> str:
    """Take off the apostrophe that `as_text` adds."""
    return cell[1:] if as_text(cell[1:]) == cell else cell
