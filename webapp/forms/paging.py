"""Lists that go back from the newest, a page at a time."""

from collections.abc import Mapping
from typing import TypeVar

from webapp.forms import fields

Item = TypeVar("Item")
LARGEST_NUMBER = 2**31 - 1


def before(query: Mapping[str, str]) -> int | None:
    """The number that this page starts below."""
    return fields.whole_number(query["before"], "“before”", 1, LARGEST_NUMBER) if query.get("before") else None


def page_of(rows: list[tuple[int, Item]], size: int) -> tuple[list[tuple[int, Item]], int | None]:
    """Given up to one row more than a page: the page, and the next one's `before` if there is one."""
    return rows[:size], rows[size - 1][0] if len(rows) > size else None
