"""The interface that hides how SQLite and PostgreSQL differ, with a direct way to run a move's statements."""

from collections.abc import Mapping
from typing import Any, Protocol, cast

from sqlalchemy import Connection, Engine, Pool

from webapp.store.errors import Unavailable

Values = Mapping[str, object]


class Result(Protocol):
    @property
    def rowcount(self) -> int: ...

    def fetchall(self) -> list[Any]: ...


class Session(Protocol):
    """The driver's own connection. Its SQL names values as `:name`, and runs faster than through SQLAlchemy."""

    timeout: float | None
    """The seconds to wait for an answer or a lock. None is for work that may take any time."""

    @property
    def is_lost(self) -> bool: ...

    def run(self, sql: str, values: Values) -> Result: ...

    def defer(self, sql: str, values: Values) -> None:
        """In a transaction, run a statement whose result is not needed: no later than the next one, or the commit."""

    def begin(self) -> None: ...

    def commit(self) -> None: ...

    def rollback(self) -> None: ...


class Driver(Protocol):
    error: type[Exception]

    def engine(self, pool: type[Pool] | None = None) -> Engine: ...

    def fault(self, error: Exception) -> type[Unavailable] | None:
        """The kind of outage that a driver's error means, or None if the error is a mistake in a statement."""


def direct(connection: Connection) -> Session:
    return cast(Session, connection.connection.dbapi_connection)
