"""The trainer's progress: when each topic is due, and the scores of sittings."""

from datetime import UTC, datetime

from sqlalchemy import Connection, select

from webapp.player.school.schedule import Miss, Review, Reviews, Topic, with_hand
from webapp.player.school.scores import Score
from webapp.store import formats, schema
from webapp.store.database import Database
from webapp.store.drivers import direct
from webapp.store.formats import ReviewData
from webapp.store.history import newest

_FIND = "SELECT data FROM reviews WHERE player = :player AND table_key = :table AND topic = :topic"
_SAVE = """
    INSERT INTO reviews (player, table_key, topic, due, missed, data)
    VALUES (:player, :table, :topic, :due, :missed, :data)
    ON CONFLICT (player, table_key, topic)
    DO UPDATE SET due = excluded.due, missed = excluded.missed, data = excluded.data
"""


def reviews(database: Database, player: int) -> Reviews:
    """A player's reviews, the most overdue first."""
    query = select(schema.reviews).filter_by(player=player).order_by(schema.reviews.c.due)
    with database.read() as connection:
        rows = connection.execute(query).all()
    found = {}
    for _, table, name, due, missed, data in rows:
        topic, kept = Topic(table, name), (formats.REVIEW.if_readable(data) if data else None) or ReviewData()
        found[topic] = Review(topic, datetime.fromtimestamp(due, UTC), missed, kept.memory, kept.hands)
    return found


def recent_scores(database: Database, player: int, drill: str, limit: int) -> list[Score]:
    rows = newest(database, schema.scores, player, limit, None, schema.scores.c.drill == drill)
    return [score for _, data in rows if (score := formats.SCORE.if_readable(data))]


def all_scores(database: Database, player: int, *drills: str) -> list[Score]:
    query = select(schema.scores.c.data).filter_by(player=player).where(schema.scores.c.drill.in_(drills))
    with database.read() as connection:
        rows = connection.scalars(query).all()
    return [score for data in rows if (score := formats.SCORE.if_readable(data))]


def save_review(connection: Connection, player: int, review: Review) -> None:
    data = formats.REVIEW.encode(ReviewData(review.memory, review.hands))
    values = {"due": review.due.timestamp(), "missed": review.missed, "data": data}
    direct(connection).defer(_SAVE, _key(player, review.topic) | values)


def make_due(connection: Connection, player: int, miss: Miss) -> None:
    """Add a missed hand to its topic, which falls due. Unreadable data, perhaps a newer release's, is left as it is."""
    session, key = direct(connection), _key(player, miss.topic)
    rows = session.run(_FIND, key).fetchall()
    data = rows[0][0] if rows else None
    if kept := formats.REVIEW.if_readable(data) if data else ReviewData():
        data = formats.REVIEW.encode(ReviewData(kept.memory, with_hand(kept.hands, miss.hand)))
    session.defer(_SAVE, key | {"due": miss.at.timestamp(), "missed": True, "data": data})


def _key(player: int, topic: Topic) -> dict[str, object]:
    return {"player": player, "table": topic.table, "topic": topic.name}
