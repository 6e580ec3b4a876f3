"""Keeps tables in step between the processes that share PostgreSQL. With SQLite it is idle."""

from __future__ import annotations

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING

from kitchentable.core.state import Json
from kitchentable.server.refusal import Refusal
from kitchentable.server.tables.presence import Connected
from kitchentable.server.tables.table import Table

if TYPE_CHECKING:
    from kitchentable.server.tables.registry import TableRegistry

# A process that has sent nothing for this long is taken for dead.
SILENCE_SECONDS = 10.0
RETRY_SECONDS = 0.5


class ProcessSync:
    def __init__(self, tables: TableRegistry) -> None:
        self._tables = tables
        self._tasks: set[asyncio.Task[None]] = set()
        self._silence_timers: dict[str, asyncio.TimerHandle] = {}
        self._listener = None
        if tables.store.shared:
            # Its driver is slow to import.
            from kitchentable.server.storage.listener import NotificationListener

            self._listener = NotificationListener(tables.store, self._on_notice, self._on_connect)
            self._listener.start()

    def announce(self, table: Table) -> None:
        """Say who is at a table here, and ask the same of the others."""
        if self._listener:
            self.report(table, asking=True)
            self._spawn(self._refresh(table))

    def report(self, table: Table, asking: bool = False) -> None:
        if self._listener:
            self._spawn(self._send({"at": table.id, "crowd": table.presence.local, "asks": asking}))

    def close(self) -> None:
        if self._listener:
            self._listener.close()
        for task in self._tasks:
            task.cancel()

    def _on_notice(self, notice: Json) -> None:
        process, tables = notice["process"], self._tables
        if timer := self._silence_timers.get(process):
            timer.cancel()
        loop = asyncio.get_running_loop()
        self._silence_timers[process] = loop.call_later(SILENCE_SECONDS, self._forget, process)
        for changed in filter(None, map(tables.open.get, notice.get("changed", ()))):
            self._spawn(self._refresh(changed))
        if table := tables.open.get(notice.get("at", "")):
            if table.presence.report(process, Connected(*notice["crowd"])):
                table.room_changed()
            if notice["asks"]:
                self.report(table)

    def _on_connect(self) -> None:
        for table in list(self._tables.open.values()):
            self.announce(table)

    def _forget(self, process: str) -> None:
        del self._silence_timers[process]
        for table in list(self._tables.open.values()):
            if table.presence.report(process, None):
                table.room_changed()

    async def _refresh(self, table: Table) -> None:
        while True:
            with suppress(Refusal):
                return await self._tables.refresh(table)
            await asyncio.sleep(RETRY_SECONDS)

    async def _send(self, notice: Json) -> None:
        with suppress(Refusal):  # It is all sent again on reconnecting.
            await self._tables.db.write(self._tables.store.notify, notice)

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
