"""Play between friends: clocks, undo, chat, stand-ins, rematches and tables begun part-way."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("tables", sa.Column("version", sa.Integer, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("clock", sa.JSON))
    op.add_column("tables", sa.Column("opening", sa.LargeBinary))
    op.add_column("tables", sa.Column("request", sa.JSON))
    op.add_column("tables", sa.Column("rematch", sa.String))
    op.add_column("seats", sa.Column("stand_in", sa.String))
    op.add_column("seats", _flag("awaited"))
    op.add_column("steps", sa.Column("back_to", sa.Integer))
    op.add_column("steps", sa.Column("clocks", sa.JSON))
    op.add_column("steps", _flag("unasked"))
    op.create_table(
        "remarks",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
