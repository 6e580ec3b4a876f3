"""The company at a table: who is there, their names and chat, and bots that stand in."""

from fastapi import Depends, Response

from kitchentable.server import company, schemas
from kitchentable.server.routes.access import Anyone, Player, limited, new_router

router = new_router()
chatter = [Depends(limited("remarks"))]


@router.get("/tables/{id}/room", response_model=schemas.RoomState)
async def read_room(visit: Anyone) -> Response:
    return visit.room()


@router.post("/tables/{id}/chat", response_model=schemas.RoomState, dependencies=chatter)
async def chat(body: schemas.Chat, visit: Player) -> Response:
    await company.say(visit.tables, visit.table, visit.seats[0], body.text)
    return visit.room()


@router.post("/tables/{id}/name", response_model=schemas.RoomState, dependencies=chatter)
async def rename(body: schemas.Naming, visit: Player) -> Response:
    await company.rename(visit.tables, visit.table, visit.seats[0], body.name)
    return visit.room()


@router.post("/tables/{id}/stand-in", response_model=schemas.RoomState)
async def stand_in(body: schemas.StandIn, visit: Player) -> Response:
    """Give a bot your seat, an empty one, or one whose player has gone. Null takes yours back."""
    await company.stand_in(*visit, body.seat, body.bot)
    return visit.room()
