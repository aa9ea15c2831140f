"""Backing up and restoring. A backup is one SQLite file, whichever database it came from or goes to.

Neither command loses a round. A backup replaces only an earlier backup whose play it also holds, and a restore first
saves what it replaces.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import exc

from webapp.store import urls
from webapp.store.backups import contents, files, postgres, sqlite
from webapp.store.backups.contents import Contents
from webapp.store.database import cause
from webapp.store.errors import BadBackup


def back_up(url: str, file: Path) -> Contents:
    """`file` is replaced only by a copy that has passed its check."""
    live, file = urls.sqlite_file(url), files.real(file)
    files.check_apart(live, file)
    files.check_name(file)
    with _reporting(), files.draft_of(file) as draft:
        if live:
            sqlite.copy_out(live, draft)
        else:
            postgres.copy_out(url, draft)
        with files.reading(draft, "the database") as copy:
            copied = contents.checked(copy, "the database")
        _check_replaceable(file, draft)
    return copied


def restore(url: str, file: Path) -> tuple[Contents, Path | None]:
    """Replace everything in the database, in one transaction. Also returns where any old contents are kept."""
    live, file = urls.sqlite_file(url), files.real(file)
    files.check_apart(live, file)
    with _reporting(), files.reading(file, "that file") as backup:
        restored = contents.checked(backup, "that file")
        saved = sqlite.copy_in(backup, live) if live else postgres.copy_in(backup, restored.revision, url, file.parent)
    return restored, saved


def _check_replaceable(file: Path, draft: Path) -> None:
    if files.has_log(file):
        raise BadBackup("that file is a database in use, not a backup, so it was left alone")
    if not file.exists() or (file.is_file() and not file.stat().st_size):
        return
    if not files.is_sqlite(file):
        raise BadBackup("that file exists and is not a backup, so it was left alone")
    if files.is_in_wal_mode(file):
        raise BadBackup("that file is a working database, not a backup, so it was left alone")
    try:
        with files.reading(file, "that file") as earlier:
            contents.checked(earlier, "that file")
            contents.check_superseded(earlier, draft)
    except BadBackup as refusal:
        raise BadBackup(f"{refusal}, so it was left alone. Back up to another name") from None


@contextmanager
def _reporting() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, exc.SQLAlchemyError) as error:
        raise BadBackup(cause(error)) from error
