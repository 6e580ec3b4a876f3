"""The database's work, done off the event loop. Steps that arrive together share one sync."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import TypeVar, TypeVarTuple

from sqlalchemy.exc import DBAPIError

from kitchentable.core.state import Json
from kitchentable.server.refusal import Refusal
from kitchentable.server.storage import uptimes
from kitchentable.server.storage.store import Overtaken, Store
from kitchentable.server.uptime import Uptime

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Waiting = list[tuple[Json, asyncio.Future[None]]]

READERS = 3
# Their tables' ids must fit in one PostgreSQL notification, which holds 8,000 bytes.
MOST_AT_ONCE = 300
# A commit costs as much as a move does, so a busy server lets its groups grow.
GATHERING_SECONDS = 0.008
# Another process's uptime may reach the database this long after it ended.
LATE_SECONDS = 60.0

log = logging.getLogger(__name__)


class Clerk:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.uptime = Uptime(uptimes.read_others(store))
        self._compared = 0.0  # When the other processes' uptime was last read.
        # One thread writes, so that writers never wait on each other, nor on a long read.
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._waiting: Waiting = []
        self._filing: asyncio.Task[None] | None = None

    async def read(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await self._run(self._readers, work, *arguments)

    async def write(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        result = await self._run(self._writer, work, *arguments)
        self.uptime.database_wrote()
        return result

    async def save_uptime(self) -> None:
        own, others = self.uptime.unsaved(), []
        await self.write(uptimes.write_own, self.store, own)
        if self.store.shared:
            now = self.uptime.tick()
            others = await self.read(uptimes.read_others, self.store, self._compared - LATE_SECONDS)
            self._compared = now
        self.uptime.saved(own, others)

    async def add_step(self, row: Json) -> None:
        filed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((row, filed))
        if self._filing is None or self._filing.done():
            self._filing = asyncio.create_task(self._file_all())
        await filed

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown(cancel_futures=True)
        self.store.engine.dispose()

    async def _file_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:MOST_AT_ONCE], self._waiting[MOST_AT_ONCE:]
            await self._file(batch)
            if len(batch) + len(self._waiting) > 1:
                await asyncio.sleep(GATHERING_SECONDS)

    async def _file(self, batch: Waiting) -> None:
        failure: Exception | None = None
        try:
            await self.write(self.store.add_steps, [row for row, _ in batch])
        except Exception as error:
            failure = error
        if isinstance(failure, Overtaken) and len(batch) > 1:
            for one in batch:
                await self._file([one])
            return
        for _, filed in batch:
            if not filed.cancelled():
                filed.set_exception(failure) if failure else filed.set_result(None)

    async def _run(
        self, threads: ThreadPoolExecutor, work: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, work, *arguments)
        except DBAPIError as error:
            self.uptime.database_failed()
            cause = str(error.orig).partition("\n")[0]
            log.error("The database failed: %s", cause)
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, self._excuse(cause)) from None

    def _excuse(self, cause: str) -> str:
        # A commit may have gone through unanswered, and the cause would name the database's host.
        if self.store.shared:
            return "The database is not answering, or is full. Your game is safe; try again."
        return (
            f"The database failed ({cause}): the server's disk may be full. "
            "Nothing has changed; try again."
        )
