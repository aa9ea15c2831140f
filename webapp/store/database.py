"""Connections to SQLite or PostgreSQL, and what a transaction means on each."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, Engine, create_engine, event, exc, make_url

from webapp.store.errors import Unavailable, UnusableDatabase

WAIT_SECONDS = 5
"""How long a request waits for a connection or a lock before it answers that the database is away."""


class Database:
    """Reads run outside any transaction, so they hold up no one. Writes begin theirs explicitly."""

    def __init__(self, url: str) -> None:
        self.engine = _engine(url)
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        self.write_failed = False
        """Set by a failed write, and cleared when the health check finds room again."""

    @contextmanager
    def read(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except (exc.IntegrityError, exc.ProgrammingError):
            raise
        except (exc.DBAPIError, exc.TimeoutError) as error:
            raise Unavailable(cause(error)) from error

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction: committed if the block ends normally, otherwise rolled back."""
        try:
            with self.read() as connection:
                # SQLite does not wait for a lock that it takes midway, so take it at once.
                connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
                yield connection
                connection.commit()
        except Unavailable:
            self.write_failed = True
            raise

    def close(self) -> None:
        self.engine.dispose()


def cause(error: Exception) -> str:
    """The driver's own first line, without the statement or its parameters."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def _engine(text: str) -> Engine:
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        raise UnusableDatabase("its address is not a URL such as sqlite:///blackjack.db") from None
    options: dict[str, Any] = {"isolation_level": "AUTOCOMMIT", "pool_timeout": WAIT_SECONDS, "hide_parameters": True}
    if url.get_backend_name() == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise UnusableDatabase("a game in memory would not survive a restart, so name a file")
        # One connection: threads queue for it in order, where SQLite's own locks would make them sleep and poll.
        options |= {"pool_size": 1, "max_overflow": 0, "connect_args": {"timeout": WAIT_SECONDS}}
    elif url.get_backend_name() in ("postgresql", "postgres"):
        url = url.set(drivername="postgresql+psycopg") if "+" not in url.drivername else url
        patience = {"connect_timeout": str(WAIT_SECONDS), "tcp_user_timeout": str(2000 * WAIT_SECONDS)}
        url = url.update_query_dict({name: value for name, value in patience.items() if name not in url.query})
        options |= {"pool_size": 8, "max_overflow": 0, "pool_pre_ping": True}
    else:
        raise UnusableDatabase(f"only SQLite and PostgreSQL are supported, not {url.get_backend_name()}")
    try:
        engine = create_engine(url, **options)
    except ImportError as error:
        raise UnusableDatabase(f"its driver, {error.name}, is missing: install the postgres extra") from None
    except (exc.ArgumentError, ValueError) as error:
        raise UnusableDatabase(cause(error)) from None
    event.listen(engine, "connect", _configure)
    return engine


def _configure(connection: Any, _record: object) -> None:  # noqa: ANN401 (each driver has its own class)
    if isinstance(connection, sqlite3.Connection):
        settings = ["PRAGMA synchronous = FULL", "PRAGMA foreign_keys = ON", "PRAGMA secure_delete = ON"]
    else:
        settings = [f"SET lock_timeout = '{WAIT_SECONDS}s'"]
    cursor = connection.cursor()
    for setting in settings:
        cursor.execute(setting)
    cursor.close()
