"""Backing up and restoring. A backup is one SQLite file, whichever database it came from or goes to."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, MetaData, exc, func, select, tuple_

from webapp.store import schema, setup, urls
from webapp.store.database import WAIT_SECONDS, Database, cause
from webapp.store.errors import BadBackup, UnusableDatabase

_ROWS_AT_ONCE = 500
_SQLITE_HEADER = b"SQLite format 3\0"
_COMPANIONS = ("", "-wal", "-shm")


class Contents(NamedTuple):
    revision: str
    rows: dict[str, int]
    """By table."""


def back_up(url: str, file: Path) -> Contents:
    """`file` is replaced only by a copy that has passed its check."""
    live = _sqlite_file(url)
    _check_apart(live, file)
    if live and not live.is_file():
        raise UnusableDatabase("there is no such file")
    if file.exists() and file.stat().st_size:
        with file.open("rb") as old:
            if old.read(len(_SQLITE_HEADER)) != _SQLITE_HEADER or Path(f"{file}-wal").exists():
                raise BadBackup("that file exists and is not a backup, so it was left alone")
    with _draft_beside(file) as draft:
        if live:
            _copy_file(live, draft)
        else:
            _copy_from_postgres(url, draft)
        with closing(sqlite3.connect(draft)) as copy:
            # A backup is one file, with no log beside it.
            copy.execute("PRAGMA journal_mode = DELETE")
        contents = _checked(draft, "the database")
        draft.replace(file)
    return contents


def restore(url: str, file: Path) -> Contents:
    """Replace everything in the database, in one transaction. A bad backup changes nothing."""
    live = _sqlite_file(url)
    _check_apart(live, file)
    if not file.is_file():
        raise BadBackup("there is no such file")
    with _reporting():
        contents = _checked(file, "that file")
        if live is None:
            _copy_to_postgres(file, url, contents)
            return contents
        _make_way(live)
        _copy_file(file, live)
        if _checked(live, "the restored database") != contents:
            raise BadBackup("the restored database differs from it: stop the servers, and restore again")
    return contents


def _sqlite_file(url: str) -> Path | None:
    parsed = urls.parse(url)
    name = parsed.database or ""
    return (
        Path(name.removeprefix("file:") if "uri" in parsed.query else name) if parsed.drivername == "sqlite" else None
    )


def _check_apart(live: Path | None, file: Path) -> None:
    if live and file.resolve() in [Path(f"{live.resolve()}{ending}") for ending in _COMPANIONS]:
        raise BadBackup("that is the database itself")


@contextmanager
def _reporting() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, exc.SQLAlchemyError) as error:
        raise BadBackup(cause(error)) from error


@contextmanager
def _draft_beside(file: Path) -> Iterator[Path]:
    """Only its owner can read it, as it will hold the order of live shoes."""
    descriptor, name = tempfile.mkstemp(".partial", f"{file.name}.", file.parent)
    os.close(descriptor)
    try:
        with _reporting():
            yield Path(name)
    finally:
        for ending in _COMPANIONS:
            Path(name + ending).unlink(missing_ok=True)


def _open(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(file, timeout=WAIT_SECONDS))


def _tables(connection: sqlite3.Connection) -> list[str]:
    return [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]


def _checked(file: Path, name: str) -> Contents:
    with _open(file) as connection:
        try:
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        except sqlite3.DatabaseError as error:
            verdict = str(error)
        if verdict != "ok":
            raise BadBackup(f"{name} is damaged, or is not Blackjack's ({verdict.splitlines()[-1]})")
        tables = _tables(connection)
        if not {"alembic_version", "instance", "players", "rounds"} <= set(tables):
            raise BadBackup(f"{name} holds no Blackjack game")
        (revision,) = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()
        if revision not in setup.REVISIONS:
            raise BadBackup(f"a newer release made {name} (schema {revision})")
        ours = [table for table in schema.metadata.tables if table in tables]
        return Contents(
            revision, {each: connection.execute(f"SELECT count(*) FROM {each}").fetchone()[0] for each in ours}
        )


def _copy_file(source: Path, target: Path) -> None:
    def give_up_if_locked(status: int, _remaining: int, _total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise BadBackup("another program has locked the database")

    with _open(source) as original, _open(target) as copy:
        original.backup(copy, progress=give_up_if_locked)


def _make_way(live: Path) -> None:
    """A file too damaged to write into is kept beside the restored one. Another program's database is refused."""
    if live.exists():
        try:
            with _open(live) as connection:
                tables = _tables(connection)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise
            live.replace(f"{live}.damaged")
        else:
            if tables and not {"instance", "players"} & set(tables):
                raise UnusableDatabase("it is another program's, so it was left alone")
            return
    # The log of a database that has gone would be played into the new one.
    for ending in _COMPANIONS:
        Path(f"{live}{ending}").unlink(missing_ok=True)
    live.touch(0o600)


def _copy_from_postgres(url: str, file: Path) -> None:
    with (
        closing(Database(url)) as live,
        closing(Database(urls.as_url(file))) as backup,
        live.write(patient=True) as source,
        backup.write(patient=True) as target,
    ):
        source.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        revision = setup.known_revision(source)
        if revision is None:
            raise UnusableDatabase("it holds no Blackjack game")
        setup.migrate(target, revision)
        _copy_rows(source, target)


def _copy_to_postgres(file: Path, url: str, contents: Contents) -> None:
    with (
        closing(Database(urls.as_url(file))) as backup,
        closing(Database(url)) as live,
        backup.read(patient=True) as source,
        live.write(patient=True) as target,
    ):
        if setup.known_revision(target):
            target.exec_driver_sql(f"SET LOCAL lock_timeout = '{WAIT_SECONDS}s'")
            target.exec_driver_sql(f"DROP TABLE IF EXISTS alembic_version, {', '.join(schema.metadata.tables)}")
        setup.migrate(target, contents.revision)
        _copy_rows(source, target)
        target.exec_driver_sql("SELECT setval(pg_get_serial_sequence('players', 'id'), max(id)) FROM players")


def _copy_rows(source: Connection, target: Connection) -> None:
    """Between two databases at the same revision, which need not be this release's."""
    tables = MetaData()
    tables.reflect(target, only=lambda name, _: name in schema.metadata.tables)
    for table in tables.sorted_tables:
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
