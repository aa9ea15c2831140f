"""Whether the database could store a move now."""

import secrets

from webapp.store.database import Database
from webapp.store.errors import Unavailable
from webapp.store.schema import players
from webapp.store.setup import REVISIONS

_MORE_THAN_A_MOVE = 128 * 1024


def check_health(database: Database) -> None:
    """Raise `Unavailable` if it is away, locked, full or of another release. It leaves no row behind."""
    with database.write() as connection:
        if connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() != REVISIONS[-1]:
            raise Unavailable("the schema is another release's")
        # A full disk shows only on a real write, which is not worth making until one has failed.
        if database.write_failed:
            connection.execute(
                players.insert(), {"id": 0, "revision": 0, "data": secrets.token_bytes(_MORE_THAN_A_MOVE)}
            )
        connection.execute(players.delete().where(players.c.id == 0))
    database.write_failed = False
