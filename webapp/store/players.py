"""Player records, the browsers that point at them, and their phrases. Keys and past phrases are stored as hashes."""

import hashlib
import time
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from webapp.store import erasure
from webapp.store.drivers import direct
from webapp.store.errors import Conflict
from webapp.store.schema import browsers, phrases, players, signed_out

PLAYER_LIFETIME = timedelta(days=400)
"""The longest that browsers keep a cookie."""

_LAST_CHANGE_LAG = 3600
"""How many seconds `last_change` may lag. The column is indexed, so it is not rewritten at every move."""


class PlayerRow(NamedTuple):
    id: int
    revision: int
    expires: int | None
    recovery_digest: str | None
    data: bytes
    last_change: int | None


_FIND = f"SELECT {', '.join(PlayerRow._fields)} FROM players JOIN browsers ON player = id WHERE key_digest = :digest"
_SWAP = "UPDATE players SET revision = revision + 1, data = :data WHERE id = :player AND revision = :read"
_MARK_ACTIVE = """
    UPDATE players SET expires = NULL, last_change = :now, last_day = (SELECT count(*) FROM days) WHERE id = :player
"""


def find(connection: Connection, key: str) -> PlayerRow | None:
    rows = direct(connection).run(_FIND, {"digest": _digest(key)}).fetchall()
    return PlayerRow(*rows[0]) if rows else None


def find_by_code(connection: Connection, recovery_digest: str) -> int | None:
    """The player who has this recovery code. In a transaction, the code cannot then change until the commit."""
    query = select(players.c.id).filter_by(recovery_digest=recovery_digest).with_for_update()
    player: int | None = connection.scalar(query)
    return player


def create(connection: Connection, key: str, data: bytes, lifetime: timedelta) -> PlayerRow:
    expires = int(time.time() + lifetime.total_seconds())
    values = {"revision": 0, "expires": expires, "data": data}
    inserted = connection.execute(players.insert(), values).inserted_primary_key
    assert inserted is not None
    player = inserted[0]
    admit(connection, key, player)
    return PlayerRow(player, 0, expires, None, data, None)


def admit(connection: Connection, key: str, player: int) -> None:
    connection.execute(browsers.insert(), {"key_digest": _digest(key), "player": player})


def readmit(connection: Connection, key: str, player: int) -> None:
    """Point a browser's key at a player, even if the key has been given out before."""
    for table in browsers, signed_out:
        connection.execute(table.delete().filter_by(key_digest=_digest(key)))
    admit(connection, key, player)


def leave(connection: Connection, key: str, row: PlayerRow) -> bool:
    """Take a browser from its game. Returns True if that game has no recovery code, and so is marked as deleted."""
    is_as_seen, has_no_code = players.c.revision == row.revision, players.c.recovery_digest.is_(None)
    is_deleted = erasure.mark_deleted(connection, row.id, is_as_seen, has_no_code)
    connection.execute(browsers.delete().filter_by(key_digest=_digest(key)))
    return is_deleted


def count_browsers(connection: Connection, player: int) -> int:
    return connection.scalar(select(func.count()).where(browsers.c.player == player)) or 0


def sign_out(connection: Connection, player: int, key: str) -> None:
    _sign_out(connection, player, browsers.c.key_digest == _digest(key))


def sign_out_others(connection: Connection, player: int, key: str) -> None:
    _sign_out(connection, player, browsers.c.key_digest != _digest(key))


def _sign_out(connection: Connection, player: int, which: ColumnElement[bool]) -> None:
    lock(connection, player)
    chosen = which & (browsers.c.player == player)
    connection.execute(signed_out.insert().from_select(browsers.c.keys(), select(browsers).where(chosen)))
    connection.execute(browsers.delete().where(chosen))


def is_signed_out(connection: Connection, key: str) -> bool:
    return connection.scalar(select(signed_out.c.player).filter_by(key_digest=_digest(key))) is not None


def swap(connection: Connection, row: PlayerRow, data: bytes) -> PlayerRow:
    """Store `data` only if no one has since `row` was read. It also locks the player until the commit."""
    session, now = direct(connection), int(time.time())
    if not session.run(_SWAP, {"player": row.id, "read": row.revision, "data": data}).rowcount:
        raise Conflict
    if row.expires is not None or abs(now - (row.last_change or 0)) >= _LAST_CHANGE_LAG:
        session.defer(_MARK_ACTIVE, {"player": row.id, "now": now})
        row = row._replace(expires=None, last_change=now)
    return row._replace(revision=row.revision + 1, data=data)


def amend(connection: Connection, row: PlayerRow, data: bytes) -> PlayerRow:
    """Store a change that the player did not make. Unlike with `swap`, a visitor stays a visitor."""
    amended = swap(connection, row, data)._replace(expires=row.expires)
    connection.execute(players.update().filter_by(id=row.id).values(expires=row.expires))
    return amended


def lock(connection: Connection, player: int) -> None:
    connection.execute(select(players.c.id).where(players.c.id == player).with_for_update())


def mark_deleted(connection: Connection, key: str) -> int | None:
    """Mark a key's player as deleted. Returns the player to purge, unless the key no longer opens one."""
    if row := find(connection, key):
        lock(connection, row.id)
        # The browser may have been signed out while it waited for the lock.
        if find(connection, key) and erasure.mark_deleted(connection, row.id):
            return row.id
    return None


def knows_phrase(connection: Connection, player: int, phrase: str) -> bool:
    """Whether the player has entered this phrase before. One that the server knows proves nothing a second time."""
    return connection.scalar(select(phrases.c.digest).filter_by(player=player, digest=_digest(phrase))) is not None


def remember_phrase(connection: Connection, player: int, phrase: str) -> None:
    """The caller's transaction holds the player's row, so the check cannot race."""
    if phrase and not knows_phrase(connection, player, phrase):
        connection.execute(phrases.insert(), {"player": player, "digest": _digest(phrase)})


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
