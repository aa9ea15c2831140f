"""Every game in a database, for its owner to recognise one and let a player back in. Any release's schema will do."""

from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, inspect, null, select

from webapp.rules import Chips
from webapp.store import history, schema, setup, urls
from webapp.store.database import Database
from webapp.store.errors import UnusableDatabase
from webapp.store.schema import players

_WAS_PLAYED = players.c.expires.is_(None)


class Summary(NamedTuple):
    number: int
    first_round: datetime | None
    last_played: datetime | None
    rounds: int
    drills: int
    bankroll: Chips | None
    """The Casino bankroll, or None until that table has been played."""
    has_code: bool


def open_existing(url: str) -> Database:
    """Open a database without creating or upgrading it, as a server would."""
    if (file := urls.sqlite_file(url)) and not file.exists():
        raise UnusableDatabase("there is no such file")
    return Database(url)


def summaries(database: Database) -> list[Summary]:
    """The games that have been played, oldest first."""
    with database.read() as connection:
        last_change = null() if _revision(connection) == setup.REVISIONS[0] else players.c.last_change
        query = select(players.c.id, players.c.recovery_digest.is_not(None), last_change).where(_WAS_PLAYED)
        rows = connection.execute(query.order_by(players.c.id)).all()
    return [_summary(database, *row) for row in rows]


def set_code(database: Database, player: int, recovery_digest: str) -> bool:
    """Replace a game's recovery code. False if there is no such game."""
    with database.write() as connection:
        _revision(connection)
        update = players.update().where(players.c.id == player, _WAS_PLAYED).values(recovery_digest=recovery_digest)
        return bool(connection.execute(update).rowcount)


def _revision(connection: Connection) -> str:
    revision = setup.known_revision(connection)
    if revision is None or not inspect(connection).has_table("browsers"):
        raise UnusableDatabase("it holds no Blackjack game")
    return revision


def _summary(database: Database, player: int, has_code: bool, last_change: int | None) -> Summary:
    rounds = history.count(database, schema.rounds, player)
    first, last = (history.one_round(database, player, number) for number in (1, rounds))
    changed = datetime.fromtimestamp(last_change, UTC) if last_change else None
    return Summary(
        number=player,
        first_round=first.at if first else None,
        last_played=max(filter(None, [last.at if last else None, changed]), default=None),
        rounds=rounds,
        drills=history.count(database, schema.scores, player),
        bankroll=history.last_bankroll(database, player),
        has_code=has_code,
    )
