"""The WebSocket that tells a page of each new step, and of the company at its table."""

import asyncio
import logging
import time
from contextlib import suppress
from http import HTTPStatus

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from kitchentable.core.saving import encoded
from kitchentable.server.answers import live_step, room_state
from kitchentable.server.model import FIRST_STEP
from kitchentable.server.refusal import Refusal
from kitchentable.server.routes.access import Visit, new_router, visit_to
from kitchentable.server.schemas import Hello
from kitchentable.server.tables import Tables
from kitchentable.server.tokens import hashed

HELLO_SECONDS = 10
# The room is told again this often, so that a page can tell silence from a dead connection.
# A message that has waited this long to be read closes its socket.
PULSE_SECONDS = 10
# A refusal closes the socket with this plus its HTTP status.
CLOSE_CODES = 4000

log = logging.getLogger(__name__)
router = new_router()


@router.websocket("/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    tables: Tables = socket.app.state.tables
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            first = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
            if first["type"] == "websocket.disconnect":
                return
            hello = Hello.model_validate_json(first.get("text") or first.get("bytes") or "")
            await Line(socket, await visit_to(tables, id, hello.token or None), hello).serve()
        except (TimeoutError, ValidationError):
            await socket.close(CLOSE_CODES + 422, 'Send {"token": …, "step": …} first.')
        except Refusal as refusal:
            await socket.close(CLOSE_CODES + refusal.status, str(refusal)[:100])


class Line:
    """Each socket fetches what it has missed, so a slow one holds up nobody and queues nothing."""

    def __init__(self, socket: WebSocket, visit: Visit, hello: Hello) -> None:
        self.socket, self.visit, self.hello = socket, visit, hello
        self.token_hash = hashed(hello.token or "")
        self.stirs: int | None = None
        """The table's count when its room was last told."""
        self.sending_since: float | None = None

    async def serve(self) -> None:
        self._count(+1)
        tasks = [
            asyncio.create_task(work) for work in (self._listen(), self._tell(), self._pulse())
        ]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            self._count(-1)
        errors = [task.exception() for task in done]
        if tasks[0] not in done and errors[0]:
            raise errors[0]

    async def _listen(self) -> None:
        while (await self.socket.receive())["type"] != "websocket.disconnect":
            pass

    async def _tell(self) -> None:
        (tables, table, seats), hello = self.visit, self.hello
        known = table.step - 1 if hello.step is None else min(hello.step, table.step)
        step, version = max(known + 1, FIRST_STEP), 0
        while True:
            if step <= table.step:
                moment = await tables.moment(table, step)
                self._check_seats()
                await self._send(live_step(table, moment, seats))
                step += 1
            elif hello.room and self.stirs != table.stirs:
                self._check_seats()
                room = room_state(table, seats, version)
                self.stirs, version = table.stirs, table.room.version
                await self._send({"room": room})
            else:
                self._check_seats()
                await table.changed.wait()

    def _check_seats(self) -> None:
        """A guest who gives up a seat must not hear what its next player is dealt."""
        _, table, seats = self.visit
        if any(table.seats[seat].token_hash != self.token_hash for seat in seats):
            raise Refusal(HTTPStatus.FORBIDDEN, "That token has no seat at this table.")

    async def _send(self, message: object) -> None:
        self.sending_since = time.monotonic()
        await self.socket.send_text(encoded(message).decode())
        self.sending_since = None

    async def _pulse(self) -> None:
        while not self.sending_since or time.monotonic() - self.sending_since < PULSE_SECONDS:
            await asyncio.sleep(PULSE_SECONDS)
            self.stirs = None
            self.visit.table.wake()
        log.warning("A socket stopped reading, and is being closed.")
        reason = "You stopped reading. Connect again with your last step."
        raise Refusal(HTTPStatus.REQUEST_TIMEOUT, reason)

    def _count(self, change: int) -> None:
        tables, table, seats = self.visit
        table.presence.count(seats, change)
        table.stir()
        tables.peers.report(table)
