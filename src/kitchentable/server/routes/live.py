"""The WebSocket that tells a page of each new step, and of the company at its table."""

import asyncio
import logging
from contextlib import suppress
from http import HTTPStatus

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from kitchentable.server.answers import live_step, room_state
from kitchentable.server.model import FIRST_STEP
from kitchentable.server.refusal import Refusal
from kitchentable.server.routes.access import Visit, encoded, new_router
from kitchentable.server.schemas import Hello
from kitchentable.server.tables import Tables

HELLO_SECONDS = 10
STALL_SECONDS = 20.0
# The room is told again this often, so that a page can tell silence from a dead connection.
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
            table = await tables.get(id)
            await _attend(socket, Visit(tables, table, table.seats_of(hello.token or None)), hello)
        except (TimeoutError, ValidationError):
            await socket.close(CLOSE_CODES + 422, 'Send {"token": …, "step": …} first.')
        except Refusal as refusal:
            await socket.close(CLOSE_CODES + refusal.status, str(refusal)[:100])


async def _attend(socket: WebSocket, visit: Visit, hello: Hello) -> None:
    async def listen() -> None:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass

    _count(visit, +1)
    telling, listening = map(asyncio.create_task, (_tell(socket, visit, hello), listen()))
    try:
        done, _ = await asyncio.wait([telling, listening], return_when=asyncio.FIRST_COMPLETED)
    finally:
        telling.cancel()
        listening.cancel()
        _count(visit, -1)
    if telling in done and (error := telling.exception()) and listening not in done:
        raise error


def _count(visit: Visit, change: int) -> None:
    visit.table.presence.count(visit.seats, change)
    visit.table.stir()
    visit.tables.peers.report(visit.table)


async def _tell(socket: WebSocket, visit: Visit, hello: Hello) -> None:
    """Each socket fetches what it has missed, so a slow one holds up nobody and queues nothing."""
    tables, table, seats = visit
    clock = asyncio.get_running_loop().time
    known = table.step - 1 if hello.step is None else min(hello.step, table.step)
    step = max(known + 1, FIRST_STEP)
    stirs, version, due = None, 0, 0.0
    while True:
        if step <= table.step:
            moment = await tables.moment(table, step)
            await _send(socket, live_step(table, moment, seats, tables.clerk.sound_since))
            step += 1
        elif hello.room and (stirs != table.stirs or clock() >= due):
            room = room_state(table, seats, tables.clerk.sound_since, version)
            stirs, version, due = table.stirs, table.room.version, clock() + PULSE_SECONDS
            await _send(socket, {"room": room})
        else:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(due if hello.room else None):
                    await table.changed.wait()


async def _send(socket: WebSocket, message: object) -> None:
    try:
        async with asyncio.timeout(STALL_SECONDS):
            await socket.send_text(encoded(message).decode())
    except TimeoutError:
        log.warning("A socket stopped reading, and is being closed.")
        reason = "You stopped reading. Connect again with your last step."
        raise Refusal(HTTPStatus.REQUEST_TIMEOUT, reason) from None
