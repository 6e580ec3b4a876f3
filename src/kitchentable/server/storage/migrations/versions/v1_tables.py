"""Tables, their seats and their steps."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("host_hash", sa.String, nullable=False),
        sa.Column("invite_hash", sa.String, nullable=False),
        sa.Column("setup", sa.LargeBinary),
        sa.Column("created", sa.Double, nullable=False),
    )
    op.create_table(
        "seats",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("player", sa.String, nullable=False),
        sa.Column("name", sa.String),
        sa.Column("deck", sa.String),
        sa.Column("token_hash", sa.String),
    )
    op.create_table(
        "steps",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("step", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer),
        sa.Column("actions", sa.JSON, nullable=False),
        sa.Column("events", sa.JSON, nullable=False),
        sa.Column("snapshot", sa.LargeBinary, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
    )
