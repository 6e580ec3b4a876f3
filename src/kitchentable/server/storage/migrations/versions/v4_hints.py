"""Hints between people need everyone's leave."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    column = sa.Column("allows_hints", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("seats", column)
