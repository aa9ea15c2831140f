"""Keeping open connections within what the process can hold. Uvicorn limits neither idle ones nor a request's head."""

import asyncio
import sys
from contextlib import suppress
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MOST_CONNECTIONS = 500
MOST_REQUEST_BYTES = 4 * 2**20
"""Up to this size a body is read, so that the app can refuse it with a proper page."""

_OTHER_FILES = 96
"""Descriptors kept for the database, templates and the workers' pipes."""


def most_connections() -> int:
    """Raises the limit on open files as far as it needs to and may."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    wanted, (soft, hard) = MOST_CONNECTIONS + _OTHER_FILES, resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return MOST_CONNECTIONS
    with suppress(ValueError, OSError):
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (wanted if hard == resource.RLIM_INFINITY else min(wanted, hard), hard)
        )
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return max(files - _OTHER_FILES, files // 4)


class Connections:
    """The open connections, the longest silent first. At the limit, that one makes room for a newcomer."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._open: dict[Connection, None] = {}

    def admit(self, newcomer: "Connection") -> None:
        self._open[newcomer] = None
        if len(self._open) > self._limit:
            evicted = next(each for each in self._open if not each.is_being_served)
            self.forget(evicted)
            evicted.abort()

    def heard_from(self, connection: "Connection") -> None:
        if connection in self._open:
            self._open[connection] = self._open.pop(connection)

    def forget(self, connection: "Connection") -> None:
        self._open.pop(connection, None)


class Connection(asyncio.Protocol):
    """Stands in front of uvicorn's protocol. A request finds it in its scope, as `state["connection"]`."""

    def __init__(self, connections: Connections, app_state: dict[str, Any], **options: Any) -> None:  # noqa: ANN401
        self.is_being_served = False
        self._connections, self._unanswered_bytes = connections, 0
        self._http = HttpToolsProtocol(app_state={**app_state, "connection": self}, **options)

    def made_progress(self) -> None:
        self._unanswered_bytes = 0
        self._connections.heard_from(self)

    def abort(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._http.connection_made(self._transport)
        self._connections.admit(self)

    def connection_lost(self, error: Exception | None) -> None:
        self._connections.forget(self)
        self._http.connection_lost(error)

    def data_received(self, data: bytes) -> None:
        self._unanswered_bytes += len(data)
        if self._unanswered_bytes > 2 * MOST_REQUEST_BYTES:
            self.abort()
        else:
            self._http.data_received(data)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()
