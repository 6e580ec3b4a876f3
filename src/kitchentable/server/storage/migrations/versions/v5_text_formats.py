"""An uploaded set is read in the format of card text that it was written in."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("uploads", sa.Column("format", sa.Integer, nullable=False, server_default="1"))
