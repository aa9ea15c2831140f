"""`blackjack backup` and `blackjack restore`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from webapp.cli.signals import stop_cleanly_on_signals
from webapp.cli.storage import settings_for
from webapp.failure import Failure
from webapp.store import backups
from webapp.store.backups.contents import Contents
from webapp.store.errors import BadBackup
from webapp.store.urls import shown


def back_up(database: str | None, file: Path) -> None:
    with _copying(database, file, "Cannot back up {database} to {file}: {cause}.") as url:
        contents = backups.back_up(url, file.expanduser())
    print(f"Backed up {shown(url)} to {file}.")
    _describe(contents)


def restore(database: str | None, file: Path) -> None:
    with _copying(database, file, "Cannot restore {database} from {file}: {cause}.") as url:
        contents, saved = backups.restore(url, file.expanduser())
    print(f"Restored {shown(url)} from {file}.")
    _describe(contents)
    if saved:
        print(f"What the database held before is kept in {saved}")


@contextmanager
def _copying(database: str | None, file: Path, failure: str) -> Iterator[str]:
    """Yields the database's URL, and turns a refusal in the block into the one line `failure`."""
    with stop_cleanly_on_signals(), settings_for(database) as settings:
        url = settings["DATABASE_URL"]
        try:
            yield url
        except (BadBackup, OSError) as error:
            cause = getattr(error, "strerror", None) or error
            raise Failure(failure.format(database=shown(url), file=file, cause=cause)) from None


def _describe(contents: Contents) -> None:
    print(f"The copy passed its check. Players: {contents.players:,}. Rounds: {contents.rounds:,}.")
