"""The tables in memory, kept in step with the disk. A change is on disk before anyone hears."""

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
from kitchentable.server import clocks, stewards
from kitchentable.server.bot_pool import BotPool
from kitchentable.server.card_sets import CardSets
from kitchentable.server.jobs import Jobs
from kitchentable.server.model import FIRST_STEP, Heading, Moment, Room, Seat, Stamp
from kitchentable.server.peers import Peers
from kitchentable.server.refusal import Refusal, unprocessable
from kitchentable.server.storage.clerk import Clerk
from kitchentable.server.storage.store import Overtaken, Store, step_row
from kitchentable.server.storage.uploads import Uploads
from kitchentable.server.table import Table
from kitchentable.server.uptime import STALL_SECONDS

T = TypeVar("T")

MOST_IDLE = 1000
IDLE_SECONDS = 120.0
# While a clock runs, uptime is written this often. A crash gives no more than this back.
HEARTBEAT_SECONDS = 1.0


class Tables:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.clerk = Clerk(store)
        self.uploads = Uploads(store.engine)
        self.pool = BotPool()
        self.jobs = Jobs()
        self.sets = CardSets(self.clerk, self.uploads, self.jobs)
        # A table stays while it is recent, or a socket, a bot or a clock holds it.
        self.open: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: OrderedDict[Table, float] = OrderedDict()
        self._chores = [asyncio.create_task(w) for w in (self._sweep(), self._tick(), self._beat())]
        self.peers = Peers(self)

    async def lay(self, heading: Heading, seats: Sequence[Seat], game: Game | None) -> None:
        await self.clerk.write(self.store.add_table, heading, seats, game)
        first = Moment(FIRST_STEP, game) if game else None
        self._admit(Table(heading, Room(tuple(seats)), first, self.clerk.uptime))

    async def get(self, table_id: str) -> Table:
        """A table from before a restart is read back here, and its bots and clocks go on."""
        table = self.open.get(table_id)
        if table is None:
            table = await self._load(table_id)
        elif self.store.shared:
            # The news of another process's change may be slower than the player who made it.
            await self.refresh(table)
        self._touch(table)
        return table

    async def change(self, table: Table, work: Callable[[], Awaitable[T]]) -> T:
        """Do some work alone at a table, and do it afresh if another process gets there first."""
        async with table.lock:
            while True:
                try:
                    return await work()
                except Overtaken:
                    await self._catch_up(table)

    async def commit(self, table: Table, moment: Moment) -> Moment:
        """Add a step. Only for work given to `change`."""
        await self.clerk.add_step(step_row(table.id, moment))
        table.moved_here = True
        self._advance(table, moment)
        return moment

    async def amend(self, table: Table, room: Room, game: Game | None = None) -> None:
        """Change the room, and with a game, begin it. Only for work given to `change`."""
        reading = clocks.read(table)
        stamp = Stamp(table.step, time.time(), reading) if reading else None
        room = replace(room, version=table.room.version + 1, stamp=stamp)
        first = Moment(FIRST_STEP, game) if game else None
        await self.clerk.write(self.store.amend, table.id, table.room, room, first)
        table.room, table.moved_here = room, True
        table.stir()
        self._advance(table, first)

    async def refresh(self, table: Table) -> None:
        async with table.lock:
            marks = await self.clerk.read(self.store.read_marks, table.id)
            if marks != (table.room.version, table.step):
                await self._catch_up(table)

    async def moment(self, table: Table, step: int) -> Moment:
        for moment in table.lately:
            if moment.step == step:
                return moment
        return await self.clerk.read(self.store.read_step, table.id, step)

    async def pool_of(self, table: Table, game: Game) -> CardSet | None:
        """The cards that a game's secret lists might hold, if it has any."""
        if table.pool is None and has_secret_lists(game):
            table.pool = await self.sets.get(table.heading.game, table.heading.options.get("cards"))
        return table.pool

    async def as_known(self, table: Table, game: Game) -> Game:
        """For a person: nothing that is drawn or resampled from it can betray a secret list."""
        pool = await self.pool_of(table, game)
        return await asyncio.to_thread(forget_secret_lists, game, pool) if pool else game

    def close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        for table in list(self.open.values()):
            stewards.dismiss(table)
        self.peers.close()
        self.pool.close()
        self.jobs.crew.kill()
        self.clerk.close()

    async def _load(self, table_id: str) -> Table:
        plain = table_id.isascii() and table_id.isalnum()
        with unprocessable(Unavailable):
            kept = await self.clerk.read(self.store.read_table, table_id) if plain else None
        if kept is None:
            raise Refusal(HTTPStatus.NOT_FOUND, "There is no such table.")
        table = Table(*kept, self.clerk.uptime)
        if already := self.open.get(table_id):
            return already
        self._admit(table)
        self.peers.greet(table)
        return table

    async def _catch_up(self, table: Table) -> None:
        kept = await self.clerk.read(self.store.read_table, table.id)
        assert kept is not None
        if kept.room != table.room:
            table.room = kept.room
            table.stir()
        now = kept.now if kept.now and kept.now.step > table.step else None
        table.moved_here = False
        self._advance(table, now)

    def _advance(self, table: Table, moment: Moment | None) -> None:
        if moment:
            table.lately.append(moment)
            if moment.seat is not None and not moment.unasked:
                table.presence.saw([moment.seat])
            if table.room.request and table.room.request.step == moment.step - 1:
                table.stir()
        table.wake()
        stewards.attend(self, table)

    def _admit(self, table: Table) -> None:
        self.open[table.id] = table
        self._touch(table)
        stewards.attend(self, table)

    def _touch(self, table: Table) -> None:
        self._recent[table] = time.monotonic()
        self._recent.move_to_end(table)
        if len(self._recent) > MOST_IDLE:
            self._recent.popitem(last=False)

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 4)
            stale = time.monotonic() - IDLE_SECONDS
            while self._recent and next(iter(self._recent.values())) < stale:
                self._recent.popitem(last=False)
            self.pool.rest_if_idle()
            self.jobs.crew.rest_if_idle()

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(STALL_SECONDS / 4)
            self.clerk.uptime.tick()

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            if any(map(stewards.keeps_time, self.open.values())):
                with suppress(Refusal):
                    await self.clerk.save_uptime()
