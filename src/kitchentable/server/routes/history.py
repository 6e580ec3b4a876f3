"""A table's past: its log, its steps, its file, and playing on from any of them."""

import asyncio
import time
from http import HTTPStatus
from typing import Annotated

from fastapi import Depends, Query, Request, Response

from kitchentable.replays import record
from kitchentable.server import hosting, schemas
from kitchentable.server.answers import heard, listener, past_step
from kitchentable.server.model import FIRST_STEP, Moment
from kitchentable.server.refusal import Refusal, unprocessable
from kitchentable.server.routes.access import (
    BYTES,
    FILE_BODY,
    AllTables,
    Anyone,
    Visit,
    answer,
    limited,
    new_router,
)

GZIP = "application/gzip"

router = new_router()
Seat = Annotated[
    schemas.Viewpoint | None,
    Query(description="Whose view. Until the game is over, it must be your own."),
]


@router.get("/tables/{id}/log", response_model=list[schemas.LoggedStep])
async def read_log(visit: Anyone, seat: Seat = None) -> Response:
    _check_viewpoint(visit, seat)
    viewpoint = listener(visit.seats) if seat is None else seat
    deeds = await visit.tables.clerk.read(visit.tables.store.read_deeds, visit.table.id)
    log: list[schemas.LoggedStep] = [
        {"step": deed.step, "back_to": deed.back_to, "events": heard(deed.events, viewpoint)}
        for deed in deeds
    ]
    return answer(log)


@router.get("/tables/{id}/steps/{step}", response_model=schemas.LiveStep)
async def read_step(visit: Anyone, step: int, seat: Seat = None) -> Response:
    _check_viewpoint(visit, seat)
    return answer(past_step(visit.table, await _moment(visit, step), visit.seats, seat))


@router.post(
    "/tables/{id}/branches",
    status_code=HTTPStatus.CREATED,
    dependencies=[Depends(limited("tables"))],
)
async def play_on(body: schemas.Branch, visit: Anyone) -> schemas.Laid:
    """A new table, from any step of a finished game, with its decks shuffled and fresh dice."""
    _wait_for_the_end(visit, "Playing on from a step")
    game, heading = (await _moment(visit, body.step)).game, visit.table.heading
    if game.over:
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "The game had ended by that step.")
    options = {name: value for name, value in heading.options.items() if name != "decks"}
    return await hosting.create(
        visit.tables, heading.game, options, body.seats, body.name, body.timing, game
    )


@router.get(
    "/tables/{id}/replay", response_class=Response, responses={200: {"content": {GZIP: BYTES}}}
)
async def export_replay(visit: Anyone) -> Response:
    """The whole of a finished game, as a file."""
    _wait_for_the_end(visit, "A file of the game")
    tables, table, _ = visit
    found = await tables.clerk.read(tables.store.read_record, table.id, table.seats)
    day = time.strftime("%Y-%m-%d", time.gmtime(table.lately[-1].created))
    name = f"{table.heading.game}-{day}-{table.id[:4]}{record.SUFFIX}"
    saved_as = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(await asyncio.to_thread(record.write, found), headers=saved_as, media_type=GZIP)


@router.post(
    "/replays",
    status_code=HTTPStatus.CREATED,
    dependencies=[Depends(limited("files"))],
    openapi_extra=FILE_BODY,
)
async def import_replay(request: Request, tables: AllTables) -> schemas.Laid:
    """A finished table, from an exported file."""
    with unprocessable(record.BadRecord):
        found = await tables.jobs.run(record.read, await request.body())
    return await hosting.bring_in(tables, found)


def _check_viewpoint(visit: Visit, seat: schemas.Viewpoint | None) -> None:
    if isinstance(seat, int) and not 0 <= seat < len(visit.table.seats):
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, f"There is no seat {seat}.")
    if seat is not None and seat not in visit.seats:
        _wait_for_the_end(visit, "Another seat's view")


def _wait_for_the_end(visit: Visit, what: str) -> None:
    if not visit.table.over:
        raise Refusal(HTTPStatus.FORBIDDEN, f"{what} must wait until the game is over.")


async def _moment(visit: Visit, step: int) -> Moment:
    if not FIRST_STEP <= step <= visit.table.step:
        raise Refusal(HTTPStatus.NOT_FOUND, f"This table has no step {step}.")
    return await visit.tables.moment(visit.table, step)
