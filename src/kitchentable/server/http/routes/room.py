"""A table's room: who is connected, their names and chat, and bots that stand in."""

from fastapi import Response
from pydantic import Field

from kitchentable.replays.record import Name
from kitchentable.server.http.bodies import MOST_TEXT, Body, BotName, Text
from kitchentable.server.http.dependencies import Anyone, Player, new_router, rate_limited
from kitchentable.server.http.schemas import RoomState
from kitchentable.server.tables import rooms

router = new_router()


class Chat(Body):
    text: Text = Field(min_length=1, max_length=MOST_TEXT)


class NewName(Body):
    name: Name | None


class StandIn(Body):
    seat: int
    bot: BotName | None


@router.get("/tables/{id}/room", response_model=RoomState)
async def read_room(access: Anyone) -> Response:
    """Who is connected, the chat, the clocks, and any request to undo or offer of a rematch."""
    return access.room()


@router.post("/tables/{id}/chat", response_model=RoomState, dependencies=rate_limited("chat"))
async def chat(body: Chat, access: Player) -> Response:
    """Send a line of chat to the players."""
    await rooms.chat(access.tables, access.table, access.seats[0], body.text)
    return access.room()


@router.post("/tables/{id}/name", response_model=RoomState, dependencies=rate_limited("chat"))
async def rename(body: NewName, access: Player) -> Response:
    """Change your name at this table."""
    await rooms.rename(access.tables, access.table, access.seats[0], body.name)
    return access.room()


@router.post("/tables/{id}/stand-in", response_model=RoomState)
async def stand_in(body: StandIn, access: Player) -> Response:
    """Give a bot your seat, an empty one, or one whose player has gone. Null takes yours back."""
    await rooms.stand_in(*access, body.seat, body.bot)
    return access.room()
