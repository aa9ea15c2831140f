"""Lists that go back from the newest, a page at a time."""

from collections.abc import Mapping
from typing import TypeVar

from webapp.forms import fields
from webapp.text.i18n import _

Item = TypeVar("Item")
LARGEST_NUMBER = 2**31 - 1


def before(query: Mapping[str, str]) -> int | None:
    """Read the number that this page starts below."""
    return fields.whole_number(query["before"], _("Page (before)"), 1, LARGEST_NUMBER) if query.get("before") else None


def page_of(rows: list[tuple[int, Item]], size: int) -> tuple[list[tuple[int, Item]], int | None]:
    """Cut a page from up to `size + 1` rows. Return it with the next page's `before`, if there is a next page."""
    return rows[:size], rows[size - 1][0] if len(rows) > size else None
