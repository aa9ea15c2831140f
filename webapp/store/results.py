"""The table of computed results, keyed by their inputs and the method's version. Any can be computed again."""

import hashlib
import time
import zlib
from contextlib import suppress

import msgspec
from sqlalchemy import exc, select

from webapp.computed import METHOD_VERSION, Task
from webapp.store.database import Database
from webapp.store.errors import StoreError
from webapp.store.formats.results import FORMAT, RESULT_CODECS
from webapp.store.schema import results

MOST_ROWS = 200
_TOUCH_SECONDS = 24 * 3600
"""How often a result's `used` time is updated. It is rare, so that nearly no read writes."""


class _Checksummed(msgspec.Struct):
    """A result with its checksum. A changed digit leaves valid JSON, so only the checksum shows the damage."""

    checksum: int
    result: msgspec.Raw


def key_of(task: Task) -> str:
    inputs = hashlib.sha256(msgspec.json.encode([task.rules, task.more], order="sorted")).hexdigest()
    return f"{task.computation.name} {METHOD_VERSION}.{FORMAT} {inputs}"


def load(database: Database, task: Task) -> object | None:
    """The stored result, or None if it is missing or damaged. A database that is away raises its usual error."""
    key, codec, now = key_of(task), RESULT_CODECS[task.computation], int(time.time())
    with database.read() as connection:
        row = connection.execute(select(results.c.used, results.c.data).where(results.c.key == key)).first()
    if row is None:
        return None
    try:
        stored = msgspec.json.decode(row.data, type=_Checksummed)
        if stored.checksum != _checksum(key, bytes(stored.result)):
            return None
        result: object = codec.load(msgspec.json.decode(stored.result, type=codec.stored))
        is_stale = now - row.used > _TOUCH_SECONDS
    except (msgspec.MsgspecError, LookupError, TypeError, ValueError):
        return None
    if is_stale:
        with suppress(StoreError), database.write() as connection:
            connection.execute(results.update().where(results.c.key == key).values(used=now))
    return result


def save(database: Database, task: Task, result: object) -> None:
    """Store a result. Once the table is full, it takes the place of the least recently used."""
    key, encoded = key_of(task), msgspec.json.encode(RESULT_CODECS[task.computation].dump(result))
    data = msgspec.json.encode(_Checksummed(_checksum(key, encoded), msgspec.Raw(encoded)))
    kept = select(results.c.key).order_by(results.c.used.desc()).limit(MOST_ROWS - 1)
    # Another server may be storing the same result.
    with suppress(exc.IntegrityError), database.write() as connection:
        connection.execute(results.delete().where(results.c.key == key))
        connection.execute(results.delete().where(results.c.key.not_in(kept)))
        connection.execute(results.insert().values(key=key, used=int(time.time()), data=data))


def _checksum(key: str, encoded: bytes) -> int:
    return zlib.crc32(key.encode() + encoded)
