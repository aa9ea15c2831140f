"""Where the database is, from a URL or a file's path."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

from sqlalchemy import URL, exc, make_url

from webapp.store.errors import UnusableDatabase

# A scheme is longer than a Windows drive's letter. The second form is libpq's own.
_NOT_A_PATH = re.compile(r"\s*([\w+]{2,}:|\w+=)|.*://|:memory:$")
_PASSWORD = re.compile(r"(?P<user>:/*[^:/@]*:).*(?=@)|(?P<key>password=)[^&]*")


def as_url(place: str | Path) -> str:
    """A path becomes a SQLite URL, with its `%` and `?` escaped. Anything else is left for `parse` to judge."""
    if isinstance(place, str) and _NOT_A_PATH.match(place):
        return place.strip()
    return URL.create("sqlite", database=str(Path(place).expanduser().absolute())).render_as_string()


def parse(text: str) -> URL:
    """Parse a URL, replacing any driver that it names: the store's transactions hold only on the two it knows."""
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        raise UnusableDatabase("its address is neither a file's path nor a URL such as sqlite:///game.db") from None
    kind = url.get_backend_name()
    if kind in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if kind != "sqlite":
        raise UnusableDatabase(f"only SQLite and PostgreSQL are supported, not {kind}")
    if url.database in (None, "", ":memory:", "file::memory:") or url.query.get("mode") == "memory":
        raise UnusableDatabase("a game in memory would not survive a restart, so name a file")
    if "?" in text and not url.query:
        raise UnusableDatabase("a “?” ends the file's name in a URL, so give the plain path")
    return url.set(drivername="sqlite")


def sqlite_file(text: str) -> Path | None:
    """The database's file, with any link followed. None for PostgreSQL."""
    url = parse(text)
    name = url.database or ""
    if url.drivername != "sqlite":
        return None
    return Path(os.path.realpath(name.removeprefix("file:") if "uri" in url.query else name))


def shown(text: str) -> str:
    """A URL as a message shows it: a file by its path, and a server without its password."""
    if text.startswith("sqlite:///"):
        return unquote(text.removeprefix("sqlite:///"))
    return _PASSWORD.sub(lambda found: f"{found['user'] or found['key']}***", text)
