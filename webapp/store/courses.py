"""A player's place in a course, such as the lessons or the daily challenge.

Each is a row apart from the session record, which every move rewrites. It is written only with that record, in one
transaction, so the record's compare-and-swap guards it too, as long as it is read after the record.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection, select

from webapp.player.records import CourseRecord
from webapp.store import formats, schema
from webapp.store.database import Database
from webapp.store.drivers import direct
from webapp.store.errors import UnreadableRecord
from webapp.store.formats.shapes import Versioned
from webapp.store.mapping import load

State = TypeVar("State")

_SAVE = """
    INSERT INTO courses (player, kind, data) VALUES (:player, :kind, :data)
    ON CONFLICT (player, kind) DO UPDATE SET data = excluded.data
"""


@dataclass(frozen=True)
class Course(Generic[State]):
    kind: str
    """Its stored name."""
    blank: State
    """Where a player is who has not begun it."""
    shape: type[Versioned]
    to_shape: Callable[[State], Versioned]
    from_shape: Callable[[Any], State]

    def record(self, state: State) -> CourseRecord:
        return CourseRecord(self.kind, formats.encode(self.to_shape(state)))

    def decoded(self, data: bytes) -> State:
        return load(data, self.shape, self.from_shape)

    def read(self, database: Database, player: int) -> State:
        """A damaged course begins again. A newer release's raises `NewerRecord`, and so is left untouched."""
        query = select(schema.courses.c.data).filter_by(player=player, kind=self.kind)
        with database.read() as connection:
            data = connection.scalar(query)
        try:
            return self.blank if data is None else self.decoded(data)
        except UnreadableRecord:
            return self.blank


def save(connection: Connection, player: int, record: CourseRecord) -> None:
    direct(connection).defer(_SAVE, {"player": player, "kind": record.kind, "data": record.data})
