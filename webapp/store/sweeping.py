"""Clearing away visitors who never played and, if the host has set an age, idle games.

A clock can jump by years, so it is not believed alone. A game is idle only once newcomers have also arrived on that
many different dates since its last change, and a jump adds just one date.
"""

import time

from sqlalchemy import Connection, bindparam, func, select

from webapp.store import erasure
from webapp.store.drivers import direct
from webapp.store.schema import days, players

_DAY = 86_400
_SWEPT_AT_ONCE = 50
_EXPIRED = players.c.expires < bindparam("now")
# The test is repeated outside, so that PostgreSQL spares a visitor whose first post commits during the sweep.
_SWEEP = players.delete().where(_EXPIRED, players.c.id.in_(select(players.c.id).where(_EXPIRED).limit(_SWEPT_AT_ONCE)))
_NOTE_DAY = "INSERT INTO days (day) VALUES (:day) ON CONFLICT DO NOTHING"


def sweep(connection: Connection, idle_days: int) -> int | None:
    """Delete expired visitors, and return an idle player to purge, if any. With `idle_days` at 0, no game is idle."""
    now = int(time.time())
    connection.execute(_SWEEP, {"now": now})
    if not idle_days:
        return None
    direct(connection).run(_NOTE_DAY, {"day": now // _DAY})
    today = connection.execute(select(func.count()).select_from(days)).scalar_one()
    is_idle = (
        players.c.recovery_digest.is_(None)
        & (players.c.last_change < now - idle_days * _DAY)
        & (func.coalesce(players.c.last_day, 0) < today - idle_days)
    )
    player: int | None = connection.scalar(select(players.c.id).where(is_idle).limit(1))
    return player if player and erasure.mark_deleted(connection, player, is_idle) else None
