"""Deleting a player without holding up the others.

One short transaction puts the player out of everyone's reach. The history then goes a batch at a time. If that is
interrupted, the next start or a newcomer's sweep finishes it.
"""

import hashlib
import threading
import time
from contextlib import suppress

from sqlalchemy import ColumnElement, Connection, bindparam, select, tuple_

from webapp.store import schema
from webapp.store.database import Database
from webapp.store.drivers import direct
from webapp.store.errors import Unavailable
from webapp.store.schema import players

BATCH = 250
RETRY_SECONDS = 1.0

DELETED = -1
"""Marks a deleted player. No request has read this revision, so every move under way loses its race."""
_SECONDS_TO_PURGE = 60
_NOTE_DELETION = "INSERT INTO deletions (id, first_round) VALUES (:player, :digest) ON CONFLICT DO NOTHING"
_BATCHES = [
    table.delete().where(
        tuple_(*table.primary_key).in_(
            select(*table.primary_key).where(table.c.player == bindparam("owner")).limit(bindparam("most"))
        )
    )
    for table in (schema.rounds, schema.totals, schema.shoes, schema.top_ups, schema.scores)
]


def mark_deleted(connection: Connection, player: int, *conditions: ColumnElement[bool]) -> bool:
    """Put a player out of reach if they meet the conditions. If this is True, call `Eraser.purge` after the commit."""
    was_played = connection.scalar(select(players.c.expires.is_(None)).filter_by(id=player).with_for_update())
    emptied = {"revision": DELETED, "recovery_digest": None, "last_change": None, "data": b""}
    update = players.update().where(players.c.id == player, *conditions)
    if not connection.execute(update, {**emptied, "expires": int(time.time()) + _SECONDS_TO_PURGE}).rowcount:
        return False
    for table in schema.browsers, schema.signed_out, schema.own_game:
        connection.execute(table.delete().filter_by(player=player))
    if was_played:
        first_round = connection.scalar(select(schema.rounds.c.data).filter_by(player=player, number=1))
        direct(connection).run(_NOTE_DELETION, {"player": player, "digest": round_digest(first_round)})
    return True


def round_digest(data: object) -> str:
    """The hash of a stored round. It tells apart two games that got the same id in two copies of a database."""
    return hashlib.sha256(data).hexdigest() if isinstance(data, bytes) else ""


def is_deleted(connection: Connection, player: int) -> bool:
    return connection.scalar(select(players.c.revision).filter_by(id=player)) in (None, DELETED)


def finish_interrupted(connection: Connection) -> None:
    connection.execute(players.delete().where(players.c.expires > 0, players.c.revision == DELETED))


def truncate_log(database: Database) -> bool:
    """Truncate SQLite's log, which keeps old copies of deleted rows. Returns False if a reader prevents that."""
    if not database.is_sqlite:
        return True
    with database.read() as connection:
        # While it waited for a reader, no move could be stored.
        direct(connection).timeout = 0
        return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()


class Eraser:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._retrying = threading.Lock()
        self._is_truncation_due = False

    def purge(self, player: int) -> None:
        while not self._delete_a_batch(player):
            # Whoever waits for the database gets it now.
            time.sleep(0.003)
        if not truncate_log(self._database):
            with self._retrying:
                if not self._is_truncation_due:
                    self._is_truncation_due = True
                    threading.Thread(target=self._truncate_later, args=[self._database.closing], daemon=True).start()

    def _delete_a_batch(self, player: int) -> bool:
        """Delete some of the player's history. Returns True once the player is gone."""
        with self._database.write() as connection:
            # A sweep locks the player first too, so the two cannot deadlock.
            connection.execute(select(players.c.id).filter_by(id=player).with_for_update())
            room = BATCH
            for batch in _BATCHES:
                room -= connection.execute(batch, {"owner": player, "most": room}).rowcount
                if not room:
                    return False
            connection.execute(players.delete().filter_by(id=player))
        return True

    def _truncate_later(self, closing: threading.Event) -> None:
        while self._is_truncation_due:
            is_closed = closing.wait(RETRY_SECONDS)
            with self._retrying, suppress(Unavailable):
                if is_closed or truncate_log(self._database):
                    self._is_truncation_due = False
                    return
