"""The health check, which asks whether the database could store a move now."""

import secrets

from webapp.store import schema
from webapp.store.database import Database, reconnecting
from webapp.store.errors import Corrupt, Unwritable
from webapp.store.schema import players
from webapp.store.setup import REVISIONS

_MORE_THAN_A_MOVE = 128 * 1024
_A_ROW_OF_EACH = " UNION ALL ".join(
    f"SELECT count(*) FROM (SELECT {table.c.keys()[-1]} FROM {table.name} LIMIT 1) AS first"
    for table in schema.metadata.sorted_tables
)


def check_health(database: Database) -> None:
    """Raise `Unavailable` if the database is away, locked, full, damaged or another release's. No row is left."""
    if database.corruption:
        raise Corrupt(database.corruption)
    reconnecting(lambda: _try_a_write(database))
    database.write_failed = False
    database.outages.note_health()


def _try_a_write(database: Database) -> None:
    with database.write() as connection:
        database.lock_for_writing(connection)
        if connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() != REVISIONS[-1]:
            raise Unwritable("the schema is another release's")
        connection.exec_driver_sql(_A_ROW_OF_EACH).all()
        # A full disk shows only on a real write, which is not worth making until one has failed.
        if database.write_failed:
            connection.execute(
                players.insert(), {"id": 0, "revision": 0, "data": secrets.token_bytes(_MORE_THAN_A_MOVE)}
            )
        connection.execute(players.delete().where(players.c.id == 0))
