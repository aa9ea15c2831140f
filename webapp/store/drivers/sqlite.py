"""SQLite, through the standard library."""

import os
import sqlite3
from typing import Any

from sqlalchemy import URL, Engine, Pool, create_engine, event

from webapp.store.drivers import Values
from webapp.store.errors import Corrupt, Damaged, Unavailable, UnusableDatabase, Unwritable

_OLDEST = (3, 24)
"""The first version of SQLite that has ON CONFLICT."""

_FAULTS: dict[int, type[Unavailable] | None] = {
    sqlite3.SQLITE_CORRUPT: Corrupt,
    sqlite3.SQLITE_NOTADB: Corrupt,
    sqlite3.SQLITE_FULL: Unwritable,
    sqlite3.SQLITE_IOERR: Unwritable,
    sqlite3.SQLITE_READONLY: Unwritable,
    sqlite3.SQLITE_CANTOPEN: Unwritable,
    sqlite3.SQLITE_PERM: Unwritable,
    sqlite3.SQLITE_CONSTRAINT: None,
}


class _Files:
    """Notices if files are deleted or replaced. SQLite itself would go on writing to the old ones."""

    def __init__(self, *paths: str) -> None:
        self._inodes = {path: inode for path in paths if (inode := _inode(path)) is not None}

    def check(self) -> None:
        for path, inode in self._inodes.items():
            if _inode(path) != inode:
                raise Damaged(f"{path} was deleted, moved or replaced while in use")


def _inode(path: str) -> int | None:
    try:
        return os.stat(path).st_ino  # noqa: PTH116 (every move comes here, and a Path costs more than the call)
    except OSError:
        return None


class Session(sqlite3.Connection):
    is_lost = False
    files = _Files()
    _timeout: float | None = None

    @property
    def timeout(self) -> float | None:
        return self._timeout

    @timeout.setter
    def timeout(self, seconds: float | None) -> None:
        """Set the wait for a lock. A file always answers, so work with no timeout still gives up on a lock."""
        if seconds is not None and seconds != self._timeout:
            self.execute(f"PRAGMA busy_timeout = {round(1000 * seconds)}")
            self._timeout = seconds

    def run(self, sql: str, values: Values) -> sqlite3.Cursor:
        return self.execute(sql, values)

    def defer(self, sql: str, values: Values) -> None:
        self.execute(sql, values)

    def begin(self) -> None:
        # SQLite does not wait for a lock that it takes midway, so take it at once.
        self.execute("BEGIN IMMEDIATE")

    def commit(self) -> None:
        self.files.check()
        super().commit()


class SQLite:
    error: type[Exception] = sqlite3.Error

    def __init__(self, url: URL, wait: float) -> None:
        if sqlite3.sqlite_version_info < _OLDEST:
            raise UnusableDatabase(f"this Python has SQLite {sqlite3.sqlite_version}, and 3.24 or later is needed")
        self._url, self._wait = url, wait
        self._first_opened: _Files | None = None

    def engine(self, pool: type[Pool] | None = None) -> Engine:
        # One connection: threads queue for it in order, where SQLite's own locks would make them sleep and poll.
        pooling = {"poolclass": pool} if pool else {"pool_size": 1, "max_overflow": 0, "pool_timeout": self._wait}
        engine = create_engine(self._url, isolation_level="AUTOCOMMIT", hide_parameters=True, **pooling)
        event.listen(engine, "do_connect", self._connect)
        return engine

    def fault(self, error: Exception) -> type[Unavailable] | None:
        if isinstance(error, sqlite3.ProgrammingError):
            return None
        if str(error).startswith("no such "):
            return Damaged
        return _FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, Unavailable)

    def _connect(self, _dialect: object, _record: object, arguments: list[str], options: dict[str, Any]) -> Session:
        if self._first_opened:
            # Connecting would put an empty database in the place of one that has gone.
            self._first_opened.check()
        options = options | {"timeout": self._wait, "check_same_thread": False}
        session = Session(arguments[0], **options)
        try:
            # Without fullfsync, macOS leaves a commit in the drive's cache.
            for setting in "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON":
                session.execute(f"PRAGMA {setting}")
            # The first read opens the log.
            session.execute("SELECT count(*) FROM sqlite_master").fetchall()
            file = os.fsdecode(session.execute("SELECT CAST(file AS BLOB) FROM pragma_database_list").fetchall()[0][0])
        except sqlite3.Error:
            session.close()
            raise
        session.files = _Files(file, f"{file}-wal")
        self._first_opened = self._first_opened or _Files(file)
        return session
