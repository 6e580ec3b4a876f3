"""The tables in play. A change is on disk before anyone hears of it."""

import asyncio
import logging
import secrets
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from sqlalchemy.exc import DBAPIError

from kitchentable.core.events import Event
from kitchentable.core.game import Game, IllegalAction, state_of
from kitchentable.core.preview import apply_run
from kitchentable.core.state import Json
from kitchentable.server.bot_pool import BotPool
from kitchentable.server.refusal import Refusal
from kitchentable.server.seating import deal, hashed, lay_seats, new_secret, resolve
from kitchentable.server.store import FIRST_STEP, Heading, Moment, Overtaken, Seat, Store
from kitchentable.server.uploads import Uploads

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

KEPT_IN_MEMORY = 200
RETRY_SECONDS = 2.0

log = logging.getLogger(__name__)


class Table:
    def __init__(self, heading: Heading, seats: list[Seat], now: Moment | None) -> None:
        self.heading = heading
        self.seats = seats
        self.now = now
        self.lock = asyncio.Lock()
        self.changed = asyncio.Event()
        self.bots: asyncio.Task[None] | None = None
        self.clock: asyncio.Task[None] | None = None
        self.began: float | None = None

    @property
    def time_limit(self) -> int:
        """That of its game, while one is being played."""
        return state_of(self.now.game).time_limit if self.now and not self.now.game.over else 0

    @property
    def seconds_left(self) -> float | None:
        if not self.time_limit:
            return None
        return max(self.time_limit - (time.time() - self.began if self.began else 0), 0)

    @property
    def step(self) -> int:
        return self.now.step if self.now else FIRST_STEP - 1

    def seats_of(self, token: str | None) -> list[int]:
        """A spectator has none. Whoever laid a table and sat nowhere is one too."""
        if token is None:
            return []
        digest = hashed(token)
        seats = [seat.seat for seat in self.seats if seat.token_hash == digest]
        if not seats and digest != self.heading.host_hash:
            raise Refusal(HTTPStatus.FORBIDDEN, "That token has no seat at this table.")
        return seats

    def live_game(self) -> Game:
        if self.now is None:
            raise Refusal(HTTPStatus.FORBIDDEN, "The game begins when every seat is taken.")
        if self.now.game.over:
            raise Refusal(HTTPStatus.FORBIDDEN, "The game is over.")
        return self.now.game

    def decision_of(self, seats: Sequence[int], step: int) -> Game:
        """The game, if these seats are to decide at this step."""
        if step != self.step:
            raise Refusal(
                HTTPStatus.CONFLICT, f"That move is stale: the table is at step {self.step}."
            )
        game = self.live_game()
        if game.to_move not in seats:
            raise Refusal(HTTPStatus.FORBIDDEN, "It is not your decision.")
        return game

    def bot_to_move(self) -> str | None:
        return (
            self.seats[self.now.game.to_move].bot if self.now and not self.now.game.over else None
        )


