"""Group commit: steps that arrive together are written in one transaction, with one sync."""

import asyncio
from collections.abc import Awaitable, Callable

from kitchentable.core.state import Json
from kitchentable.server.storage.store import WriteConflict

Batch = list[tuple[Json, asyncio.Future[None]]]

# Their tables' ids must fit in one PostgreSQL notification, which holds 8,000 bytes.
MOST_IN_A_BATCH = 300
# A commit costs as much as a move does, so a busy server lets its batches grow.
BATCH_DELAY_SECONDS = 0.008


class BatchWriter:
    def __init__(self, write_rows: Callable[[list[Json]], Awaitable[None]]) -> None:
        self._write_rows = write_rows
        self._waiting: Batch = []
        self._flushing: asyncio.Task[None] | None = None

    async def add(self, row: Json) -> None:
        """Returns once the row is on disk."""
        written: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((row, written))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await written

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:MOST_IN_A_BATCH], self._waiting[MOST_IN_A_BATCH:]
            await self._write(batch)
            if len(batch) + len(self._waiting) > 1:
                await asyncio.sleep(BATCH_DELAY_SECONDS)

    async def _write(self, batch: Batch) -> None:
        failure: Exception | None = None
        try:
            await self._write_rows([row for row, _ in batch])
        except Exception as error:
            failure = error
        if isinstance(failure, WriteConflict) and len(batch) > 1:
            for one in batch:  # Only the rows that conflict may fail.
                await self._write([one])
            return
        for _, written in batch:
            if not written.cancelled():
                written.set_exception(failure) if failure else written.set_result(None)
