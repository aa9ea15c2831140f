"""`blackjack backup` and `blackjack restore`."""

from collections.abc import Callable
from pathlib import Path

from webapp.cli import Failure
from webapp.cli.storage import settings_for
from webapp.store import backups
from webapp.store.errors import BadBackup
from webapp.store.urls import shown


def back_up(database: str | None, file: Path) -> None:
    _copy(backups.back_up, database, file, "Backed up {database} to {file}.", "Cannot back up {database} to {file}")


def restore(database: str | None, file: Path) -> None:
    _copy(backups.restore, database, file, "Restored {database} from {file}.", "Cannot restore {database} from {file}")


def _copy(
    copy: Callable[[str, Path], backups.Contents], database: str | None, file: Path, success: str, failure: str
) -> None:
    with settings_for(database) as settings:
        names = {"database": shown(settings["DATABASE_URL"]), "file": file}
        try:
            rows = copy(settings["DATABASE_URL"], file.expanduser()).rows
        except (BadBackup, OSError) as error:
            raise Failure(f"{failure.format(**names)}: {getattr(error, 'strerror', error)}.") from None
    print(success.format(**names))
    print(f"The copy passed its check. Players: {rows['players']:,}. Rounds: {rows['rounds']:,}.")
