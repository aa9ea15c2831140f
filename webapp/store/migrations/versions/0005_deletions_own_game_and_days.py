"""Which games were deleted on purpose, which is the computer's own, and the days by which idleness is counted."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "deletions", sa.Column("id", _ID, primary_key=True), sa.Column("first_round", sa.Text, primary_key=True)
    )
    op.create_table(
        "own_game",
        sa.Column("player", _ID, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, nullable=False),
    )
    op.create_table("days", sa.Column("day", sa.Integer, primary_key=True, autoincrement=False))
    op.add_column("players", sa.Column("last_day", sa.Integer))
