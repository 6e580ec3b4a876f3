"""The time in which a move could be made. It is the only time that any clock counts."""

import time
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from kitchentable.server.storage.store import Store

# A process that has not run for this long was asleep, stopped or overwhelmed.
STALL_SECONDS = 1.0

UPTIME = sa.table("uptime", *map(sa.column, ("process", "began", "ended")))


class Span(NamedTuple):
    began: float
    ended: float


class Uptime:
    """`tick` must be called several times in `STALL_SECONDS`."""

    def __init__(self, earlier: Iterable[Span] = ()) -> None:
        self._past = _merged(earlier)
        self._unsaved: list[Span] = []
        self._ticked = self._written = time.time()
        self._began: float | None = self._ticked
        """That of the present span. There is none while the database is failing."""

    def since(self, then: float) -> float:
        """The seconds of uptime after a moment."""
        now = self.tick()
        edge = now if self._began is None else max(self._began, then)
        seconds = max(now - edge, 0)
        for began, ended in reversed(self._past):
            if ended <= then:
                break
            seconds += max(min(ended, edge) - max(began, then), 0)
        return seconds

    def tick(self) -> float:
        now = time.time()
        if self._began is not None and now - self._ticked > STALL_SECONDS:
            self._end(self._ticked)
            self._began = now
        self._ticked = now
        return now

    def database_failed(self) -> None:
        """For all that is known, it has been failing since it last took a write."""
        self._end(min(self._written, self._ticked))

    def database_wrote(self) -> None:
        self._written = self.tick()
        if self._began is None:
            self._began = self._written

    def unsaved(self) -> list[Span]:
        now = self.tick()
        return self._unsaved + ([] if self._began is None else [Span(self._began, now)])

    def saved(self, own: Iterable[Span], others: Iterable[Span]) -> None:
        """While another process serves the same tables, a move can be made there."""
        self._unsaved = sorted(set(self._unsaved) - set(own))
        self._past = _merged([*self._past, *others])

    def _end(self, moment: float) -> None:
        if self._began is not None and moment > self._began:
            self._unsaved.append(Span(self._began, moment))
            self._past = _merged([*self._past, self._unsaved[-1]])
        self._began = None


def read_others(store: Store, after: float = 0) -> list[Span]:
    """When other processes were serving, earlier runs of this server included."""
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


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and span.began <= merged[-1].ended:
            merged[-1] = Span(merged[-1].began, max(merged[-1].ended, span.ended))
        else:
            merged.append(span)
    return merged
