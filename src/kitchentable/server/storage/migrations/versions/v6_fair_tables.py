"""Clocks that count only uptime, refused undos, cancelled tables and secret deck lists."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"

TABLES = sa.table("tables", sa.column("id"), sa.column("game"), sa.column("clock", sa.JSON))
STEPS = sa.table(
    "steps", *map(sa.column, ("table_id", "step", "created")), sa.column("clocks", sa.JSON)
)


def upgrade() -> None:
    for name in ("open_lists", "cancelled"):
        flag = sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column("tables", flag)
    op.add_column("tables", sa.Column("refusals", sa.JSON))
    op.add_column("tables", sa.Column("stamp", sa.JSON))
    op.create_table(
        "uptime",
        sa.Column("process", sa.String, primary_key=True),
        sa.Column("began", sa.Double, primary_key=True),
        sa.Column("ended", sa.Double, nullable=False),
    )
    connection = op.get_bind()
    for table in connection.execute(TABLES.select()).all():
        if table.clock or table.game == "battles":
            _read_clocks(connection, table.id, bool(table.clock))


def _read_clocks(connection: sa.Connection, table_id: str, own_clocks: bool) -> None:
    """The seconds left become a whole reading. A battle keeps the time up to its last step."""
    its = STEPS.c.table_id == table_id
    steps = connection.execute(STEPS.select().where(its).order_by(STEPS.c.step)).all()
    for step in steps[1:] if own_clocks else steps[1:][-1:]:
        left = step.clocks or []
        reading = [left, [0.0] * len(left), step.created - steps[0].created, []]
        connection.execute(
            STEPS.update().where(its, STEPS.c.step == step.step).values(clocks=reading)
        )
