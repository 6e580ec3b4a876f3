"""Keeping up with the other processes that serve the same tables. With SQLite there are none."""

from __future__ import annotations

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING

from kitchentable.core.state import Json
from kitchentable.server.presence import Crowd
from kitchentable.server.refusal import Refusal
from kitchentable.server.table import Table

if TYPE_CHECKING:
    from kitchentable.server.tables import Tables

SILENCE_SECONDS = 10.0
RETRY_SECONDS = 0.5


class Peers:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._errands: set[asyncio.Task[None]] = set()
        self._vigils: dict[str, asyncio.TimerHandle] = {}
        self._relay = None
        if tables.store.shared:
            from kitchentable.server.storage.relay import Relay  # Its driver is slow to import.

            self._relay = Relay(tables.store, self._hear, self._rejoin)
            self._relay.start()

    def greet(self, table: Table) -> None:
        """Say who is at a table here, and ask the same of the others."""
        if self._relay:
            self.report(table, asking=True)
            self._run(self._refresh(table))

    def report(self, table: Table, asking: bool = False) -> None:
        if self._relay:
            self._run(self._send({"at": table.id, "crowd": table.presence.local, "asks": asking}))

    def close(self) -> None:
        if self._relay:
            self._relay.close()
        for errand in self._errands:
            errand.cancel()

    def _hear(self, news: Json) -> None:
        process, tables = news["process"], self._tables
        if vigil := self._vigils.get(process):
            vigil.cancel()
        loop = asyncio.get_running_loop()
        self._vigils[process] = loop.call_later(SILENCE_SECONDS, self._mourn, process)
        for changed in filter(None, map(tables.open.get, news.get("changed", ()))):
            self._run(self._refresh(changed))
        if table := tables.open.get(news.get("at", "")):
            if table.presence.report(process, Crowd(*news["crowd"])):
                table.stir()
            if news["asks"]:
                self.report(table)

    def _rejoin(self) -> None:
        for table in list(self._tables.open.values()):
            self.greet(table)

    def _mourn(self, process: str) -> None:
        del self._vigils[process]
        for table in list(self._tables.open.values()):
            if table.presence.report(process, None):
                table.stir()

    async def _refresh(self, table: Table) -> None:
        while True:
            with suppress(Refusal):
                return await self._tables.refresh(table)
            await asyncio.sleep(RETRY_SECONDS)

    async def _send(self, news: Json) -> None:
        with suppress(Refusal):  # All is said again on rejoining.
            await self._tables.clerk.write(self._tables.store.notify, news)

    def _run(self, errand: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)
