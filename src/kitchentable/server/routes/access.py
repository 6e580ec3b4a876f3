"""What every route starts from: the table that it names, and the seats that its token holds."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPBearer

from kitchentable.core.game import Game
from kitchentable.core.saving import encoded
from kitchentable.server import schemas
from kitchentable.server.answers import room_state, table_state
from kitchentable.server.guards import RateLimit
from kitchentable.server.jobs import client
from kitchentable.server.model import Moment
from kitchentable.server.refusal import Refusal
from kitchentable.server.table import Table
from kitchentable.server.tables import Tables

BYTES = {"schema": {"type": "string", "format": "binary"}}
FILE_BODY = {"requestBody": {"content": {"application/octet-stream": BYTES}}}


def new_router() -> APIRouter:
    refusals: dict[int | str, dict[str, Any]] = {
        "4XX": {"model": schemas.Problem},
        "503": {"model": schemas.Problem},
    }
    return APIRouter(prefix="/api", responses=refusals)


def answer(data: object, status: int = HTTPStatus.OK) -> Response:
    """Without the check against its schema, which would cost more than a move does."""
    return Response(encoded(data), status, media_type="application/json")


def problem(status: int, reason: str) -> Response:
    return answer({"detail": reason}, status)


class Visit(NamedTuple):
    tables: Tables
    table: Table
    seats: list[int]

    def state(self, moment: Moment | None = None) -> Response:
        return answer(table_state(self.table, moment or self.table.now, self.seats))

    async def decision(self, step: int) -> Game:
        """The game as the person who is to decide knows it."""
        return await self.tables.as_known(self.table, self.table.decision_of(self.seats, step))

    def room(self) -> Response:
        return answer(room_state(self.table, self.seats))


async def visit_to(tables: Tables, id: str, token: str | None, seated: bool = False) -> Visit:
    table = await tables.get(id)
    seats = table.seats_of(token)
    if seated and not seats:
        raise Refusal(HTTPStatus.FORBIDDEN, "You have no seat at this table.")
    return Visit(tables, table, seats)


class Doorman(HTTPBearer):
    def __init__(self, seated: bool) -> None:
        super().__init__(scheme_name="HTTPBearer", auto_error=False)
        self.seated = seated

    async def __call__(self, request: Request, id: str) -> Visit:  # type: ignore[override]
        pass_ = await super().__call__(request)
        token = pass_.credentials if pass_ else None
        return await visit_to(request.app.state.tables, id, token, self.seated)


async def all_tables(request: Request) -> Tables:
    tables: Tables = request.app.state.tables
    return tables


def limited(name: str) -> Callable[[Request], Any]:
    """A dependency that counts a request against one of the limits on an address."""

    async def admit(request: Request) -> None:
        limit: RateLimit = request.app.state.limits[name]
        limit.admit(client.get())

    return admit


AllTables = Annotated[Tables, Depends(all_tables)]
Anyone = Annotated[Visit, Depends(Doorman(seated=False))]
Player = Annotated[Visit, Depends(Doorman(seated=True))]
