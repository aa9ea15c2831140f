"""Copying a SQLite database to a backup, and back."""

import shutil
import sqlite3
from contextlib import ExitStack
from pathlib import Path

from webapp.store import setup
from webapp.store.backups import contents, files
from webapp.store.errors import BadBackup, InUse, UnusableDatabase

_SECONDS_FOR_A_SERVER_TO_STOP = 1.0


def copy_out(live: Path, draft: Path) -> None:
    files.check_name(live)
    if not live.exists():
        raise UnusableDatabase("there is no such file")
    with files.reading(live, "the database") as database:
        _save(database, draft)


def copy_in(backup: sqlite3.Connection, live: Path) -> Path | None:
    """Restore a backup. Returns where the database's old contents are kept, if it had any."""
    files.check_name(live)
    if live.exists() and not live.is_file():
        raise UnusableDatabase("it is not a file")
    if live.exists() and live.stat().st_nlink > 1 and not files.has_log(live):
        raise UnusableDatabase("it is a hard link, and its newest moves may lie beside its other name. Remove one name")
    saved = None
    if not (live.exists() and live.stat().st_size):
        saved = _keep_orphaned_logs(live)
        live.touch(0o600)
    with ExitStack() as open_files, files.connect(live, wait=_SECONDS_FOR_A_SERVER_TO_STOP) as database:
        if _lock_and_check(database):
            if contents.tables_of(database):
                saved = files.unused_name(Path(f"{live}.before-restore"))
                with files.draft_of(saved) as draft:
                    _save(database, draft)
            _copy(backup, database)
            return saved
        saved = _keep_damaged(live, open_files)
    # SQLite cannot write into a damaged file, and would play its log into a new one.
    with files.draft_of(live) as draft:
        _save(backup, draft)
        for ending in files.COMPANIONS:
            Path(f"{live}{ending}").unlink(missing_ok=True)
    return saved


def _lock_and_check(database: sqlite3.Connection) -> bool:
    """Shut everyone else out until the connection closes. False if the file is damaged."""
    try:
        database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        tables = contents.tables_of(database)
        if tables and not contents.is_blackjack(tables):
            raise UnusableDatabase("it is another program's, so it was left alone")
        setup.check_known(contents.revision_of(database))
        return database.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise InUse from None
        if not contents.is_damage(error):
            raise
        return False


def _keep_orphaned_logs(live: Path) -> Path | None:
    """Rename the logs of a database that has gone, which SQLite would delete. Returns one of them, if there is one."""
    kept, renamed = files.unused_name(Path(f"{live}.damaged")), None
    for ending in files.LOGS:
        if (log := Path(f"{live}{ending}")).exists():
            renamed = log.rename(f"{kept}{ending}")
    Path(f"{live}-shm").unlink(missing_ok=True)
    return renamed


def _keep_damaged(live: Path, open_files: ExitStack) -> Path:
    """Copy the file and its log byte for byte. They stay open: on POSIX, closing one would drop SQLite's lock."""
    kept = files.unused_name(Path(f"{live}.damaged"))
    for ending in "", "-wal":
        if (part := Path(f"{live}{ending}")).exists():
            with files.draft_of(Path(f"{kept}{ending}")) as draft, draft.open("wb") as copy:
                shutil.copyfileobj(open_files.enter_context(part.open("rb")), copy)
    return kept


def _save(database: sqlite3.Connection, draft: Path) -> None:
    with files.connect(draft) as copy:
        _copy(database, copy)
        # A backup is one file, with no log beside it.
        copy.execute("PRAGMA journal_mode = DELETE")


def _copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    def give_up_if_locked(status: int, _remaining: int, _total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise BadBackup("another program has locked the database")

    target.execute("PRAGMA fullfsync = ON")
    source.backup(target, progress=give_up_if_locked)
