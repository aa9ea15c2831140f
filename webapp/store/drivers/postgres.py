"""PostgreSQL, through psycopg 3.

Nothing outlives a transaction on the server, neither a setting nor a prepared statement, so a pooler may hand each
transaction to another backend.
"""

import math
import re
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from typing import Any, Self, cast

import psycopg
from psycopg.pq import TransactionStatus
from sqlalchemy import URL, Engine, Pool, create_engine, event, exc

from webapp.store.drivers import Values
from webapp.store.drivers.watchdog import WATCHDOG
from webapp.store.errors import Corrupt, Damaged, Unavailable, Unwritable

_CONNECTIONS = 8
_BY_STATE: dict[str, type[Unavailable]] = {
    "XX001": Corrupt,  # data_corrupted
    "XX002": Corrupt,  # index_corrupted
    "58P01": Damaged,  # undefined_file
    "42P01": Damaged,  # undefined_table
    "42703": Damaged,  # undefined_column
    "53100": Unwritable,  # disk_full
    "25006": Unwritable,  # read_only_sql_transaction
    "42501": Unwritable,  # insufficient_privilege
}
# A refused connection comes with no code.
_BY_MESSAGE: dict[str, type[Unavailable]] = {
    r'database ".*" does not exist': Damaged,
    r"authentication failed|pg_hba\.conf|not permitted to log in|permission denied|role .* does not exist": Unwritable,
}


class Session(psycopg.Connection[Any]):
    """A connection that gives up on a silent server, and sends deferred statements in one round trip with the next."""

    timeout: float | None = None
    opened = 0.0
    _deferred: tuple[str, ...] = ()

    @property
    def is_lost(self) -> bool:
        return self.closed

    def run(self, sql: str, values: Values) -> psycopg.ClientCursor[Any]:
        self.defer(sql, values)
        return self._send()

    def defer(self, sql: str, values: Values) -> None:
        self._deferred += (psycopg.ClientCursor(self).mogrify(_with_placeholders(sql), values),)

    def begin(self) -> None:
        # At a stricter level, the loser of a race would get an error where it should find the row changed.
        self._deferred = ("BEGIN ISOLATION LEVEL READ COMMITTED",)
        if self.timeout is not None:
            self._deferred += (
                # The server gives up first, so that it can name the cause.
                f"SET LOCAL lock_timeout = {round(900 * self.timeout)}",
                # A server that vanishes midway must not keep a player locked.
                "SET LOCAL idle_in_transaction_session_timeout = '60s'",
            )

    def commit(self) -> None:
        if self.pgconn.transaction_status == TransactionStatus.INERROR:
            # PostgreSQL would roll back, and report success.
            raise psycopg.ProgrammingError("a statement in this transaction failed")
        self._deferred += ("COMMIT",)
        self._send()

    def rollback(self) -> None:
        self._deferred = ()
        if self.pgconn.transaction_status != TransactionStatus.IDLE:
            with self.deadline():
                super().rollback()

    def send_deferred(self) -> None:
        if self._deferred:
            self._send()

    @contextmanager
    def deadline(self) -> Iterator[None]:
        """Break the connection if the block waits for the server longer than `timeout`."""
        deadline = time.monotonic() + (math.inf if self.timeout is None else self.timeout)
        try:
            with WATCHDOG.watching(self.fileno(), deadline):
                yield
        except psycopg.OperationalError as error:
            if time.monotonic() > deadline:
                self.close()
                raise psycopg.OperationalError(f"PostgreSQL gave no answer in {self.timeout:g} s") from error
            raise

    def _send(self) -> psycopg.ClientCursor[Any]:
        batch, self._deferred = ";".join(self._deferred), ()
        with self.deadline():
            cursor = psycopg.ClientCursor(self).execute(batch.encode())
        while cursor.nextset():
            pass
        return cursor


class _Cursor(psycopg.Cursor[Any]):
    """The cursor of SQLAlchemy's statements, which must follow the deferred ones and have the same deadline."""

    def execute(self, *arguments: Any, **options: Any) -> Self:  # noqa: ANN401 (psycopg's overloads)
        with self._in_turn():
            return super().execute(*arguments, **options)

    def executemany(self, *arguments: Any, **options: Any) -> None:  # noqa: ANN401
        with self._in_turn():
            super().executemany(*arguments, **options)

    def _in_turn(self) -> AbstractContextManager[None]:
        session = cast(Session, self.connection)
        session.send_deferred()
        return session.deadline()


@cache
def _with_placeholders(sql: str) -> str:
    return re.sub(r":(\w+)", r"%(\1)s", sql)


class Postgres:
    error: type[Exception] = psycopg.Error

    def __init__(self, url: URL, wait: float) -> None:
        self._url, self._wait = url, wait
        self._last_loss = -math.inf

    def engine(self, pool: type[Pool] | None = None) -> Engine:
        own_pool = {"pool_size": _CONNECTIONS, "max_overflow": 0, "pool_timeout": self._wait}
        pooling = {"poolclass": pool} if pool else own_pool
        engine = create_engine(
            self._url, isolation_level="AUTOCOMMIT", hide_parameters=True, use_native_hstore=False, **pooling
        )
        event.listen(engine, "do_connect", self._connect)
        event.listen(engine, "checkout", self._check)
        event.listen(engine, "invalidate", self._note_loss)
        return engine

    def fault(self, error: Exception) -> type[Unavailable] | None:
        if known := _BY_STATE.get(getattr(error, "sqlstate", "")):
            return known
        if isinstance(error, psycopg.IntegrityError | psycopg.ProgrammingError):
            return None
        return next((fault for words, fault in _BY_MESSAGE.items() if re.search(words, str(error))), Unavailable)

    def _connect(self, _dialect: object, _record: object, arguments: list[str], options: dict[str, Any]) -> Session:
        waits = {"connect_timeout": math.ceil(self._wait), "tcp_user_timeout": round(2000 * self._wait)}
        # Without an encoding, a SQL_ASCII database answers in bytes.
        required = {"client_encoding": "utf8", "prepare_threshold": None, "autocommit": True, "cursor_factory": _Cursor}
        options = waits | options | required
        session = Session.connect(*arguments, **options)
        session.timeout, session.opened = self._wait, time.monotonic()
        return session

    def _check(self, session: Session, _record: object, _proxy: object) -> None:
        """Have the pool replace a connection that is known to be closed. Unlike a ping, this sends nothing."""
        if session.opened < self._last_loss:
            raise exc.DisconnectionError
        try:
            # The first read may get only the server's farewell.
            session.pgconn.consume_input()
            session.pgconn.consume_input()
        except psycopg.OperationalError as error:
            raise exc.DisconnectionError from error

    def _note_loss(self, _session: object, _record: object, error: BaseException | None) -> None:
        """When one connection is lost, all that were opened before it are replaced."""
        if not isinstance(error, exc.DisconnectionError):
            self._last_loss = time.monotonic()
