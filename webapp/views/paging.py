"""Lists that go back from the newest, a page at a time."""

from typing import TypeVar

from flask import request

from webapp.views import typed

Item = TypeVar("Item")
LARGEST_NUMBER = 2**31 - 1


def before() -> int | None:
    """The number that this page starts below."""
    return (
        typed.whole_number(request.args["before"], "“before”", 1, LARGEST_NUMBER)
        if request.args.get("before")
        else None
    )


def page_of(rows: list[tuple[int, Item]], size: int) -> tuple[list[tuple[int, Item]], int | None]:
    """Given up to one row more than a page: the page, and the next one's `before` if there is one."""
    return rows[:size], rows[size - 1][0] if len(rows) > size else None
