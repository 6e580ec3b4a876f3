"""The HTTP interface. docs/http.md describes it."""

import asyncio
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from kitchentable.core.game import IllegalAction, state_of
from kitchentable.core.preview import preview, rehearse, suggest
from kitchentable.effects.faces import Face, faces
from kitchentable.effects.table import Table as CardTable
from kitchentable.games import GAMES
from kitchentable.server import schemas
from kitchentable.server.answers import game_info, heard, table_state
from kitchentable.server.refusal import Refusal
from kitchentable.server.tables import Table, Tables

REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": {"model": schemas.Problem}}

router = APIRouter(prefix="/api", responses=REFUSALS)
bearer = HTTPBearer(auto_error=False)


async def all_tables(request: Request) -> Tables:
    tables: Tables = request.app.state.tables
    return tables


AllTables = Annotated[Tables, Depends(all_tables)]


async def this_table(id: str, tables: AllTables) -> Table:
    return await tables.get(id)


ThisTable = Annotated[Table, Depends(this_table)]


async def own_seats(
    table: ThisTable, pass_: Annotated[HTTPAuthorizationCredentials | None, Depends(bearer)]
) -> list[int]:
    return table.seats_of(pass_.credentials if pass_ else None)


OwnSeats = Annotated[list[int], Depends(own_seats)]


async def some_seats(seats: OwnSeats) -> list[int]:
    if not seats:
        raise Refusal(HTTPStatus.FORBIDDEN, "You have no seat at this table.")
    return seats


SomeSeats = Annotated[list[int], Depends(some_seats)]


@router.get("/games")
def list_games() -> list[schemas.GameInfo]:
    """The games on offer, with their options and decks."""
    return [game_info(game) for game in GAMES]


@router.post("/tables", status_code=HTTPStatus.CREATED)
async def lay_table(body: schemas.NewTable, request: Request, tables: AllTables) -> schemas.Laid:
    request.app.state.new_tables.admit(request.client.host if request.client else "")
    id, token, invite = await tables.create(body.game, body.options, body.seats)
    return {"id": id, "token": token, "invite": invite}


@router.post("/uploads", status_code=HTTPStatus.CREATED)
async def upload(body: schemas.Upload, request: Request, tables: AllTables) -> schemas.Uploaded:
    """Keep an army or a battlefield, so that a table's options can name it."""
    request.app.state.new_uploads.admit(request.client.host if request.client else "")
    try:
        return {"id": await tables.on_disk(tables.uploads.add, body.game, body.kind, body.text)}
    except ValueError as error:
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, str(error)) from None


@router.post("/tables/{id}/join")
async def join(body: schemas.Join, table: ThisTable, tables: AllTables) -> schemas.Seated:
    token, seat = await tables.join(table, body.invite, body.name, body.deck)
    return {"token": token, "seat": seat}


@router.get("/tables/{id}")
async def read_table(table: ThisTable, seats: OwnSeats) -> schemas.TableState:
    return table_state(table, table.now, seats)


@router.post("/tables/{id}/moves")
async def move(
    body: schemas.Move, table: ThisTable, seats: SomeSeats, tables: AllTables
) -> schemas.TableState:
    return table_state(table, await tables.move(table, seats, body.step, body.run), seats)


@router.post("/tables/{id}/concede")
async def concede(
    table: ThisTable, seats: SomeSeats, tables: AllTables, body: schemas.Concession | None = None
) -> schemas.TableState:
    return table_state(
        table, await tables.concede(table, seats, body.seat if body else None), seats
    )


@router.post("/tables/{id}/preview")
async def preview_move(body: schemas.Move, table: ThisTable, seats: SomeSeats) -> schemas.Preview:
    """What a move would do, for each answer to it, if no hidden card interferes."""
    game = table.decision_of(seats, body.step)
    try:
        return {"outcomes": await asyncio.to_thread(preview, game, body.run)}
    except IllegalAction as error:
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, str(error)) from None


@router.post("/tables/{id}/rehearsal")
async def rehearsal(body: schemas.Unsent, table: ThisTable, seats: SomeSeats) -> schemas.Rehearsal:
    """How things would stand after a run that is still being edited, and how to finish it."""
    try:
        world = rehearse(table.decision_of(seats, body.step), body.actions)
    except IllegalAction as error:
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, str(error)) from None
    return {
        "view": world.view(world.to_move),
        "actions": [list(action) for action in world.actions()],
        "suggestion": [list(action) for action in await asyncio.to_thread(suggest, world)],
    }


@router.get("/tables/{id}/suggestion")
async def suggestion(table: ThisTable, seats: SomeSeats) -> schemas.Suggestion:
    """A plain answer to the present question, to send as a move."""
    game = table.decision_of(seats, table.step)
    return {"step": table.step, "actions": [list(action) for action in suggest(game)]}


@router.get("/tables/{id}/log")
async def read_log(
    table: ThisTable, seats: OwnSeats, tables: AllTables
) -> list[schemas.LoggedStep]:
    steps = await tables.on_disk(tables.store.read_events, table.heading.id)
    return [{"step": step, "events": heard(events, seats)} for step, events in steps]


@router.get("/tables/{id}/cards")
async def read_cards(table: ThisTable) -> list[Face]:
    """Every card that the game may meet. For a secret deck, all that it could hold."""
    state = state_of(table.now.game) if table.now else None
    return faces(state.catalogue) if isinstance(state, CardTable) else []
