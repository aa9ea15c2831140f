"""How each command finds the database, and reports that it cannot use it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from webapp.failure import Failure
from webapp.settings import BadSetting, read_settings
from webapp.store.errors import StoreError
from webapp.store.urls import shown


@contextmanager
def settings_for(database: str | None, stack: str | None = None) -> Iterator[dict[str, Any]]:
    """The flags, over the environment. A failure of the database in the block ends the command with one line."""
    given = {"DATABASE_URL": database, "STACKED_CARDS": stack}
    try:
        settings = read_settings({key: value for key, value in given.items() if value})
    except BadSetting as error:
        raise Failure(str(error)) from None
    try:
        yield settings
    except StoreError as error:
        raise Failure(f"Cannot use the database {shown(settings['DATABASE_URL'])}: {str(error).rstrip('.')}.") from None
