"""When each process was serving, kept so that clocks can leave out the time between."""

from collections.abc import Sequence

import sqlalchemy as sa

from kitchentable.server.storage.store import Store
from kitchentable.server.uptime import Span

UPTIME = sa.table("uptime", *map(sa.column, ("process", "began", "ended")))


def read_others(store: Store, after: float = 0) -> list[Span]:
    wanted = sa.select(UPTIME.c.began, UPTIME.c.ended).where(
        UPTIME.c.process != store.process, UPTIME.c.ended > after
    )
    with store.engine.begin() as connection:
        return [Span(*row) for row in connection.execute(wanted)]


def write_own(store: Store, spans: Sequence[Span]) -> None:
    """A span that has grown replaces its shorter self."""
    own = UPTIME.c.process == store.process
    with store.engine.begin() as connection:
        connection.execute(UPTIME.delete().where(own, UPTIME.c.began.in_([s.began for s in spans])))
        for span in spans:
            connection.execute(UPTIME.insert().values(process=store.process, **span._asdict()))
