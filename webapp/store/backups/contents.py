"""Checking that a SQLite file is a whole game, and that a newer copy holds all of its play."""

import sqlite3
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import NullPool, create_engine, inspect

from webapp.store import courses, setup
from webapp.store.erasure import DELETED, round_digest
from webapp.store.errors import BadBackup

_PLAYED = f"""
    SELECT old.id, new.revision IS NULL, new.revision < old.revision, first.data,
        (SELECT count(*) FROM main.rounds AS was WHERE was.player = old.id AND NOT EXISTS (
            SELECT * FROM newer.rounds WHERE player = was.player AND number = was.number AND data = was.data
        ))
    FROM main.players AS old
    LEFT JOIN newer.players AS new ON new.id = old.id
    LEFT JOIN main.rounds AS first ON first.player = old.id AND first.number = 1
    WHERE old.expires IS NULL AND old.revision != {DELETED}
"""


_INTACT = "(player, receipt(kind, data)) IN (SELECT player, kind FROM {0}.courses)"
# The players with a course or a receipt that has gone, or with an irreplaceable course that has since been damaged.
_LOST_COURSES = f"""
    SELECT player FROM (
        SELECT player, kind FROM main.courses EXCEPT SELECT player, kind FROM newer.courses
    ) UNION SELECT player FROM (
        SELECT player, kind FROM main.courses WHERE {_INTACT.format("main")}
        EXCEPT SELECT player, kind FROM newer.courses WHERE {_INTACT.format("newer")}
    )
"""


class Contents(NamedTuple):
    revision: str
    players: int
    rounds: int


def tables_of(connection: sqlite3.Connection, database: str = "main") -> set[str]:
    return {name for (name,) in connection.execute(f"SELECT name FROM {database}.sqlite_master WHERE type = 'table'")}


def is_blackjack(tables: Collection[str]) -> bool:
    """Whether most of a game's tables are there. One or two may have gone, and any program may have `players`."""
    ours = columns_at(setup.REVISIONS[0]).keys()
    return len(ours & tables) > len(ours) / 2


@cache
def columns_at(revision: str) -> dict[str, set[str]]:
    """Each table's columns, as that migration leaves them."""
    with create_engine("sqlite://", poolclass=NullPool).begin() as connection:
        setup.migrate(connection, revision)
        tables = inspect(connection).get_multi_columns()
    return {table: {column["name"] for column in columns} for (_, table), columns in tables.items()}


def checked(connection: sqlite3.Connection, name: str) -> Contents:
    """Raise `BadBackup` unless the file is a whole game that this release can open. `name` is what messages call it."""
    try:
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        verdict = str(error)
    if verdict != "ok":
        raise BadBackup(f"{name} is damaged, or is not Blackjack's ({verdict.splitlines()[-1]})")
    if not is_blackjack(tables_of(connection)):
        raise BadBackup(f"{name} holds no Blackjack game")
    revision = revision_of(connection)
    if revision and revision not in setup.REVISIONS:
        raise BadBackup(f"a newer release made {name} (schema {revision})")
    for table, columns in columns_at(revision or setup.REVISIONS[0]).items():
        if not columns <= {
            column for (column,) in connection.execute("SELECT name FROM pragma_table_info(?)", [table])
        }:
            raise BadBackup(f"{name} is damaged (its table {table} is missing or incomplete)")
    if not (revision and _count(connection, "instance")):
        raise BadBackup(f"{name} is damaged (its id or its schema's number is missing)")
    return Contents(revision, _count(connection, "players"), _count(connection, "rounds"))


def revision_of(connection: sqlite3.Connection) -> str | None:
    if "alembic_version" not in tables_of(connection):
        return None
    revision: str | None = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0]
    return revision


def is_damage(error: sqlite3.DatabaseError) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def check_superseded(earlier: sqlite3.Connection, newer: Path) -> None:
    """Raise `BadBackup` if `earlier` holds any play that `newer` lacks, other than games deleted on purpose."""
    earlier.rollback()
    earlier.execute("ATTACH ? AS newer", [str(newer)])
    is_same_database = _count(earlier, "main.instance JOIN newer.instance USING (id)")
    has_deletions = "deletions" in tables_of(earlier, "newer")
    deleted = set(earlier.execute("SELECT id, first_round FROM newer.deletions")) if has_deletions else set()
    deleted_ids = {player for player, _ in deleted}
    earlier.create_function("receipt", 2, courses.receipt, deterministic=True)
    has_courses = "courses" in tables_of(earlier) & tables_of(earlier, "newer")
    with_losses = {player for (player,) in earlier.execute(_LOST_COURSES)} if has_courses else set()
    rounds, has_progress = 0, False
    for player, is_absent, is_behind, first_round, missing_rounds in earlier.execute(_PLAYED).fetchall():
        if not is_same_database:
            raise BadBackup("that file is a backup of another database")
        if not ((player, round_digest(first_round)) in deleted if first_round else player in deleted_ids):
            rounds += missing_rounds
            has_progress = has_progress or is_absent or is_behind or player in with_losses
    if rounds:
        raise BadBackup(f"that file holds rounds that the database lacks ({rounds:,})")
    if has_progress:
        raise BadBackup("that file holds progress that the database lacks")


def _count(connection: sqlite3.Connection, rows: str) -> int:
    count: int = connection.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]
    return count
