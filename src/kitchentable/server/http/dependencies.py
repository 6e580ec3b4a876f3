"""What routes start from: the table that a request names, its token's seats, and its limits."""

from http import HTTPStatus
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Depends, Request, Response, params
from fastapi.security import HTTPBearer

from kitchentable.core.game import Game
from kitchentable.games import GAMES, spec_of
from kitchentable.games.library import Library
from kitchentable.server.http.rate_limits import Limited, RateLimit
from kitchentable.server.http.responses import json_response
from kitchentable.server.http.serializers import room_state, table_state
from kitchentable.server.refusal import Problem, Refusal
from kitchentable.server.storage.records import Snapshot
from kitchentable.server.tables.registry import TableRegistry
from kitchentable.server.tables.table import Table
from kitchentable.server.workers.jobs import client_address


def new_router() -> APIRouter:
    refusals: dict[int | str, dict[str, Any]] = {
        "4XX": {"model": Problem},
        "503": {"model": Problem},
    }
    return APIRouter(prefix="/api", responses=refusals)


class TableAccess(NamedTuple):
    """A table, and the seats that the request's token holds at it."""

    tables: TableRegistry
    table: Table
    seats: list[int]

    def state(self, snapshot: Snapshot | None = None) -> Response:
        return json_response(table_state(self.table, snapshot or self.table.current, self.seats))

    def room(self) -> Response:
        return json_response(room_state(self.table, self.seats))

    async def decision(self, step: int) -> Game:
        """The game as the person who is to decide knows it."""
        game = self.table.decision_of(self.seats, step)
        return await self.tables.as_known_to_people(self.table, game, [game.to_move])


async def table_access(
    tables: TableRegistry, id: str, token: str | None, seated: bool = False
) -> TableAccess:
    table = await tables.get(id)
    seats = table.seats_of(token)
    if seated and not seats:
        raise Refusal(HTTPStatus.FORBIDDEN, "seat.none")
    return TableAccess(tables, table, seats)


class SeatToken(HTTPBearer):
    def __init__(self, seated: bool) -> None:
        super().__init__(scheme_name="HTTPBearer", auto_error=False)
        self.seated = seated

    async def __call__(self, request: Request, id: str) -> TableAccess:  # type: ignore[override]
        bearer = await super().__call__(request)
        token = bearer.credentials if bearer else None
        return await table_access(request.app.state.tables, id, token, self.seated)


async def all_tables(request: Request) -> TableRegistry:
    tables: TableRegistry = request.app.state.tables
    return tables


async def card_library(game: str) -> Library:
    if game not in GAMES or not (library := spec_of(game).library):
        raise Refusal(HTTPStatus.NOT_FOUND, "request.not_a_card_game")
    return library


def rate_limited(name: Limited) -> list[params.Depends]:
    """A route's `dependencies`, which count each request against one of an address's limits."""

    async def admit(request: Request) -> None:
        limit: RateLimit = request.app.state.limits[name]
        limit.admit(client_address.get())

    return [Depends(admit)]


AllTables = Annotated[TableRegistry, Depends(all_tables)]
Anyone = Annotated[TableAccess, Depends(SeatToken(seated=False))]
Player = Annotated[TableAccess, Depends(SeatToken(seated=True))]
CardLibrary = Annotated[Library, Depends(card_library)]
