"""Each player's place in the lessons, the daily challenge and the like."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    owner = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    op.create_table(
        "courses",
        sa.Column("player", owner, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, nullable=False),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
