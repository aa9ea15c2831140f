"""Writing a change's records. The caller's transaction holds the player's row, so nothing here can race."""

from functools import cache
from typing import assert_never

from sqlalchemy import Connection, Table, func, select

from webapp.coach.rounds import Round
from webapp.player.records import CourseRecord, CourseSetAside, Record, RecoveryCode, RetiredShoe, TopUp
from webapp.player.school.schedule import Miss, Review
from webapp.player.school.scores import Score
from webapp.store import courses, formats, history, progress, schema, statistics
from webapp.store.drivers import direct


def write(connection: Connection, player: int, record: Record) -> None:
    match record:
        case Round():
            data, key = formats.ROUND.encode(record), history.table_key(record.table, record.rules.game)
            append(connection, schema.rounds, player, data, table_key=key, mistaken=record.is_mistaken)
            statistics.add(connection, player, record)
        case RetiredShoe():
            append(connection, schema.shoes, player, formats.SHOE.encode(record), commitment=record.commitment)
        case TopUp():
            after_round = connection.scalar(select(func.max(schema.rounds.c.number)).filter_by(player=player)) or 0
            append(connection, schema.top_ups, player, formats.TOP_UP.encode(record), after_round=after_round)
        case Score():
            append(connection, schema.scores, player, formats.SCORE.encode(record), drill=str(record.drill))
        case Miss():
            progress.make_due(connection, player, record)
        case Review():
            progress.save_review(connection, player, record)
        case CourseRecord():
            courses.save(connection, player, record)
        case CourseSetAside():
            append(connection, schema.set_aside, player, record.data)
            courses.delete(connection, player, record.kind)
        case RecoveryCode():
            mine = schema.players.update().where(schema.players.c.id == player)
            connection.execute(mine.values(recovery_digest=record.digest))
        case _:
            assert_never(record)


def append(connection: Connection, table: Table, player: int, data: bytes, **columns: object) -> None:
    """Add a row, numbered after the player's last one."""
    direct(connection).defer(_numbered_insert(table), {"player": player, "data": data, **columns})


@cache
def _numbered_insert(table: Table) -> str:
    number = f"(SELECT coalesce(max(number), 0) + 1 FROM {table.name} WHERE player = :player)"
    values = [number if column.name == "number" else f":{column.name}" for column in table.c]
    return f"INSERT INTO {table.name} ({', '.join(table.c.keys())}) VALUES ({', '.join(values)})"
