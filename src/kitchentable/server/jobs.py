"""Slow work that is no part of play: hints, reviews, files and print-outs.

It has processes of its own, each job has a time limit, and no address can take them all.
"""

import asyncio
from collections.abc import Callable
from contextvars import ContextVar
from http import HTTPStatus
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from kitchentable.server.crews import JOBS, Crew
from kitchentable.server.refusal import Refusal

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

WORKERS = 3
MOST_SECONDS = 60.0
MOST_WAITING = 20

client: ContextVar[str] = ContextVar("client", default="")
"""The address of the request in hand."""


class Share:
    """One address's part of the workers. It leaves one of them free for everyone else."""

    def __init__(self, crew: Crew) -> None:
        self._crew = crew
        self._workers = asyncio.Semaphore(WORKERS - 1)
        self._kinds: dict[object, asyncio.Lock] = {}
        self._waiting = 0

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Jobs of one kind go one at a time, so that a pile of reviews holds up no hint."""
        if self._waiting >= MOST_WAITING:
            reason = "The server is still at work on your earlier requests. Wait a little."
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, reason)
        self._waiting += 1
        try:
            async with self._kinds.setdefault(work, asyncio.Lock()), self._workers:
                return await self._crew.outlive(MOST_SECONDS, work, *arguments)
        except TimeoutError:
            reason = f"That was stopped after {MOST_SECONDS:g} seconds. Try less at once."
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, reason) from None
        finally:
            self._waiting -= 1


class Jobs:
    def __init__(self) -> None:
        self.crew = Crew(JOBS, WORKERS)
        self._shares: WeakValueDictionary[str, Share] = WeakValueDictionary()

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        share = self._shares.setdefault(client.get(), Share(self.crew))
        return await share.run(work, *arguments)
