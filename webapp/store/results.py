"""Computed results, by their inputs and the method's version. Any can be computed again, so none is ever missed."""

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
"""A read is noted only this often, so that nearly none writes."""


class _Sealed(msgspec.Struct):
    """A changed digit leaves valid JSON, which only a checksum shows to be damaged."""

    checksum: int
    result: msgspec.Raw


def key_of(task: Task) -> str:
    inputs = hashlib.sha256(msgspec.json.encode([task.rules, task.more], order="sorted")).hexdigest()
    return f"{task.computation.name} {METHOD_VERSION}.{FORMAT} {inputs}"


def load(database: Database, task: Task) -> object | None:
    """None if it is missing or damaged. A database that is away raises its usual error."""
    key, codec, now = key_of(task), RESULT_CODECS[task.computation], int(time.time())
    with database.read() as connection:
        row = connection.execute(select(results.c.used, results.c.data).where(results.c.key == key)).first()
    if row is None:
        return None
    try:
        sealed = msgspec.json.decode(row.data, type=_Sealed)
        if sealed.checksum != _checksum(key, bytes(sealed.result)):
            return None
        result: object = codec.load(msgspec.json.decode(sealed.result, type=codec.stored))
        is_stale = now - row.used > _TOUCH_SECONDS
    except (msgspec.MsgspecError, LookupError, TypeError, ValueError):
        return None
    if is_stale:
        with suppress(StoreError), database.write() as connection:
            connection.execute(results.update().where(results.c.key == key).values(used=now))
    return result


def save(database: Database, task: Task, result: object) -> None:
    """In place of the least recently used, once the table is full."""
    key, encoded = key_of(task), msgspec.json.encode(RESULT_CODECS[task.computation].dump(result))
    data = msgspec.json.encode(_Sealed(_checksum(key, encoded), msgspec.Raw(encoded)))
    kept = select(results.c.key).order_by(results.c.used.desc()).limit(MOST_ROWS - 1)
    # Another server may be storing the same result.
    with suppress(exc.IntegrityError), database.write() as connection:
        connection.execute(results.delete().where(results.c.key == key))
        connection.execute(results.delete().where(results.c.key.not_in(kept)))
        connection.execute(results.insert().values(key=key, used=int(time.time()), data=data))


def _checksum(key: str, encoded: bytes) -> int:
    return zlib.crc32(key.encode() + encoded)
