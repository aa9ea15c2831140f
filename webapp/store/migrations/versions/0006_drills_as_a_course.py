"""Copy each player's sitting and drill settings from the session record to a course of their own.

They are copied as plain JSON with the record's format number, and so are upgraded like any course as they are read.
The session record drops them when it is next read. A record that is damaged, or in no released format, is passed over.
"""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_MOVED = ("format", "sitting", "pace", "group", "round_pace", "ruler")
_BATCH = sa.text("SELECT id, data FROM players WHERE id > :last ORDER BY id LIMIT 500")
_ADD = sa.text("INSERT INTO courses (player, kind, data) VALUES (:player, 'drills', :data) ON CONFLICT DO NOTHING")


def upgrade() -> None:
    connection, last = op.get_bind(), 0
    while batch := connection.execute(_BATCH, {"last": last}).all():
        for player, data in batch:
            with suppress(ValueError, LookupError, TypeError, RecursionError):
                record = json.loads(data)
                if record["format"] in (1, 2):
                    course = {name: record[name] for name in _MOVED if name in record}
                    connection.execute(_ADD, {"player": player, "data": json.dumps(course).encode()})
        last = batch[-1].id
