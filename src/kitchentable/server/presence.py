"""Who is connected to a table, at this process and at any other."""

import time
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

AWAY_SECONDS = 60.0


class Crowd(NamedTuple):
    seats: list[int]
    spectators: int


class Presence:
    def __init__(self) -> None:
        self._sockets: Counter[int | None] = Counter()
        self._elsewhere: dict[str, Crowd] = {}
        self._opened = time.monotonic()
        self._seen: dict[int, float] = {}

    @property
    def local(self) -> Crowd:
        seats = sorted(seat for seat in +self._sockets if seat is not None)
        return Crowd(seats, self._sockets[None])

    @property
    def everyone(self) -> Crowd:
        crowds = [self.local, *self._elsewhere.values()]
        seats = sorted({seat for crowd in crowds for seat in crowd.seats})
        return Crowd(seats, sum(crowd.spectators for crowd in crowds))

    def count(self, seats: Sequence[int], change: int) -> None:
        """A socket has opened or closed. A spectator's has no seats."""
        self.saw(seats)
        for seat in seats or (None,):
            self._sockets[seat] += change

    def report(self, process: str, crowd: Crowd | None) -> bool:
        """Take another process's word for who is there. Says whether that is news."""
        before = self._elsewhere.pop(process, None)
        if before:
            self.saw(before.seats)
        if crowd:
            self._elsewhere[process] = crowd
        return crowd != before

    def saw(self, seats: Sequence[int]) -> None:
        self._seen.update(dict.fromkeys(seats, time.monotonic()))

    def has_left(self, seat: int) -> bool:
        silence = time.monotonic() - self._seen.get(seat, self._opened)
        return silence > AWAY_SECONDS and seat not in self.everyone.seats
