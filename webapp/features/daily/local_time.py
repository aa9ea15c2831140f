"""The player's own time, by the offset that the pages' script leaves in a cookie."""

from flask import request

from webapp.features.daily.tries import LocalTime
from webapp.web import current

_OFFSETS = range(-12 * 60, 14 * 60 + 1)
"""The offsets of the world's time zones, in minutes."""


def local_time() -> LocalTime:
    offset = request.cookies.get("utc_offset", type=int)
    return LocalTime(current.now(), offset if offset in _OFFSETS else None)
