"""A pool of worker processes, each of which can be killed in the middle of its work."""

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
PLAY, JOBS, LAB = 1, 2, 3  # Priorities, the highest first.
IDLE_SECONDS = 300.0


class WorkerPool:
    """Each process is started when it is needed, in an executor of its own."""

    def __init__(self, priority: int, workers: int = WORKERS) -> None:
        self._niceness = priority * NICENESS
        self._idle: list[ProcessPoolExecutor] = []
        self._busy: set[ProcessPoolExecutor] = set()
        self._last_used = 0.0
        # Work waits here and not in an executor, so that a deadline counts only its own time.
        self._free = asyncio.Semaphore(workers)

    async def run(
        self, seconds: float | None, work: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        """Work that outlasts its time, or is no longer wanted, is stopped."""
        async with self._free:
            worker = self._idle.pop() if self._idle else processes(1, self._niceness)
            self._busy.add(worker)
            try:
                async with asyncio.timeout(seconds):
                    return await asyncio.wrap_future(worker.submit(work, *arguments))
            except (BrokenExecutor, TimeoutError, asyncio.CancelledError):
                self._kill_busy(worker)
                raise
            finally:
                if worker in self._busy:
                    self._busy.remove(worker)
                    self._idle.append(worker)
                self._last_used = time.monotonic()

    async def run_with_retry(
        self, seconds: float | None, work: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        """The work changes nothing, so if its process dies it is tried once more, in a new one."""
        for _ in range(2):
            with suppress(BrokenExecutor):
                return await self.run(seconds, work, *arguments)
            self._kill_idle()  # Whatever ended one may have ended them all.
        raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "job.worker_died")

    def stop_if_idle(self) -> None:
        if time.monotonic() - self._last_used > IDLE_SECONDS:
            self._kill_idle()

    def kill(self) -> None:
        """Kill every process, without waiting for its work."""
        self._kill_idle()
        for worker in list(self._busy):
            self._kill_busy(worker)

    def _kill_busy(self, worker: ProcessPoolExecutor) -> None:
        if worker in self._busy:
            self._busy.remove(worker)
            kill(worker)

    def _kill_idle(self) -> None:
        while self._idle:
            kill(self._idle.pop())
