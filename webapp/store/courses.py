"""A feature's own state for one player, such as their place in the lessons or their tries at the daily challenge.

Each is a row apart from the session record, which every move rewrites. It is written only with that record, in one
transaction, so the record's compare-and-swap guards it too, as long as it is read after the record.

An irreplaceable course holds what nobody can replay. Damage to it is raised, so nothing overwrites it. Each state that
it has had also leaves an empty row, a receipt, by which a backup tells a state that was changed from one that was lost.
"""

import hashlib
from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection

from webapp.player.records import CourseRecord
from webapp.store.database import Database
from webapp.store.drivers import direct
from webapp.store.errors import UnreadableCourse, UnreadableRecord
from webapp.store.formats import Format
from webapp.store.formats.codec import Codec
from webapp.store.formats.upgrades import Upgrades

State = TypeVar("State")

_FIND = "SELECT data FROM courses WHERE player = :player AND kind = :kind"
_SAVE = """
    INSERT INTO courses (player, kind, data) VALUES (:player, :kind, :data)
    ON CONFLICT (player, kind) DO UPDATE SET data = excluded.data
"""
_DELETE = "DELETE FROM courses WHERE player = :player AND (kind = :kind OR kind LIKE :receipts)"


class Course(Generic[State]):
    """`Course("name", Blank())` stores a frozen dataclass, whose value for a newcomer is `Blank()`.

    `Format` explains `upgrades`, `checked` and `leaves`.
    """

    def __init__(
        self,
        kind: str,
        blank: State,
        upgrades: Upgrades = (),
        checked: Callable[[State], State] = lambda state: state,
        leaves: Mapping[Any, Codec] | None = None,
        is_irreplaceable: bool = False,
    ) -> None:
        self.is_irreplaceable = is_irreplaceable
        self.kind, self.blank, self.format = kind, blank, Format(type(blank), upgrades, checked, leaves or {})

    def record(self, state: State) -> CourseRecord:
        return CourseRecord(self.kind, self.format.encode(state), self.is_irreplaceable)

    def decoded(self, data: bytes) -> State:
        return self.format.decode(data)

    def read(self, database: Database, player: int) -> State:
        """A damaged course begins again, unless it is irreplaceable. A newer release's raises `NewerRecord`."""
        with database.read() as connection:
            rows = direct(connection).run(_FIND, {"player": player, "kind": self.kind}).fetchall()
        try:
            return self.decoded(rows[0][0]) if rows else self.blank
        except UnreadableRecord as error:
            if self.is_irreplaceable:
                raise UnreadableCourse(str(error), _as_bytes(rows[0][0])) from error
            return self.blank


def save(connection: Connection, player: int, record: CourseRecord) -> None:
    direct(connection).defer(_SAVE, {"player": player, "kind": record.kind, "data": record.data})
    if record.is_irreplaceable:
        direct(connection).defer(_SAVE, {"player": player, "kind": receipt(record.kind, record.data), "data": b""})


def delete(connection: Connection, player: int, kind: str) -> None:
    """Its receipts go too, so no backup that holds an earlier state of it is replaced."""
    direct(connection).defer(_DELETE, {"player": player, "kind": kind, "receipts": f"{kind}@%"})


def receipt(kind: str, data: object) -> str:
    """The kind of the row which says that a course has had this state."""
    return f"{kind}@{hashlib.sha256(_as_bytes(data)).hexdigest()[:16]}"


def _as_bytes(data: object) -> bytes:
    """Damage may leave a value of any type in a SQLite column."""
    return data if isinstance(data, bytes) else str(data).encode()
