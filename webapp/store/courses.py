"""A feature's own state for one player, such as their place in the lessons or their tries at the daily challenge.

Each is a row apart from the session record, which every move rewrites. It is written only with that record, in one
transaction, so the record's compare-and-swap guards it too, as long as it is read after the record.
"""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection

from webapp.player.records import CourseRecord
from webapp.store.database import Database
from webapp.store.drivers import direct
from webapp.store.errors import UnreadableRecord
from webapp.store.formats import Format
from webapp.store.formats.codec import Codec
from webapp.store.formats.upgrades import Upgrades

State = TypeVar("State")

_FIND = "SELECT data FROM courses WHERE player = :player AND kind = :kind"
_SAVE = """
    INSERT INTO courses (player, kind, data) VALUES (:player, :kind, :data)
    ON CONFLICT (player, kind) DO UPDATE SET data = excluded.data
"""


class Course(Generic[State]):
    """`Course("name", Blank())` stores a frozen dataclass, whose value for a newcomer is `Blank()`.

    `Format` explains the other arguments.
    """

    def __init__(
        self,
        kind: str,
        blank: State,
        upgrades: Upgrades = (),
        checked: Callable[[State], State] = lambda state: state,
        leaves: Mapping[Any, Codec] | None = None,
    ) -> None:
        self.kind, self.blank, self.format = kind, blank, Format(type(blank), upgrades, checked, leaves or {})

    def record(self, state: State) -> CourseRecord:
        return CourseRecord(self.kind, self.format.encode(state))

    def decoded(self, data: bytes) -> State:
        return self.format.decode(data)

    def read(self, database: Database, player: int) -> State:
        """A damaged course begins again. A newer release's raises `NewerRecord`, and so is left untouched."""
        with database.read() as connection:
            rows = direct(connection).run(_FIND, {"player": player, "kind": self.kind}).fetchall()
        try:
            return self.decoded(rows[0][0]) if rows else self.blank
        except UnreadableRecord:
            return self.blank


def save(connection: Connection, player: int, record: CourseRecord) -> None:
    direct(connection).defer(_SAVE, {"player": player, "kind": record.kind, "data": record.data})
