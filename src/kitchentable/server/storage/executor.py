"""Runs the database's work in threads, off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import TypeVar, TypeVarTuple

from sqlalchemy.exc import DBAPIError

from kitchentable.server.refusal import Refusal
from kitchentable.server.storage.batch_writer import BatchWriter
from kitchentable.server.storage.store import Store
from kitchentable.server.storage.uptime import Uptime, read_others, write_own

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

READERS = 3
# Another process's uptime may reach the database this long after it ended.
LATE_SECONDS = 60.0

log = logging.getLogger(__name__)


class DatabaseExecutor:
    """A failure of the database becomes a refusal with the status 503, and stops the clocks."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.steps = BatchWriter(lambda rows: self.write(store.add_steps, rows))
        self.uptime = Uptime(read_others(store))
        self._others_read_at = 0.0
        # One thread writes, so that writers never wait on each other, nor on a long read.
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(READERS, "reader")

    async def read(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await self._run(self._readers, work, *arguments)

    async def write(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        result = await self._run(self._writer, work, *arguments)
        self.uptime.database_wrote()
        return result

    async def save_uptime(self) -> None:
        own, others = self.uptime.unsaved(), []
        await self.write(write_own, self.store, own)
        if self.store.shared:
            now = self.uptime.tick()
            others = await self.read(read_others, self.store, self._others_read_at - LATE_SECONDS)
            self._others_read_at = now
        self.uptime.saved(own, others)

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown(cancel_futures=True)
        self.store.engine.dispose()

    async def _run(
        self, threads: ThreadPoolExecutor, work: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, work, *arguments)
        except DBAPIError as error:
            self.uptime.database_failed()
            cause = str(error.orig).partition("\n")[0]
            log.error("The database failed: %s", cause)
            if self.store.shared:
                # The commit may have gone through, and the cause would name the database's host.
                raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "database.not_answering") from None
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "database.failed", cause=cause) from None
