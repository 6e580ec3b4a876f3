"""The tables in memory, kept in step with the disk. A change is on disk before it is sent."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus
from typing import TypeVar
from weakref import WeakValueDictionary

from kitchentable.cards.files.sets import CardSet
from kitchentable.core.errors import Unavailable
from kitchentable.core.game import Game
from kitchentable.effects.secret_lists import forget_secret_lists, has_secret_lists
from kitchentable.server.refusal import Refusal, unprocessable
from kitchentable.server.storage.executor import DatabaseExecutor
from kitchentable.server.storage.records import (
    FIRST_STEP,
    ClockStamp,
    Room,
    Seat,
    Snapshot,
    TableConfig,
)
from kitchentable.server.storage.store import Store, WriteConflict, step_row
from kitchentable.server.storage.uploads import Uploads
from kitchentable.server.storage.uptime import STALL_SECONDS
from kitchentable.server.tables import background, clocks
from kitchentable.server.tables.sync import ProcessSync
from kitchentable.server.tables.table import Table
from kitchentable.server.workers.bot_pool import BotPool
from kitchentable.server.workers.card_sets import CardSets
from kitchentable.server.workers.collections import OpenCollections
from kitchentable.server.workers.jobs import Jobs

T = TypeVar("T")

MOST_IDLE = 1000
IDLE_SECONDS = 120.0
# While a clock runs, uptime is written this often. A crash gives no more than this back.
HEARTBEAT_SECONDS = 1.0


class TableRegistry:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.db = DatabaseExecutor(store)
        self.uploads = Uploads(store.engine)
        self.bots = BotPool()
        self.jobs = Jobs()
        self.collections = OpenCollections(self.db, self.jobs)
        self.sets = CardSets(self.db, self.uploads, self.jobs, self.collections)
        # A table stays while it is recent, or a socket, a bot or a clock holds it.
        self.open: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: OrderedDict[Table, float] = OrderedDict()
        loops = (self._evict_idle(), self._tick_uptime(), self._save_uptime())
        self._tasks = [asyncio.create_task(loop) for loop in loops]
        self.sync = ProcessSync(self)

    async def add(self, config: TableConfig, seats: Sequence[Seat], game: Game | None) -> None:
        await self.db.write(self.store.add_table, config, seats, game)
        first = Snapshot(FIRST_STEP, game) if game else None
        self._register(Table(config, Room(tuple(seats)), first, self.db.uptime))

    async def get(self, table_id: str) -> Table:
        """A table from before a restart is read back here, and its bots and clocks go on."""
        table = self.open.get(table_id)
        if table is None:
            table = await self._load(table_id)
        elif self.store.shared:
            # The notice of another process's change may be slower than the player who made it.
            await self.refresh(table)
        self._touch(table)
        return table

    async def change(self, table: Table, work: Callable[[], Awaitable[T]]) -> T:
        """Do some work under the table's lock, and again if another process writes first."""
        async with table.lock:
            while True:
                try:
                    return await work()
                except WriteConflict:
                    await self._catch_up(table)

    async def commit(self, table: Table, snapshot: Snapshot) -> Snapshot:
        """Add a step. Only for work given to `change`."""
        await self.db.steps.add(step_row(table.id, snapshot))
        table.moved_here = True
        self._advance(table, snapshot)
        return snapshot

    async def update_room(self, table: Table, room: Room, game: Game | None = None) -> None:
        """Change the room, and with a game, begin it. Only for work given to `change`."""
        times = clocks.read(table)
        stamp = ClockStamp(table.step, time.time(), times) if times else None
        room = replace(room, version=table.room.version + 1, stamp=stamp)
        first = Snapshot(FIRST_STEP, game) if game else None
        await self.db.write(self.store.update_room, table.id, table.room, room, first)
        table.room, table.moved_here = room, True
        table.room_changed()
        self._advance(table, first)

    async def refresh(self, table: Table) -> None:
        async with table.lock:
            version = await self.db.read(self.store.read_version, table.id)
            if version != (table.room.version, table.step):
                await self._catch_up(table)

    async def snapshot(self, table: Table, step: int) -> Snapshot:
        for snapshot in table.recent:
            if snapshot.step == step:
                return snapshot
        return await self.db.read(self.store.read_step, table.id, step)

    async def card_pool(self, table: Table, game: Game, seats: Sequence[int]) -> CardSet | None:
        """The cards that a list might hold which is secret from some seats, if any is."""
        if not has_secret_lists(game, seats):
            return None
        if table.card_pool is None:
            id, named = table.config.game, table.config.options.get("cards")
            table.card_pool = await self.sets.get(id, named, whole=True)
        return table.card_pool

    async def as_known_to_people(self, table: Table, game: Game, seats: Sequence[int]) -> Game:
        """A copy from which nothing that is drawn or resampled can give away a secret list."""
        pool = await self.card_pool(table, game, seats)
        return await asyncio.to_thread(forget_secret_lists, game, pool) if pool else game

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        for table in list(self.open.values()):
            background.cancel_tasks(table)
        self.sync.close()
        self.collections.close()
        self.bots.close()
        self.jobs.pool.kill()
        self.db.close()

    async def _load(self, table_id: str) -> Table:
        well_formed = table_id.isascii() and table_id.isalnum()
        with unprocessable(Unavailable):
            stored = await self.db.read(self.store.read_table, table_id) if well_formed else None
        if stored is None:
            raise Refusal(HTTPStatus.NOT_FOUND, "table.not_found")
        table = Table(*stored, self.db.uptime)
        if already := self.open.get(table_id):
            return already
        self._register(table)
        self.sync.announce(table)
        return table

    async def _catch_up(self, table: Table) -> None:
        stored = await self.db.read(self.store.read_table, table.id)
        assert stored is not None
        if stored.room != table.room:
            table.room = stored.room
            table.room_changed()
        newer = stored.current if stored.current and stored.current.step > table.step else None
        table.moved_here = False
        self._advance(table, newer)

    def _advance(self, table: Table, snapshot: Snapshot | None) -> None:
        if snapshot:
            table.recent.append(snapshot)
            if snapshot.seat is not None and not snapshot.unasked:
                table.presence.saw([snapshot.seat])
            if table.room.request and table.room.request.step == snapshot.step - 1:
                table.room_changed()
        table.wake()
        background.start_tasks(self, table)

    def _register(self, table: Table) -> None:
        self.open[table.id] = table
        self._touch(table)
        background.start_tasks(self, table)

    def _touch(self, table: Table) -> None:
        self._recent[table] = time.monotonic()
        self._recent.move_to_end(table)
        if len(self._recent) > MOST_IDLE:
            self._recent.popitem(last=False)

    async def _evict_idle(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 4)
            stale = time.monotonic() - IDLE_SECONDS
            while self._recent and next(iter(self._recent.values())) < stale:
                self._recent.popitem(last=False)
            self.bots.stop_if_idle()
            self.jobs.pool.stop_if_idle()

    async def _tick_uptime(self) -> None:
        while True:
            await asyncio.sleep(STALL_SECONDS / 4)
            self.db.uptime.tick()

    async def _save_uptime(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            if any(map(background.clock_is_watched, self.open.values())):
                with suppress(Refusal):
                    await self.db.save_uptime()
