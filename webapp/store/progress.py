"""The trainer's progress: when each topic is due, and the scores of sittings."""

from collections.abc import Mapping
from datetime import UTC, datetime

from sqlalchemy import Connection, select

from webapp.store import formats, schema
from webapp.store.database import Database
from webapp.store.formats import shapes
from webapp.store.history import newest, readable
from webapp.store.mapping.drills import dump_review, load_review, load_score
from webapp.store.upsert import update_by_key, upsert
from webapp.training.schedule import Miss, Review, Reviews, Topic
from webapp.training.sittings import Score

_UPDATE = update_by_key(schema.reviews)


def reviews(database: Database, player: int) -> Reviews:
    """Most overdue first."""
    query = select(schema.reviews).filter_by(player=player).order_by(schema.reviews.c.due)
    with database.read() as connection:
        rows = connection.execute(query).all()
    found = {}
    for _, table, name, due, missed, data in rows:
        memory, hand = (readable(data, shapes.Review, load_review) if data else None) or (None, None)
        found[Topic(table, name)] = Review(Topic(table, name), datetime.fromtimestamp(due, UTC), missed, memory, hand)
    return found


def recent_scores(database: Database, player: int, drill: str, limit: int) -> list[Score]:
    rows = newest(database, schema.scores, player, limit, None, schema.scores.c.drill == drill)
    return [score for _, data in rows if (score := readable(data, shapes.Score, load_score))]


def all_scores(database: Database, player: int, *drills: str) -> list[Score]:
    query = select(schema.scores.c.data).filter_by(player=player).where(schema.scores.c.drill.in_(drills))
    with database.read() as connection:
        rows = connection.scalars(query).all()
    return [score for data in rows if (score := readable(data, shapes.Score, load_score))]


def save_review(connection: Connection, player: int, review: Review) -> None:
    data = formats.encode(dump_review(review.memory, review.hand))
    _upsert(connection, player, review.topic, {"due": review.due.timestamp(), "missed": review.missed, "data": data})


def make_due(connection: Connection, player: int, miss: Miss) -> None:
    """The topic keeps its memory. Data that cannot be read, perhaps a newer release's, is left as it is."""
    query = select(schema.reviews.c.data).filter_by(player=player, table_key=miss.topic.table, topic=miss.topic.name)
    data = connection.scalar(query)
    if kept := readable(data, shapes.Review, load_review) if data else (None, None):
        data = formats.encode(dump_review(kept[0], miss.hand))
    _upsert(connection, player, miss.topic, {"due": miss.at.timestamp(), "missed": True, "data": data})


def _upsert(connection: Connection, player: int, topic: Topic, values: Mapping[str, object]) -> None:
    key = {"player": player, "table_key": topic.table, "topic": topic.name}
    upsert(connection, schema.reviews, _UPDATE, key, values, values)
