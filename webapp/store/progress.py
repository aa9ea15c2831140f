"""The trainer's progress: when each topic is due, and the scores of sittings."""

from collections.abc import Mapping
from datetime import UTC, datetime

from sqlalchemy import Connection, select

from webapp.player.records import Miss
from webapp.store import formats, schema
from webapp.store.database import Database
from webapp.store.formats import shapes
from webapp.store.history import newest, readable
from webapp.store.mapping.drills import dump_memory, load_memory, load_score
from webapp.store.upsert import update_by_key, upsert
from webapp.training.schedule import Review, Reviews, Topic
from webapp.training.sittings import Score

_UPDATE = update_by_key(schema.reviews)


def reviews(database: Database, player: int) -> Reviews:
    """Most overdue first."""
    query = select(schema.reviews).filter_by(player=player).order_by(schema.reviews.c.due)
    with database.read() as connection:
        rows = connection.execute(query).all()
    found = {}
    for _, table, name, due, missed, data in rows:
        memory = readable(data, shapes.Memory, load_memory) if data else None
        found[Topic(table, name)] = Review(Topic(table, name), datetime.fromtimestamp(due, UTC), missed, memory)
    return found


def recent_scores(database: Database, player: int, drill: str, limit: int) -> list[Score]:
    rows = newest(database, schema.scores, player, limit, None, schema.scores.c.drill == drill)
    return [score for _, data in rows if (score := readable(data, shapes.Score, load_score))]


def save_review(connection: Connection, player: int, review: Review) -> None:
    data = review.memory and formats.encode(dump_memory(review.memory))
    _upsert(connection, player, review.topic, {"due": review.due.timestamp(), "missed": review.missed, "data": data})


def make_due(connection: Connection, player: int, miss: Miss) -> None:
    _upsert(connection, player, miss.topic, {"due": miss.at.timestamp(), "missed": True})


def _upsert(connection: Connection, player: int, topic: Topic, values: Mapping[str, object]) -> None:
    key = {"player": player, "table_key": topic.table, "topic": topic.name}
    upsert(connection, schema.reviews, _UPDATE, key, values, values)
