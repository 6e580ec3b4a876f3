"""Before a game: uploading decks, creating a table, joining it, and rematches."""

from http import HTTPStatus
from typing import Annotated, Any, Self

from fastapi import Depends, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import Field, model_validator
from typing_extensions import TypedDict

from kitchentable.core.errors import CodedError
from kitchentable.core.problems import excerpt
from kitchentable.games import spec_of
from kitchentable.replays.record import Name
from kitchentable.server.http.bodies import MOST_TEXT, Body, TableRequest, Text
from kitchentable.server.http.dependencies import (
    AllTables,
    Anyone,
    Player,
    new_router,
    rate_limited,
)
from kitchentable.server.http.schemas import CreatedTable, DeckOffer
from kitchentable.server.http.serializers import new_table
from kitchentable.server.refusal import Refusal
from kitchentable.server.tables import lifecycle, rematches
from kitchentable.server.tokens import hashed

router = new_router()
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


class NewTable(TableRequest):
    game: str
    options: dict[str, Any] = Field({})
    open_lists: bool = False
    """Everyone sees every deck's list from the start."""


class Join(Body):
    invite: str
    name: Name | None = None
    deck: str | None = None
    attempt: Text | None = Field(None, min_length=1, max_length=MOST_TEXT)
    """A random key of the client's. The same key gets the same seat again."""


class Upload(Body):
    game: str
    kind: str
    text: Text

    @model_validator(mode="after")
    def taken_by_its_game(self) -> Self:
        if self.kind not in (kinds := spec_of(self.game).uploads):
            code = "upload.wrong_kind" if kinds else "upload.none_taken"
            raise CodedError(code, game=self.game, kind=excerpt(self.kind), known=kinds)
        return self


class Uploaded(TypedDict):
    id: str


class Seated(TypedDict):
    token: str
    seat: int


class Rematch(TypedDict):
    id: str


@router.post(
    "/tables",
    status_code=HTTPStatus.CREATED,
    dependencies=rate_limited("tables"),
    operation_id="lay_table_api_tables_post",  # Generated clients call it by this.
)
async def create_table(body: NewTable, tables: AllTables) -> CreatedTable:
    """Create a table. Its game begins once every seat is taken."""
    created = await lifecycle.create(
        tables,
        body.game,
        body.options,
        body.seats,
        body.name,
        body.stored_clock,
        open_lists=body.open_lists,
    )
    return new_table(created)


@router.post("/uploads", status_code=HTTPStatus.CREATED, dependencies=rate_limited("files"))
async def upload(body: Upload, tables: AllTables) -> Uploaded:
    """Store a deck, a set, an army or a battlefield, so that a table's options can name it."""
    return {"id": await tables.db.write(tables.uploads.add, body.game, body.kind, body.text)}


@router.get("/tables/{id}/decks")
async def decks_for_guest(id: str, tables: AllTables) -> list[DeckOffer]:
    """The bundled decks or armies with which the next friend could join."""
    table = await tables.get(id)
    bundled = spec_of(table.config.game).decks
    return [
        {"name": name, "title": bundled[name].title, "about": bundled[name].about}
        for name in await lifecycle.decks_for_guest(tables, table)
    ]


@router.post("/tables/{id}/join")
async def join(id: str, body: Join, tables: AllTables) -> Seated:
    """Take a free seat, with the table's invitation."""
    table = await tables.get(id)
    token, seat = await lifecycle.join(
        tables, table, body.invite, body.name, body.deck, body.attempt
    )
    return {"token": token, "seat": seat}


@router.post("/tables/{id}/cancel", status_code=HTTPStatus.NO_CONTENT, response_class=Response)
async def cancel(access: Anyone, bearer: Bearer) -> None:
    """Before the game begins: its host cancels a table, and a guest gives up their seat."""
    if bearer is None:
        raise Refusal(HTTPStatus.FORBIDDEN, "seat.none")
    await lifecycle.cancel(*access, hashed(bearer.credentials) == access.table.config.host_hash)


@router.post("/tables/{id}/rematch", dependencies=rate_limited("tables"))
async def rematch(access: Player) -> Rematch:
    """Offer a rematch, or accept one. Your token is good at its table too."""
    return {"id": await rematches.rematch(*access)}
