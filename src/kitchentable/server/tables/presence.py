"""Who is connected to a table, at this process and at any other."""

import time
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

AWAY_SECONDS = 60.0


class Connected(NamedTuple):
    seats: list[int]
    spectators: int


class Presence:
    def __init__(self) -> None:
        self._sockets: Counter[int | None] = Counter()
        self._elsewhere: dict[str, Connected] = {}
        self._opened = time.monotonic()
        self._seen: dict[int, float] = {}

    @property
    def local(self) -> Connected:
        seats = sorted(seat for seat in +self._sockets if seat is not None)
        return Connected(seats, self._sockets[None])

    @property
    def everyone(self) -> Connected:
        groups = [self.local, *self._elsewhere.values()]
        seats = sorted({seat for group in groups for seat in group.seats})
        return Connected(seats, sum(group.spectators for group in groups))

    def count(self, seats: Sequence[int], change: int) -> None:
        """A socket has opened or closed. A spectator's has no seats."""
        self.saw(seats)
        for seat in seats or (None,):
            self._sockets[seat] += change

    def report(self, process: str, connected: Connected | None) -> bool:
        """Record who is connected to another process. Says whether that has changed."""
        before = self._elsewhere.pop(process, None)
        if before:
            self.saw(before.seats)
        if connected:
            self._elsewhere[process] = connected
        return connected != before

    def saw(self, seats: Sequence[int]) -> None:
        self._seen.update(dict.fromkeys(seats, time.monotonic()))

    def has_left(self, seat: int) -> bool:
        silence = time.monotonic() - self._seen.get(seat, self._opened)
        return silence > AWAY_SECONDS and seat not in self.everyone.seats