class Tables:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.uploads = Uploads(store.engine)
        self.pool = BotPool()
        # One thread does all of the database's work, so that writers never wait on each other.
        self._clerk = ThreadPoolExecutor(1, "store")
        # A table stays in memory while it is in use or recent, and is never there twice.
        self._open: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: deque[Table] = deque(maxlen=KEPT_IN_MEMORY)

    async def create(
        self, game_id: str, options: Json, players: Sequence[str]
    ) -> tuple[str, str, str]:
        """Gives the table's id, its host's token and its invitation."""
        token, invite = new_secret(), new_secret()
        try:
            seats = lay_seats(players, options, hashed(token))
        except ValueError as error:
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, str(error)) from None
        heading = Heading(secrets.token_hex(8), game_id, options, hashed(token), hashed(invite))
        game = await self._deal(heading, seats)
        await self.on_disk(self.store.add_table, heading, seats, game)
        self._admit(Table(heading, seats, Moment(FIRST_STEP, game) if game else None))
        return heading.id, token, invite

    async def get(self, table_id: str) -> Table:
        """A table from before a restart is read back here, and its bots play on."""
        if table := self._open.get(table_id):
            return table
        found = await self.on_disk(self.store.read_table, table_id) if table_id.isalnum() else None
        if found is None:
            raise Refusal(HTTPStatus.NOT_FOUND, "There is no such table.")
        table = Table(*found)
        if table.time_limit:
            table.began = await self.on_disk(self.store.read_start, table_id)
        return self._open.get(table_id) or self._admit(table)

    async def join(
        self, table: Table, invite: str, name: str | None, deck: str | None
    ) -> tuple[str, int]:
        if hashed(invite) != table.heading.invite_hash:
            raise Refusal(HTTPStatus.FORBIDDEN, "That is not this table's invitation.")
        async with table.lock:
            seat = next((seat for seat in table.seats if seat.free), None)
            if seat is None:
                raise Refusal(HTTPStatus.CONFLICT, "Every seat at this table is taken.")
            token, seats = new_secret(), table.seats.copy()
            seat = replace(seat, name=name, deck=deck or seat.deck, token_hash=hashed(token))
            seats[seat.seat] = seat
            game = await self._deal(table.heading, seats)
            await self._write(table, self.store.take_seat, table.heading.id, seat, game)
            table.seats, table.now = seats, Moment(FIRST_STEP, game) if game else None
            self._announce(table)
        return token, seat.seat

    async def move(
        self, table: Table, seats: Sequence[int], step: int, actions: Sequence[Sequence[str | int]]
    ) -> Moment:
        async with table.lock:
            game = table.decision_of(seats, step).clone()
            seat = game.to_move
            events: list[Event] = []
            try:
                apply_run(game, actions, events)
            except IllegalAction as error:
                raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, str(error)) from None
            return await self._commit(table, Moment(step + 1, game, events, seat, actions))

    async def concede(self, table: Table, seats: Sequence[int], seat: int | None) -> Moment:
        """For a hot-seat token that names no seat, the one to decide gives up."""
        async with table.lock:
            game = table.live_game().clone()
            if seat is None:
                seat = game.to_move if game.to_move in seats else seats[0]
            if seat not in seats:
                raise Refusal(HTTPStatus.FORBIDDEN, "That is not your seat.")
            events: list[Event] = []
            game.concede(seat, events)
            return await self._commit(table, Moment(table.step + 1, game, events, seat))

    async def moment(self, table: Table, step: int) -> Moment:
        if table.now and table.now.step == step:
            return table.now
        return await self.on_disk(self.store.read_step, table.heading.id, step)

    async def on_disk(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._clerk, work, *arguments)
        except DBAPIError as error:
            reason = f"The database failed ({error.orig}). Nothing has changed; try again."
            log.error(reason)
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, reason) from None

    def close(self) -> None:
        for table in list(self._open.values()):
            for task in filter(None, (table.bots, table.clock)):
                task.cancel()
        self.pool.close()
        self._clerk.shutdown()
        self.store.engine.dispose()

    async def _deal(self, heading: Heading, seats: list[Seat]) -> Game | None:
        """The game, once the seats are full. Till then it is dealt only to find what is wrong."""
        game_id, read = heading.game, self.uploads.read
        try:
            options = await self.on_disk(resolve, game_id, heading.options, seats, read)
            game = await asyncio.to_thread(deal, game_id, options, len(seats))
        except ValueError as error:
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, str(error)) from None
        return None if any(seat.free for seat in seats) else game

    async def _commit(self, table: Table, moment: Moment) -> Moment:
        await self._write(table, self.store.add_step, table.heading.id, moment)
        table.now = moment
        self._announce(table)
        return moment

    async def _write(
        self, table: Table, work: Callable[[*Arguments], None], *arguments: *Arguments
    ) -> None:
        try:
            await self.on_disk(work, *arguments)
        except Overtaken:
            if found := await self.on_disk(self.store.read_table, table.heading.id):
                _, table.seats, table.now = found
                self._announce(table)
            raise Refusal(HTTPStatus.CONFLICT, "Another server got there first.") from None

    def _admit(self, table: Table) -> Table:
        self._open[table.heading.id] = table
        self._recent.append(table)
        self._announce(table)
        return table

    def _announce(self, table: Table) -> None:
        table.changed.set()
        table.changed = asyncio.Event()
        if table.bot_to_move() and (table.bots is None or table.bots.done()):
            table.bots = asyncio.create_task(self._play_bots(table))
        if table.time_limit and table.clock is None:
            table.began = table.began or time.time()
            table.clock = asyncio.create_task(self._keep_time(table))

    async def _keep_time(self, table: Table) -> None:
        """The clock runs from the first step, whether or not the server does."""
        while (left := table.seconds_left) is not None:
            if left:
                with suppress(TimeoutError):
                    await asyncio.wait_for(table.changed.wait(), left)
                continue
            try:
                await self._call_time(table)
            except Refusal:
                await asyncio.sleep(RETRY_SECONDS)

    async def _call_time(self, table: Table) -> None:
        async with table.lock:
            game = table.live_game().clone()
            events: list[Event] = []
            game.time_up(events)
            await self._commit(table, Moment(table.step + 1, game, events))

    async def _play_bots(self, table: Table) -> None:
        while (name := table.bot_to_move()) and (now := table.now):
            action = await self.pool.choose(name, now.game)
            try:
                await self.move(table, [now.game.to_move], now.step, [action])
            except Refusal as refusal:
                # Either someone conceded meanwhile, or the disk may yet recover.
                if refusal.status != HTTPStatus.CONFLICT:
                    await asyncio.sleep(RETRY_SECONDS)
