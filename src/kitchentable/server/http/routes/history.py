"""A table's past: its log, its steps, its replay file, and a new table from any step."""

import asyncio
import time
from http import HTTPStatus
from typing import Annotated

from fastapi import Query, Request, Response
from typing_extensions import TypedDict

from kitchentable.core.errors import Reason
from kitchentable.core.messages import Message
from kitchentable.replays import record
from kitchentable.server.http.bodies import TableRequest
from kitchentable.server.http.dependencies import (
    AllTables,
    Anyone,
    TableAccess,
    new_router,
    rate_limited,
)
from kitchentable.server.http.responses import FILE_BODY, json_response, returns_file
from kitchentable.server.http.schemas import CreatedTable, LiveStep, Viewpoint
from kitchentable.server.http.serializers import events_for, log_viewpoint, new_table, past_step
from kitchentable.server.refusal import Refusal, unprocessable
from kitchentable.server.storage.records import FIRST_STEP, Snapshot
from kitchentable.server.tables import lifecycle

GZIP = "application/gzip"

router = new_router()
Seat = Annotated[
    Viewpoint | None, Query(description="Whose view. Until the game is over, it must be your own.")
]


class Branch(TableRequest):
    step: int


class LoggedStep(TypedDict):
    step: int
    back_to: int | None
    events: list[Message]


@router.get("/tables/{id}/log", response_model=list[LoggedStep])
async def read_log(access: Anyone, seat: Seat = None) -> Response:
    """The events of every step."""
    _check_viewpoint(access, seat)
    viewpoint = log_viewpoint(access.seats) if seat is None else seat
    entries = await access.tables.db.read(access.tables.store.read_log, access.table.id)
    log: list[LoggedStep] = [
        {
            "step": entry.step,
            "back_to": entry.back_to,
            "events": events_for(entry.events, viewpoint),
        }
        for entry in entries
    ]
    return json_response(log)


@router.get("/tables/{id}/steps/{step}", response_model=LiveStep)
async def read_step(access: Anyone, step: int, seat: Seat = None) -> Response:
    """An earlier step, as the socket sent it, with no actions."""
    _check_viewpoint(access, seat)
    return json_response(past_step(access.table, await _snapshot(access, step), access.seats, seat))


@router.post(
    "/tables/{id}/branches", status_code=HTTPStatus.CREATED, dependencies=rate_limited("tables")
)
async def play_on(body: Branch, access: Anyone) -> CreatedTable:
    """A new table, from any step of a finished game, with its decks shuffled and fresh dice."""
    access.table.refuse_until_over(Reason("table.a_branch"))
    game, config = (await _snapshot(access, body.step)).game, access.table.config
    if game.over:
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "table.over_at_step")
    options = {name: value for name, value in config.options.items() if name != "decks"}
    created = await lifecycle.create(
        access.tables, config.game, options, body.seats, body.name, body.stored_clock, game
    )
    return new_table(created)


@router.get("/tables/{id}/replay", **returns_file(GZIP))
async def export_replay(access: Anyone) -> Response:
    """The whole of a finished game, as a file."""
    access.table.refuse_until_over(Reason("table.a_replay_file"))
    tables, table, _ = access
    found = await tables.db.read(tables.store.read_record, table.id, table.seats)
    day = time.strftime("%Y-%m-%d", time.gmtime(table.recent[-1].created))
    name = f"{table.config.game}-{day}-{table.id[:4]}{record.SUFFIX}"
    saved_as = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(await asyncio.to_thread(record.write, found), headers=saved_as, media_type=GZIP)


@router.post(
    "/replays",
    status_code=HTTPStatus.CREATED,
    dependencies=rate_limited("files"),
    openapi_extra=FILE_BODY,
)
async def import_replay(request: Request, tables: AllTables) -> CreatedTable:
    """A finished table, from an exported file."""
    with unprocessable():
        found = await tables.jobs.run(record.read, await request.body())
    return new_table(await lifecycle.import_record(tables, found))


def _check_viewpoint(access: TableAccess, seat: Viewpoint | None) -> None:
    if isinstance(seat, int):
        access.table.check_seat(seat)
    if seat is not None and seat not in access.seats:
        access.table.refuse_until_over(Reason("table.another_view"))


async def _snapshot(access: TableAccess, step: int) -> Snapshot:
    if not FIRST_STEP <= step <= access.table.step:
        raise Refusal(HTTPStatus.NOT_FOUND, "table.no_such_step", step=step)
    return await access.tables.snapshot(access.table, step)
