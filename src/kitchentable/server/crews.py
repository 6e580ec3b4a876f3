"""Processes that do slow work, so that it never holds up the event loop."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from http import HTTPStatus
from typing import TypeVar, TypeVarTuple

from kitchentable.lab.workers import kill, processes
from kitchentable.server.refusal import Refusal

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

WORKERS = 2
NICENESS = 5  # For each step down in priority. On a busy machine, people's moves come first.
PLAY, JOBS, LAB = 1, 2, 3
IDLE_SECONDS = 300.0


class Crew:
    """Each process is started when it is needed, in a pool of its own so that it can be ended."""

    def __init__(self, priority: int, workers: int = WORKERS) -> None:
        self._niceness = priority * NICENESS
        self._idle: list[ProcessPoolExecutor] = []
        self._busy: set[ProcessPoolExecutor] = set()
        self._last_used = 0.0
        # Work waits here and not in a pool, so that a deadline counts only its own time.
        self._free = asyncio.Semaphore(workers)

    async def run(
        self, seconds: float | None, work: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        """Work that outlasts its time, or is no longer wanted, is stopped."""
        async with self._free:
            pool = self._idle.pop() if self._idle else processes(1, self._niceness)
            self._busy.add(pool)
            try:
                async with asyncio.timeout(seconds):
                    return await asyncio.wrap_future(pool.submit(work, *arguments))
            except (BrokenExecutor, TimeoutError, asyncio.CancelledError):
                self._dismiss(pool)
                raise
            finally:
                if pool in self._busy:
                    self._busy.remove(pool)
                    self._idle.append(pool)
                self._last_used = time.monotonic()

    async def outlive(
        self, seconds: float | None, work: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        """The work changes nothing, so if its process dies it is tried once more, in a new one."""
        for _ in range(2):
            with suppress(BrokenExecutor):
                return await self.run(seconds, work, *arguments)
            self._rest()  # Whatever ended one may have ended them all.
        reason = "The process that was doing this died. Nothing has changed; try again."
        raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, reason)

    def rest_if_idle(self) -> None:
        if time.monotonic() - self._last_used > IDLE_SECONDS:
            self._rest()

    def kill(self) -> None:
        """Do not even finish the work in hand."""
        self._rest()
        for pool in list(self._busy):
            self._dismiss(pool)

    def _dismiss(self, pool: ProcessPoolExecutor) -> None:
        if pool in self._busy:
            self._busy.remove(pool)
            kill(pool)

    def _rest(self) -> None:
        while self._idle:
            kill(self._idle.pop())
