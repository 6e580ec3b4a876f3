"""Slow work that is no part of play: hints, reviews, files and print-outs.

It has processes of its own, each job has a time limit, and no client can take them all.
"""

import asyncio
from collections.abc import Callable
from contextvars import ContextVar
from http import HTTPStatus
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from kitchentable.server.refusal import Refusal
from kitchentable.server.workers.pool import JOBS, WorkerPool

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

WORKERS = 3
MOST_SECONDS = 60
MOST_WAITING = 20

client_address: ContextVar[str] = ContextVar("client_address", default="")
"""Where the present request comes from."""


class ClientQueue:
    """The jobs of one address. They leave one worker free for everyone else."""

    def __init__(self, pool: WorkerPool) -> None:
        self._pool = pool
        self._workers = asyncio.Semaphore(WORKERS - 1)
        self._kinds: dict[object, asyncio.Lock] = {}
        self._waiting = 0

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Jobs of one kind go one at a time, so that a pile of reviews holds up no hint."""
        if self._waiting >= MOST_WAITING:
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, "job.queue_full")
        self._waiting += 1
        try:
            async with self._kinds.setdefault(work, asyncio.Lock()), self._workers:
                return await self._pool.run_with_retry(MOST_SECONDS, work, *arguments)
        except TimeoutError:
            raise Refusal(
                HTTPStatus.UNPROCESSABLE_ENTITY, "job.timed_out", seconds=MOST_SECONDS
            ) from None
        finally:
            self._waiting -= 1


class Jobs:
    def __init__(self) -> None:
        self.pool = WorkerPool(JOBS, WORKERS)
        self._queues: WeakValueDictionary[str, ClientQueue] = WeakValueDictionary()

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        queue = self._queues.setdefault(client_address.get(), ClientQueue(self.pool))
        return await queue.run(work, *arguments)
