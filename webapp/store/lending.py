"""How a request gets a connection, and gives it back."""

import threading

from sqlalchemy import Connection, Engine, exc


class Pooled:
    """From the engine's pool, each time."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def borrow(self) -> Connection:
        return self._engine.connect()

    def give_back(self, connection: Connection, is_sound: bool) -> None:
        """`is_sound` says that its work ended without an error."""
        connection.close()

    def close(self) -> None:
        self._engine.dispose()


class Kept(Pooled):
    """For SQLite's pool of one, which stays checked out while all goes well. Checking it out and in costs a move 4%."""

    def __init__(self, engine: Engine, wait: float) -> None:
        super().__init__(engine)
        self._wait, self._turn = wait, threading.Lock()
        self._connection: Connection | None = None

    def borrow(self) -> Connection:
        if not self._turn.acquire(timeout=self._wait):
            raise exc.TimeoutError
        try:
            connection = self._connection = self._connection or super().borrow()
        except BaseException:
            self._turn.release()
            raise
        return connection

    def give_back(self, connection: Connection, is_sound: bool) -> None:
        try:
            # The pool ends any transaction that was left open.
            if not is_sound or connection is not self._connection or connection.connection.in_transaction:
                self._connection = None
                connection.close()
        finally:
            self._turn.release()

    def close(self) -> None:
        """A connection that is in use is closed when it comes back."""
        if self._turn.acquire(blocking=False):
            if self._connection:
                self.give_back(self._connection, is_sound=False)
            else:
                self._turn.release()
        else:
            self._connection = None
        super().close()
