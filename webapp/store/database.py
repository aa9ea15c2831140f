"""Connections and transactions, and the translation of their failures into the errors in `errors.py`."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import TypeVar

from sqlalchemy import URL, Connection, NullPool, exc

from webapp.store import schema, urls
from webapp.store.drivers import Driver, direct
from webapp.store.drivers.sqlite import SQLite
from webapp.store.errors import Corrupt, Disconnected, Unavailable, UnusableDatabase
from webapp.store.outages import CircuitBreaker, OutageLog
from webapp.store.presence import Presence

Result = TypeVar("Result")

WAIT_SECONDS = 5.0
"""How long a request waits for a connection, a lock or an answer before it is told that the database is away."""


class Database:
    """One database. Reads run outside any transaction, so they hold up no one. Writes begin theirs explicitly."""

    def __init__(self, url: str) -> None:
        parsed = urls.parse(url)
        self.is_sqlite = parsed.drivername == "sqlite"
        self.wait_seconds = WAIT_SECONDS
        try:
            self._driver = _driver(parsed, self.wait_seconds)
            self.engine = self._driver.engine()
        except (exc.ArgumentError, ValueError) as error:
            raise UnusableDatabase(cause(error)) from None
        self.presence = Presence(self._driver.engine(NullPool), self._driver.error)
        self._errors = (exc.DBAPIError, exc.TimeoutError, self._driver.error)
        self._reads = CircuitBreaker(lambda: self._probe(self._reads, self._try_reading))
        self._writes = CircuitBreaker(lambda: self._probe(self._writes, self.lock_for_writing))
        self.outages = OutageLog()
        self.write_failed = False
        """Whether a write has failed since the health check last found room."""
        self.corruption = ""
        """The database's report of corruption. It stays until a restart, as no quick check shows that it is gone."""
        self.closing = threading.Event()
        """An event that the next `close` sets, to end work in the background."""

    def read(self, no_timeout: bool = False) -> AbstractContextManager[Connection]:
        """A connection for reading. `no_timeout` is for work that no request waits for, and may take any time."""
        return self._connection(self._reads, no_timeout)

    @contextmanager
    def write(self, no_timeout: bool = False) -> Iterator[Connection]:
        """One transaction: committed if the block ends normally, otherwise rolled back."""
        try:
            with self._connection(self._writes, no_timeout) as connection:
                session = direct(connection)
                try:
                    session.begin()
                    yield connection
                    session.commit()
                except BaseException:
                    with suppress(self._driver.error):
                        session.rollback()
                    raise
        except Unavailable:
            self.write_failed = True
            raise
        self.outages.note_write()

    def lock_for_writing(self, connection: Connection) -> None:
        """In a transaction, wait for whatever would hold up every move. On SQLite, beginning it did that."""
        if not self.is_sqlite:
            connection.exec_driver_sql(f"LOCK TABLE {', '.join(schema.metadata.tables)} IN ROW EXCLUSIVE MODE")

    def close(self) -> None:
        """Let go of every connection. The next use opens one again."""
        self.closing.set()
        self.closing = threading.Event()
        self.presence.release()
        self.engine.dispose()

    @contextmanager
    def _connection(self, breaker: CircuitBreaker, no_timeout: bool) -> Iterator[Connection]:
        breaker.enter()
        began = time.monotonic()
        try:
            connection = self.engine.connect()
        except self._errors as error:
            raise self._fault(error, began) or error from None
        session = direct(connection)
        try:
            # Whoever had this connection before may just have timed out.
            breaker.fail_if_tripped()
            session.timeout = None if no_timeout else self.wait_seconds
            yield connection
        except self._errors as error:
            if fault := self._fault(error, began, session.is_lost):
                raise fault from error
            raise
        finally:
            if session.is_lost:
                connection.invalidate()
            connection.close()

    def _fault(self, error: Exception, began: float, is_lost: bool = False) -> Unavailable | None:
        kind = self._driver.fault(getattr(error, "orig", error))
        if kind is None:
            return None
        if kind is Corrupt:
            self.corruption = cause(error)
        if kind is Unavailable and self._was_long(began):
            fault = Unavailable("every connection is busy" if isinstance(error, exc.TimeoutError) else cause(error))
            self._reads.trip(fault)
            self._writes.trip(fault)
            return fault
        return (Disconnected if is_lost and kind is Unavailable else kind)(cause(error))

    def _was_long(self, began: float) -> bool:
        return time.monotonic() - began > self.wait_seconds / 2

    def _probe(self, breaker: CircuitBreaker, attempt: Callable[[Connection], None]) -> None:
        """Try the database on a new connection. A quick failure also resets the breaker, as it delays no request."""
        began = time.monotonic()
        try:
            with self._driver.engine(NullPool).connect() as connection:
                session = direct(connection)
                try:
                    # On PostgreSQL, only a transaction limits the server's own wait for a lock.
                    if breaker is self._writes or not self.is_sqlite:
                        session.begin()
                    attempt(connection)
                finally:
                    # Closing needs no answer from the server, as a rollback would.
                    connection.invalidate(exc.DisconnectionError())
        except (Unavailable, *self._errors):
            if self._was_long(began):
                return
        breaker.reset()

    def _try_reading(self, connection: Connection) -> None:
        for table in schema.metadata.sorted_tables:
            connection.execute(table.select().limit(0))


def reconnecting(work: Callable[[], Result]) -> Result:
    """Try once more if a connection broke. `work` must be safe to repeat, even after a commit that did happen."""
    try:
        return work()
    except Disconnected:
        return work()


def cause(error: Exception) -> str:
    """The driver's own first line, without the statement or its parameters."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def _driver(url: URL, wait: float) -> Driver:
    if url.drivername == "sqlite":
        return SQLite(url, wait)
    try:
        from webapp.store.drivers.postgres import Postgres
    except ImportError:
        raise UnusableDatabase("its driver, psycopg, is missing: install the postgres extra") from None
    return Postgres(url, wait)
