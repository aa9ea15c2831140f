"""The tables, as the latest migration leaves them. Every `data` column holds JSON (see `formats`)."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()
_ID = BigInteger().with_variant(Integer, "sqlite")


def _owner(primary_key: bool = True) -> Column[int]:
    return Column("player", _ID, ForeignKey("players.id", ondelete="CASCADE"), primary_key=primary_key, nullable=False)


def _data() -> Column[bytes]:
    return Column("data", LargeBinary, nullable=False)


instance = Table("instance", metadata, Column("id", Text, primary_key=True))

players = Table(
    "players",
    metadata,
    Column("id", _ID, primary_key=True),
    Column("revision", BigInteger, nullable=False),
    Column("expires", BigInteger, index=True),  # Unix time; null once the player has posted
    Column("recovery_digest", Text, unique=True),
    _data(),
    Column("last_change", BigInteger),  # Unix time; null until the record first changes
    Column("last_day", Integer),  # How many rows `days` had at the last change
    Index("ix_players_abandoned", "recovery_digest", "last_change"),
    # An export that outlives its player must not go on to read a newcomer's rows.
    sqlite_autoincrement=True,
)

browsers = Table(
    "browsers",
    metadata,
    Column("key_digest", Text, primary_key=True),
    _owner(primary_key=False),
    Index("ix_browsers_player", "player"),
)

# Keys that no longer open their game, kept so that such a browser is not told that the game is deleted.
signed_out = Table(
    "signed_out",
    metadata,
    Column("key_digest", Text, primary_key=True),
    _owner(primary_key=False),
    Index("ix_signed_out_player", "player"),
)

# The one game that `own_game.py` continues without a cookie.
own_game = Table("own_game", metadata, _owner())

# Games that were deleted on purpose, which a new backup may therefore lack. Each keeps only its id and a hash.
deletions = Table(
    "deletions", metadata, Column("id", _ID, primary_key=True), Column("first_round", Text, primary_key=True)
)

# The dates, in days since 1970, on which a newcomer arrived while idle games were being deleted.
days = Table("days", metadata, Column("day", Integer, primary_key=True, autoincrement=False))

phrases = Table("phrases", metadata, _owner(), Column("digest", Text, primary_key=True))

set_aside = Table("set_aside", metadata, _owner(), Column("number", Integer, primary_key=True), _data())

rounds = Table(
    "rounds",
    metadata,
    _owner(),
    Column("number", Integer, primary_key=True),
    Column("table_key", Text, nullable=False),  # With the game, as `history.table_key` writes it
    Column("mistaken", Boolean, nullable=False),
    _data(),
    Index("ix_rounds_table", "player", "table_key", "number"),
    Index("ix_rounds_mistaken", "player", "mistaken", "number"),
    Index("ix_rounds_table_mistaken", "player", "table_key", "mistaken", "number"),
)

shoes = Table(
    "shoes",
    metadata,
    _owner(),
    Column("number", Integer, primary_key=True),
    Column("commitment", Text, nullable=False),
    _data(),
    Index("ix_shoes_commitment", "player", "commitment"),
)

top_ups = Table(
    "top_ups",
    metadata,
    _owner(),
    Column("number", Integer, primary_key=True),
    Column("after_round", Integer, nullable=False),
    _data(),
)

# The running totals after each unstacked round, so that a trend is a few look-ups however long the history.
totals = Table(
    "totals",
    metadata,
    _owner(),
    Column("table_key", Text, primary_key=True),
    Column("rounds", Integer, primary_key=True),
    _data(),
)

habits = Table(
    "habits",
    metadata,
    _owner(),
    Column("table_key", Text, primary_key=True),
    Column("cell", Text, primary_key=True),
    Column("move", Text, primary_key=True),
    Column("better", Text, primary_key=True),
    Column("times", Integer, nullable=False),
    Column("cost", Double, nullable=False),
)

reviews = Table(
    "reviews",
    metadata,
    _owner(),
    Column("table_key", Text, primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("due", Double, nullable=False),  # Unix time
    Column("missed", Boolean, nullable=False),
    Column("data", LargeBinary),
)

scores = Table(
    "scores",
    metadata,
    _owner(),
    Column("number", Integer, primary_key=True),
    Column("drill", Text, nullable=False),
    _data(),
    Index("ix_scores_drill", "player", "drill", "number"),
)

# One row for each of a player's courses: the lessons, the daily challenge and so on.
courses = Table("courses", metadata, _owner(), Column("kind", Text, primary_key=True), _data())

# Charts and the like, by their inputs and the method's version. They belong to no player, and can be computed again.
results = Table(
    "results",
    metadata,
    Column("key", Text, primary_key=True),
    Column("used", BigInteger, nullable=False, index=True),  # Unix time
    _data(),
)
