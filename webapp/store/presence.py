"""A connection that a server keeps for as long as it runs. A restore cannot begin until every one has gone.

SQLite holds a shared lock on a file in WAL mode for each open connection. On PostgreSQL, the connection holds a shared
advisory lock in an open transaction, because a pooler may move anything else to another backend. A crash frees either.
"""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakSet

from sqlalchemy import Connection, Engine, exc

from webapp.store.drivers import direct
from webapp.store.errors import Unavailable

IN_USE_LOCK = int.from_bytes(b"bjserver")
HEARTBEAT_SECONDS = 1.0


class Presence:
    def __init__(self, engine: Engine, driver_error: type[Exception]) -> None:
        self._engine, self._is_sqlite = engine, engine.dialect.name == "sqlite"
        self._errors = (Unavailable, exc.DBAPIError, driver_error)
        self._stop, self._thread = threading.Event(), threading.Thread()

    def hold(self) -> None:
        """Take the lock, after waiting as long as a request would for a restore to end."""
        try:
            self.resume(self._connect())
        except self._errors as error:
            raise Unavailable(str(getattr(error, "orig", error)).partition("\n")[0]) from error
        _HELD.add(self)

    def release(self) -> None:
        _HELD.discard(self)
        self.pause()

    def resume(self, connection: Connection | None = None) -> None:
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._keep, args=[connection, self._stop], name="presence", daemon=True)
        self._thread.start()

    def pause(self) -> None:
        self._stop.set()
        # The garbage collector may close a database from any thread.
        if self._thread.is_alive() and self._thread is not threading.current_thread():
            self._thread.join()

    def _keep(self, connection: Connection | None, stop: threading.Event) -> None:
        while True:
            with suppress(*self._errors):
                connection = connection or self._connect()
            if stop.wait(HEARTBEAT_SECONDS):
                break
            if connection and not self._beat(connection):
                _close(connection)
                connection = None
        if connection:
            _close(connection)

    def _connect(self) -> Connection:
        connection = self._engine.connect()
        if not self._is_sqlite:
            try:
                direct(connection).begin()
                direct(connection).run("SELECT pg_advisory_xact_lock_shared(:lock)", {"lock": IN_USE_LOCK})
            except BaseException:
                _close(connection)
                raise
        return connection

    def _beat(self, connection: Connection) -> bool:
        """Keep the lock alive, and return False if it is lost.

        On SQLite this moves the log into the main file, which is then whole even if the process gets no time to stop.
        """
        try:
            direct(connection).run("PRAGMA wal_checkpoint(PASSIVE)" if self._is_sqlite else "SELECT 1", {}).fetchall()
        except self._errors:
            return self._is_sqlite
        return True


def _close(connection: Connection) -> None:
    """Close it without a rollback, which would need an answer from the server."""
    connection.invalidate(exc.DisconnectionError())
    connection.close()


def _for_each_held(action: Callable[[Presence], None]) -> Callable[[], None]:
    def run() -> None:
        for presence in list(_HELD):
            action(presence)

    return run


_HELD: WeakSet[Presence] = WeakSet()

if os.name == "posix":
    # A connection must not cross a fork. The parent goes on holding the lock for its workers.
    os.register_at_fork(
        before=_for_each_held(Presence.pause),
        after_in_parent=_for_each_held(Presence.resume),
        after_in_child=_HELD.clear,
    )
