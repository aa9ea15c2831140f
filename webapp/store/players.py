"""Player records, and the browsers that point at them. A browser's key is stored only as a hash."""

import hashlib
import time
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from webapp.store.errors import Conflict
from webapp.store.schema import browsers, players

_SWEPT_AT_ONCE = 50


class PlayerRow(NamedTuple):
    id: int
    revision: int
    expires: int | None
    recovery_digest: str | None
    data: bytes


_FIND = select(players).join(browsers).where(browsers.c.key_digest == bindparam("digest"))
_SWAP = (
    players.update()
    .where(players.c.id == bindparam("player"), players.c.revision == bindparam("read"))
    .values(revision=players.c.revision + 1, expires=None)
)
_EXPIRED = players.c.expires < bindparam("now")
# The test is repeated outside, so that PostgreSQL spares a visitor whose first post commits during the sweep.
_SWEEP = players.delete().where(_EXPIRED, players.c.id.in_(select(players.c.id).where(_EXPIRED).limit(_SWEPT_AT_ONCE)))


def find(connection: Connection, key: str) -> PlayerRow | None:
    row = connection.execute(_FIND, {"digest": _digest(key)}).first()
    return None if row is None else PlayerRow(*row)


def find_by_code(connection: Connection, recovery_digest: str) -> int | None:
    player: int | None = connection.scalar(select(players.c.id).filter_by(recovery_digest=recovery_digest))
    return player


def create(connection: Connection, key: str, data: bytes, lifetime: timedelta) -> PlayerRow:
    """Add a visitor. Each arrival sweeps out expired ones, so they never pile up and no timer is needed."""
    now = int(time.time())
    connection.execute(_SWEEP, {"now": now})
    values = {"revision": 0, "expires": now + int(lifetime.total_seconds()), "data": data}
    row = PlayerRow._make(connection.execute(players.insert().returning(players), values).one())
    admit(connection, key, row.id)
    return row


def admit(connection: Connection, key: str, player: int) -> None:
    connection.execute(browsers.insert(), {"key_digest": _digest(key), "player": player})


def swap(connection: Connection, row: PlayerRow, data: bytes) -> PlayerRow:
    """Store `data` only if no one has since `row` was read. It also locks the player until the commit."""
    if not connection.execute(_SWAP, {"player": row.id, "read": row.revision, "data": data}).rowcount:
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
    owner = select(browsers.c.player).where(browsers.c.key_digest == _digest(key)).scalar_subquery()
    connection.execute(players.delete().where(players.c.id == owner))


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
