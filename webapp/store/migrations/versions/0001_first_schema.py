"""Players, their history and their progress."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    instance = op.create_table("instance", _key("id"))
    op.execute(instance.insert().values(id=secrets.token_hex(4)))

    op.create_table(
        "players",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("expires", sa.BigInteger, index=True),
        sa.Column("recovery_digest", sa.Text, unique=True),
        _data(),
        sqlite_autoincrement=True,
    )
    op.create_table("browsers", _key("key_digest"), _owner(primary_key=False))
    op.create_table("set_aside", _owner(), _number(), _data())
    op.create_table("rounds", _owner(), _number(), _text("table_key"), _flag("mistaken"), _data())
    op.create_table("shoes", _owner(), _number(), _text("commitment"), _data())
    op.create_table("top_ups", _owner(), _number(), sa.Column("after_round", sa.Integer, nullable=False), _data())
    op.create_table("totals", _owner(), _key("table_key"), _number("rounds"), _data())
    op.create_table(
        "habits",
        _owner(),
        *map(_key, ["table_key", "cell", "move", "better"]),
        sa.Column("times", sa.Integer, nullable=False),
        sa.Column("cost", sa.Double, nullable=False),
    )
    op.create_table(
        "reviews",
        _owner(),
        _key("table_key"),
        _key("topic"),
        sa.Column("due", sa.Double, nullable=False),
        _flag("missed"),
        sa.Column("data", sa.LargeBinary),
    )
    op.create_table("scores", _owner(), _number(), _text("drill"), _data())

    op.create_index("ix_browsers_player", "browsers", ["player"])
    op.create_index("ix_rounds_table", "rounds", ["player", "table_key", "number"])
    op.create_index("ix_rounds_mistaken", "rounds", ["player", "mistaken", "number"])
    op.create_index("ix_rounds_table_mistaken", "rounds", ["player", "table_key", "mistaken", "number"])
    op.create_index("ix_shoes_commitment", "shoes", ["player", "commitment"])
    op.create_index("ix_scores_drill", "scores", ["player", "drill", "number"])


def _owner(primary_key: bool = True) -> sa.Column[int]:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player", _ID, owner, primary_key=primary_key, nullable=False)


def _number(name: str = "number") -> sa.Column[int]:
    return sa.Column(name, sa.Integer, primary_key=True)


def _key(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, primary_key=True)


def _text(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=False)


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False)


def _data() -> sa.Column[bytes]:
    return sa.Column("data", sa.LargeBinary, nullable=False)
