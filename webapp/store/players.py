"""Player records, and the browsers that point at them. A browser's key is stored only as a hash."""

import hashlib
import time
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, func, select

from webapp.store.errors import Conflict
from webapp.store.schema import browsers, players, signed_out

PLAYER_LIFETIME = timedelta(days=400)
"""The longest that browsers keep a cookie. After that, only a recovery code can reach a game."""


_SWEPT_AT_ONCE = 50


class PlayerRow(NamedTuple):
    id: int
    revision: int
    expires: int | None
    recovery_digest: str | None
    data: bytes


_ROW = [players.c[name] for name in PlayerRow._fields]
_FIND = select(*_ROW).join(browsers).where(browsers.c.key_digest == bindparam("digest"))
_SWAP = (
    players.update()
    .where(players.c.id == bindparam("player"), players.c.revision == bindparam("read"))
    .values(revision=players.c.revision + 1, expires=None, last_change=bindparam("now"))
)
_EXPIRED = players.c.expires < bindparam("now")
# The test is repeated outside, so that PostgreSQL spares a visitor whose first post commits during the sweep.
_SWEEP = players.delete().where(_EXPIRED, players.c.id.in_(select(players.c.id).where(_EXPIRED).limit(_SWEPT_AT_ONCE)))
_ABANDONED = players.c.recovery_digest.is_(None) & (players.c.last_change < bindparam("cutoff"))
# One at a time, because a long history takes a while to delete.
_SWEEP_ABANDONED = players.delete().where(_ABANDONED, players.c.id.in_(select(players.c.id).where(_ABANDONED).limit(1)))


def find(connection: Connection, key: str) -> PlayerRow | None:
    row = connection.execute(_FIND, {"digest": _digest(key)}).first()
    return None if row is None else PlayerRow(*row)


def find_by_code(connection: Connection, recovery_digest: str) -> int | None:
    """In a transaction, the code can be neither replaced nor deleted until the commit."""
    query = select(players.c.id).filter_by(recovery_digest=recovery_digest).with_for_update()
    player: int | None = connection.scalar(query)
    return player


def create(connection: Connection, key: str, data: bytes, lifetime: timedelta) -> PlayerRow:
    """Add a visitor. Each arrival sweeps out records that nothing can reach any more, so no timer is needed."""
    now = int(time.time())
    connection.execute(_SWEEP, {"now": now})
    connection.execute(_SWEEP_ABANDONED, {"cutoff": now - int(PLAYER_LIFETIME.total_seconds())})
    values = {"revision": 0, "expires": now + int(lifetime.total_seconds()), "data": data}
    row = PlayerRow._make(connection.execute(players.insert().returning(*_ROW), values).one())
    admit(connection, key, row.id)
    return row


def admit(connection: Connection, key: str, player: int) -> None:
    connection.execute(browsers.insert(), {"key_digest": _digest(key), "player": player})


def readmit(connection: Connection, key: str, player: int) -> None:
    """Like `admit`, for a key that may have been given out already."""
    for table in browsers, signed_out:
        connection.execute(table.delete().filter_by(key_digest=_digest(key)))
    admit(connection, key, player)


def leave(connection: Connection, key: str, row: PlayerRow) -> None:
    """Take a browser from its game. Without a recovery code nothing could reach that game again, so it goes too."""
    connection.execute(players.delete().filter_by(id=row.id, revision=row.revision, recovery_digest=None))
    connection.execute(browsers.delete().filter_by(key_digest=_digest(key)))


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
    values = {"player": row.id, "read": row.revision, "data": data, "now": int(time.time())}
    if not connection.execute(_SWAP, values).rowcount:
        raise Conflict
    return row._replace(revision=row.revision + 1, expires=None, data=data)


def amend(connection: Connection, row: PlayerRow, data: bytes) -> PlayerRow:
    """Like `swap`, for a change that the player did not make: a visitor stays a visitor."""
    amended = swap(connection, row, data)._replace(expires=row.expires)
    connection.execute(players.update().filter_by(id=row.id).values(expires=row.expires))
    return amended


def lock(connection: Connection, player: int) -> None:
    connection.execute(select(players.c.id).where(players.c.id == player).with_for_update())


def delete(connection: Connection, key: str) -> None:
    """Everything that the player owns goes too, by cascade."""
    if row := find(connection, key):
        lock(connection, row.id)
        # The browser may have been signed out while it waited for the lock.
        if find(connection, key):
            connection.execute(players.delete().filter_by(id=row.id))


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
