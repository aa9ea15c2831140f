"""Running totals and habits: kept in each round's transaction, and rebuildable from the history."""

from sqlalchemy import Connection, bindparam, select

from webapp.odds.cells import BY_NAME
from webapp.rules import Move
from webapp.store import formats, players, schema
from webapp.store.database import Database
from webapp.store.formats import shapes
from webapp.store.history import BATCH, readable
from webapp.store.mapping.history import dump_totals, load_round, load_totals
from webapp.store.schema import habits, totals
from webapp.store.upsert import update_by_key, upsert
from webapp.training.account import Habit, Totals
from webapp.training.rounds import Round

_MY_TOTALS = select(totals.c.data).where(totals.c.player == bindparam("owner"), totals.c.table_key == bindparam("key"))
_LATEST = _MY_TOTALS.add_columns(totals.c.rounds).order_by(totals.c.rounds.desc()).limit(1)
_SAMPLED = _MY_TOTALS.where(totals.c.rounds.in_(bindparam("marks", expanding=True))).order_by(totals.c.rounds)
_ADD_TOTALS = totals.insert()
_REPEAT_HABIT = update_by_key(habits).values(times=habits.c.times + 1, cost=habits.c.cost + bindparam("more"))


def add(connection: Connection, player: int, played: Round) -> None:
    if played.stacked:
        return
    latest = connection.execute(_LATEST, {"owner": player, "key": played.table}).first()
    before = Totals() if latest is None else readable(latest.data, shapes.Totals, load_totals)
    if before is None:
        # Damaged totals must not stop play. The history already holds this round.
        _rebuild(connection, player)
        return
    after, mine = before.plus(played), {"player": player, "table_key": played.table}
    connection.execute(_ADD_TOTALS, {**mine, "rounds": after.rounds, "data": formats.encode(dump_totals(after))})
    for mistake in played.mistakes:
        habit = {**mine, "cell": str(mistake.cell), "move": mistake.move.value, "better": mistake.best.value}
        cost = mistake.cost * played.unit
        upsert(connection, habits, _REPEAT_HABIT, habit, {"more": cost}, {"times": 1, "cost": cost})


def trend(database: Database, player: int, table: str, points: int) -> list[Totals]:
    """The totals at up to `points` evenly spaced rounds. The last is the latest."""
    mine = {"owner": player, "key": table}
    with database.read() as connection:
        latest = connection.execute(_LATEST, mine).first()
        if latest is None:
            return []
        marks = sorted({-(-latest.rounds * step // points) for step in range(1, points + 1)})
        rows = connection.scalars(_SAMPLED, {**mine, "marks": marks}).all()
    return [sums for data in rows if (sums := readable(data, shapes.Totals, load_totals))]


def costliest_habits(database: Database, player: int, table: str) -> list[Habit]:
    query = select(*habits.c["cell", "move", "better", "times", "cost"]).filter_by(player=player, table_key=table)
    with database.read() as connection:
        rows = connection.execute(query.order_by(habits.c.cost.desc())).all()
    return [Habit(BY_NAME[cell], Move(move), Move(better), times, cost) for cell, move, better, times, cost in rows]


def rebuild_all(database: Database) -> int:
    """Recompute every player's statistics, one player per transaction. Returns how many players there are."""
    with database.read() as connection:
        everyone = connection.scalars(select(schema.players.c.id).where(schema.players.c.expires.is_(None))).all()
    for player in everyone:
        with database.write() as connection:
            players.lock(connection, player)
            _rebuild(connection, player)
    return len(everyone)


def _rebuild(connection: Connection, player: int) -> None:
    for table in totals, habits:
        connection.execute(table.delete().where(table.c.player == player))
    rounds, last = schema.rounds.c, 0
    query = select(rounds.number, rounds.data).where(rounds.player == player).order_by(rounds.number).limit(BATCH)
    while batch := connection.execute(query.where(rounds.number > last)).all():
        for row in batch:
            if played := readable(row.data, shapes.Round, load_round):
                add(connection, player, played)
        last = batch[-1].number
