"""Copying a PostgreSQL database to a backup, and back."""

import re
import sqlite3
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, Connection, MetaData, NullPool, StaticPool, create_engine, func, inspect, select, tuple_

from webapp.store import schema, setup
from webapp.store.backups import contents, files
from webapp.store.database import WAIT_SECONDS, Database
from webapp.store.errors import BadBackup, InUse, UnusableDatabase
from webapp.store.presence import IN_USE_LOCK

_ROWS_AT_ONCE = 500
_TABLES = {"alembic_version", *schema.metadata.tables}


def copy_out(url: str, draft: Path) -> None:
    with closing(Database(url)) as live:
        live.presence.hold()
        with live.write(no_timeout=True) as source:
            source.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            if not contents.is_blackjack(inspect(source).get_table_names()):
                raise UnusableDatabase("it holds no Blackjack game")
            _save(source, draft)


def copy_in(backup: sqlite3.Connection, revision: str, url: str, folder: Path) -> Path | None:
    """Restore a backup. Returns the file in `folder` that keeps the database's old contents, if it had any."""
    saved = None
    with closing(Database(url)) as live, live.write(no_timeout=True) as target:
        if not target.scalar(select(func.pg_try_advisory_xact_lock(IN_USE_LOCK))):
            raise InUse
        if tables := _TABLES.intersection(inspect(target).get_table_names()):
            if not contents.is_blackjack(tables):
                raise UnusableDatabase("it is another program's, so it was left alone")
            target.exec_driver_sql(f"SET LOCAL lock_timeout = '{WAIT_SECONDS}s'")
            target.exec_driver_sql(f"LOCK TABLE {', '.join(tables)}")
            name = re.sub(r"\W", "_", target.execute(select(func.current_database())).scalar_one())
            saved = files.unused_name(folder / f"{name}.before-restore")
            with files.draft_of(saved) as draft:
                _save(target, draft)
            target.exec_driver_sql(f"DROP TABLE {', '.join(tables)}")
        setup.migrate(target, revision)
        with create_engine("sqlite://", creator=lambda: backup, poolclass=StaticPool).connect() as source:
            _copy_rows(source, target)
        target.exec_driver_sql("SELECT setval(pg_get_serial_sequence('players', 'id'), max(id)) FROM players")
    return saved


def _save(source: Connection, draft: Path) -> None:
    """Copy whichever tables the database has. The copy lacks those that it lacks."""
    revision, present = setup.known_revision(source), inspect(source).get_table_names()
    if revision is None:
        raise UnusableDatabase("its table alembic_version is missing or empty, so it was left alone")
    with create_engine(URL.create("sqlite", database=str(draft)), poolclass=NullPool).begin() as target:
        target.exec_driver_sql("PRAGMA fullfsync = ON")
        # The driver would commit each CREATE by itself.
        target.exec_driver_sql("BEGIN")
        setup.migrate(target, revision)
        missing = contents.columns_at(revision).keys() - present
        _copy_rows(source, target, missing)
        for table in missing:
            target.exec_driver_sql(f"DROP TABLE {table}")


def _copy_rows(source: Connection, target: Connection, left_out: Collection[str] = ()) -> None:
    """Copy between two databases at the same revision, which need not be this release's."""
    tables = MetaData()
    tables.reflect(target, only=lambda name, _: name in schema.metadata.tables)
    for table in [table for table in tables.sorted_tables if table.name not in left_out]:
        target.execute(table.delete())
        key = table.primary_key.columns
        query = table.select().order_by(*key).limit(_ROWS_AT_ONCE)
        batch = source.execute(query).mappings().all()
        while batch:
            target.execute(table.insert(), [dict(row) for row in batch])
            last = tuple(batch[-1][column.name] for column in key)
            batch = source.execute(query.where(tuple_(*key) > last)).mappings().all()
        count = select(func.count()).select_from(table)
        if source.scalar(count) != target.scalar(count):
            raise BadBackup(f"the copy of the table {table.name} is incomplete")
