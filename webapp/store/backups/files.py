"""Reading, naming and replacing SQLite files without harming one."""

import glob
import itertools
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from webapp.store.database import WAIT_SECONDS
from webapp.store.errors import BadBackup

LOGS = "-wal", "-journal"
COMPANIONS = *LOGS, "-shm"
"""The endings of the files that SQLite keeps beside a database."""

_DRAFT = ".partial"
_HEADER = b"SQLite format 3\0"


def real(file: Path) -> Path:
    """The path with its links followed. Unlike `Path.resolve`, this leaves a loop to fail as an `OSError`."""
    return Path(os.path.realpath(file))


def check_apart(live: Path | None, file: Path) -> None:
    for part in [Path(f"{live}{ending}") for ending in ("", *COMPANIONS)] if live else []:
        if part == file or (part.exists() and file.exists() and part.samefile(file)):
            raise BadBackup("that is the database itself")


def check_name(file: Path) -> None:
    """Refuse a name under which SQLite, or a later backup, would delete the file."""
    if file.name.lower().endswith((*COMPANIONS, _DRAFT)):
        raise BadBackup(f"a name like {file.name} is kept for temporary files")


def has_log(file: Path) -> bool:
    return any(Path(f"{file}{ending}").exists() for ending in LOGS)


def is_sqlite(file: Path) -> bool:
    return _header(file).startswith(_HEADER)


def is_in_wal_mode(file: Path) -> bool:
    """Whether the file is in WAL mode, as is any database that a server has opened, and no backup."""
    return _header(file)[18:19] == b"\2"


def _header(file: Path) -> bytes:
    if not file.is_file():
        return b""
    with file.open("rb") as opened:
        return opened.read(100)


def connect(file: Path, mode: str = "rw", wait: float = WAIT_SECONDS) -> closing[sqlite3.Connection]:
    # SQLite refuses a URI with a host, which is what `Path.as_uri` makes of a Windows network path.
    uri = f"file:{quote(os.fsencode(file))}?mode={mode}"
    return closing(sqlite3.connect(uri, timeout=wait, isolation_level=None, uri=True))


@contextmanager
def reading(file: Path, name: str) -> Iterator[sqlite3.Connection]:
    """A snapshot of the file, which stays as it is. `name` is what messages call it."""
    if not file.exists():
        raise BadBackup("there is no such file")
    # SQLite would delete the log of an empty file.
    if not is_sqlite(file):
        raise BadBackup(f"{name} is damaged, or is not Blackjack's (it is not a database)")
    # A writable connection would empty a log as it closes, and a read-only one would leave a new log behind.
    with connect(file, "ro" if Path(f"{file}-wal").exists() else "rw") as connection:
        connection.execute("BEGIN")
        yield connection


@contextmanager
def draft_of(file: Path) -> Iterator[Path]:
    """An empty file that replaces `file` if the block ends normally. Only its owner can read it.

    Earlier drafts of the same file are deleted: those of killed runs, and that of a run under way, which then fails.
    """
    descriptor, name = tempfile.mkstemp(_DRAFT, f"{file.name}.", file.parent)
    os.close(descriptor)
    draft = Path(name)
    try:
        for earlier in set(file.parent.glob(f"{glob.escape(file.name)}.{'[a-z0-9_]' * 8}{_DRAFT}")) - {draft}:
            delete(earlier)
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(file)
        _sync_folder(file.parent)
    finally:
        delete(draft)


def delete(file: Path) -> None:
    for ending in *COMPANIONS, "":
        Path(f"{file}{ending}").unlink(missing_ok=True)


def unused_name(stem: Path) -> Path:
    """`stem`, with a number after it if that is taken."""
    names = itertools.chain([stem], (Path(f"{stem}-{number}") for number in itertools.count(2)))
    return next(name for name in names if not (os.path.lexists(name) or has_log(name)))


def _sync_folder(folder: Path) -> None:
    """Make a new name survive a power cut. Windows cannot open a folder, and journals its names itself."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
