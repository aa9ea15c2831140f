"""Bringing a database to this release's schema, however many processes start at once."""

import secrets
import time
from pathlib import Path

from sqlalchemy import Connection, exc, inspect, select

from webapp.store import erasure, schema
from webapp.store.database import Database, cause
from webapp.store.errors import Unavailable, UnusableDatabase

REVISIONS = ("0001", "0002", "0003", "0004", "0005", "0006")
"""Every migration, oldest first. Only a new or older database needs Alembic, whose import takes a fifth of a start."""
MIGRATIONS = Path(__file__).with_name("migrations")

_LOCKED = "a restore or another program has locked it. Start again when that has finished"
_SCHEMA_LOCK = int.from_bytes(b"blackjak")


def prepare(database: Database) -> str:
    """Migrate if need be, and return the database's random id. No restore can run until the database is closed."""
    try:
        if database.is_sqlite:
            _revision_of(database)
            _use_write_ahead_log(database)
        database.presence.hold()
        if _revision_of(database) != REVISIONS[-1]:
            with database.write(no_timeout=True) as connection:
                _bring_up_to_date(connection)
        with database.write() as connection:
            # This also finds a read-only database now, not at a player's first move.
            erasure.finish_interrupted(connection)
            identity: str = connection.execute(select(schema.instance.c.id)).scalar_one()
        erasure.truncate_log(database)
    except BaseException as error:
        database.close()
        if isinstance(error, Unavailable | exc.SQLAlchemyError):
            is_locked = cause(error).endswith(("is locked", "lock timeout"))
            raise UnusableDatabase(_LOCKED if is_locked else cause(error)) from error
        raise
    # A server may fork next, and connections must not cross a fork.
    database.engine.dispose()
    return identity


def _revision_of(database: Database) -> str | None:
    """The database's revision. A newer release's is refused."""
    with database.read() as connection:
        return known_revision(connection)


def known_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    check_known(revision)
    return revision


def check_known(revision: str | None) -> None:
    if revision is not None and revision not in REVISIONS:
        raise UnusableDatabase(f"a newer release made it (schema {revision}), so it was left untouched")


def _use_write_ahead_log(database: Database) -> None:
    """SQLite does not wait for the lock that this switch needs, so simultaneous first starts must retry."""
    deadline = time.monotonic() + database.wait_seconds
    while True:
        try:
            with database.read() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                return
        except Unavailable as error:
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _bring_up_to_date(connection: Connection) -> None:
    from alembic.migration import MigrationContext
    from alembic.script import ScriptDirectory

    _lock_schema(connection)
    if known_revision(connection):
        migrate(connection)
        return
    schema.metadata.create_all(connection, checkfirst=False)
    MigrationContext.configure(connection).stamp(ScriptDirectory(MIGRATIONS), "head")
    connection.execute(schema.instance.insert().values(id=secrets.token_hex(4)))


def _lock_schema(connection: Connection) -> None:
    if connection.dialect.name != "sqlite":
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})")


def migrate(connection: Connection, revision: str = REVISIONS[-1]) -> None:
    from alembic import command, config

    _lock_schema(connection)
    if known_revision(connection) != revision:
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(settings, revision)
