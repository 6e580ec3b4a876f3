"""The WebSocket that sends a page each new step, and its table's room."""

import asyncio
import logging
import time
from contextlib import suppress
from http import HTTPStatus

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from kitchentable.core.saving import encoded
from kitchentable.server.http.bodies import Body
from kitchentable.server.http.dependencies import TableAccess, new_router, table_access
from kitchentable.server.http.serializers import live_step, room_state
from kitchentable.server.refusal import Refusal
from kitchentable.server.storage.records import FIRST_STEP
from kitchentable.server.tables.registry import TableRegistry
from kitchentable.server.tokens import hashed

HELLO_SECONDS = 10
# The room is sent again this often, so that a page can tell silence from a dead connection.
# A message that has waited this long to be read closes its socket.
HEARTBEAT_SECONDS = 10
# A refusal closes the socket with this plus its HTTP status.
CLOSE_CODES = 4000
MOST_REASON_BYTES = 123  # The protocol's limit.

log = logging.getLogger(__name__)
router = new_router()


class Hello(Body):
    """The client's first message."""

    token: str | None = None
    step: int | None = None
    room: bool = False
    """Send `{"room": …}` as well as steps."""


@router.websocket("/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    tables: TableRegistry = socket.app.state.tables
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            first = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
            if first["type"] == "websocket.disconnect":
                return
            hello = Hello.model_validate_json(first.get("text") or first.get("bytes") or "")
            access = await table_access(tables, id, hello.token or None)
            await Subscription(socket, access, hello).serve()
        except (TimeoutError, ValidationError):
            await _close(socket, Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "socket.no_hello"))
        except Refusal as refusal:
            await _close(socket, refusal)


def close_reason(refusal: Refusal) -> str:
    """The refusal as JSON. If that is too long it loses `detail`, and then `values`."""
    problem = dict(refusal.as_json())
    for key in ("detail", "values"):
        if len(encoded(problem)) > MOST_REASON_BYTES:
            del problem[key]
    return encoded(problem).decode()


async def _close(socket: WebSocket, refusal: Refusal) -> None:
    await socket.close(CLOSE_CODES + refusal.status, close_reason(refusal))


class Subscription:
    """Each socket fetches what it has missed, so a slow one holds up nobody and queues nothing."""

    def __init__(self, socket: WebSocket, access: TableAccess, hello: Hello) -> None:
        self.socket, self.access, self.hello = socket, access, hello
        self.token_hash = hashed(hello.token or "")
        self.room_changes: int | None = None
        """The table's count when its room was last sent."""
        self.sending_since: float | None = None

    async def serve(self) -> None:
        self._count_presence(+1)
        loops = self._wait_for_disconnect(), self._send_changes(), self._heartbeat()
        tasks = [asyncio.create_task(loop) for loop in loops]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            self._count_presence(-1)
        errors = [task.exception() for task in done]
        if tasks[0] not in done and errors[0]:
            raise errors[0]

    async def _wait_for_disconnect(self) -> None:
        while (await self.socket.receive())["type"] != "websocket.disconnect":
            pass

    async def _send_changes(self) -> None:
        (tables, table, seats), hello = self.access, self.hello
        known = table.step - 1 if hello.step is None else min(hello.step, table.step)
        step, version = max(known + 1, FIRST_STEP), 0
        while True:
            if step <= table.step:
                snapshot = await tables.snapshot(table, step)
                self._check_seats()
                await self._send(live_step(table, snapshot, seats))
                step += 1
            elif hello.room and self.room_changes != table.room_changes:
                self._check_seats()
                room = room_state(table, seats, version)
                self.room_changes, version = table.room_changes, table.room.version
                await self._send({"room": room})
            else:
                self._check_seats()
                await table.changed.wait()

    def _check_seats(self) -> None:
        """A guest who gives up a seat must not be sent what its next player is dealt."""
        _, table, seats = self.access
        if any(table.seats[seat].token_hash != self.token_hash for seat in seats):
            raise Refusal(HTTPStatus.FORBIDDEN, "seat.wrong_token")

    async def _send(self, message: object) -> None:
        self.sending_since = time.monotonic()
        await self.socket.send_text(encoded(message).decode())
        self.sending_since = None

    async def _heartbeat(self) -> None:
        while not self.sending_since or time.monotonic() - self.sending_since < HEARTBEAT_SECONDS:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            self.room_changes = None
            self.access.table.wake()
        log.warning("A socket stopped reading, and is being closed.")
        raise Refusal(HTTPStatus.REQUEST_TIMEOUT, "socket.stopped_reading")

    def _count_presence(self, change: int) -> None:
        tables, table, seats = self.access
        table.presence.count(seats, change)
        table.room_changed()
        tables.sync.report(table)
