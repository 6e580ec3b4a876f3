"""The WebSocket that tells a page of each new step."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from kitchentable.core.saving import to_json
from kitchentable.server.answers import live_step
from kitchentable.server.refusal import Refusal
from kitchentable.server.schemas import Hello
from kitchentable.server.store import FIRST_STEP
from kitchentable.server.tables import Table, Tables

HELLO_SECONDS = 10
# A refusal closes the socket with this plus its HTTP status.
CLOSE_CODES = 4000

router = APIRouter(prefix="/api")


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
            seats = table.seats_of(hello.token or None)
            await _until_closed(
                socket, asyncio.create_task(_tell(socket, tables, table, seats, hello))
            )
        except (TimeoutError, ValidationError):
            await socket.close(CLOSE_CODES + 422, 'Send {"token": …, "step": …} first.')
        except Refusal as refusal:
            await socket.close(CLOSE_CODES + refusal.status, str(refusal)[:100])


async def _tell(
    socket: WebSocket, tables: Tables, table: Table, seats: list[int], hello: Hello
) -> None:
    """Each socket fetches what it has missed, so a slow one holds up nobody and queues nothing."""
    known = table.step - 1 if hello.step is None else min(hello.step, table.step)
    step = max(known + 1, FIRST_STEP)
    while True:
        if step > table.step:
            await table.changed.wait()
        else:
            moment = await tables.moment(table, step)
            await socket.send_text(to_json(live_step(table, moment, seats)))
            step += 1


async def _until_closed(socket: WebSocket, telling: asyncio.Task[None]) -> None:
    async def listen() -> None:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass

    listening = asyncio.create_task(listen())
    try:
        done, _ = await asyncio.wait([telling, listening], return_when=asyncio.FIRST_COMPLETED)
    finally:
        telling.cancel()
        listening.cancel()
    if telling in done and (error := telling.exception()) and listening not in done:
        raise error
