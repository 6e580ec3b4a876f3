"""Choosing a game, laying a table and sitting down."""

from http import HTTPStatus
from typing import Annotated

from fastapi import Depends, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from kitchentable.games import GAMES, spec_of
from kitchentable.server import hosting, rematches, schemas
from kitchentable.server.refusal import Refusal, unprocessable
from kitchentable.server.routes.access import AllTables, Anyone, Player, limited, new_router
from kitchentable.server.shelf import game_info
from kitchentable.server.tokens import hashed

router = new_router()
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


@router.get("/games")
def list_games() -> list[schemas.GameInfo]:
    """The games on offer, with their options and decks."""
    return [game_info(game) for game in GAMES]


@router.post("/tables", status_code=HTTPStatus.CREATED, dependencies=[Depends(limited("tables"))])
async def lay_table(body: schemas.NewTable, tables: AllTables) -> schemas.Laid:
    return await hosting.create(
        tables,
        body.game,
        body.options,
        body.seats,
        body.name,
        body.timing,
        open_lists=body.open_lists,
    )


@router.post("/uploads", status_code=HTTPStatus.CREATED, dependencies=[Depends(limited("files"))])
async def upload(body: schemas.Upload, tables: AllTables) -> schemas.Uploaded:
    """Keep a deck, a set, an army or a battlefield, so that a table's options can name it."""
    with unprocessable():
        return {"id": await tables.clerk.write(tables.uploads.add, body.game, body.kind, body.text)}


@router.get("/tables/{id}/decks")
async def decks_for_guest(id: str, tables: AllTables) -> list[schemas.DeckOffer]:
    """The bundled decks or armies with which the next friend could sit down."""
    table = await tables.get(id)
    bundled = spec_of(table.heading.game).decks
    return [
        {"name": name, "title": bundled[name].title, "about": bundled[name].about}
        for name in await hosting.decks_for_guest(tables, table)
    ]


@router.post("/tables/{id}/join")
async def join(id: str, body: schemas.Join, tables: AllTables) -> schemas.Seated:
    return await hosting.join(tables, await tables.get(id), body)


@router.post("/tables/{id}/cancel", status_code=HTTPStatus.NO_CONTENT, response_class=Response)
async def cancel(visit: Anyone, bearer: Bearer) -> None:
    """Before the game begins: its host cancels a table, and a guest gives up their seat."""
    if bearer is None:
        raise Refusal(HTTPStatus.FORBIDDEN, "You have no seat at this table.")
    await hosting.cancel(*visit, hashed(bearer.credentials) == visit.table.heading.host_hash)


@router.post("/tables/{id}/rematch", dependencies=[Depends(limited("tables"))])
async def rematch(visit: Player) -> schemas.Rematch:
    """Offer a rematch, or accept one. Your token is good at its table too."""
    return {"id": await rematches.rematch(*visit)}
