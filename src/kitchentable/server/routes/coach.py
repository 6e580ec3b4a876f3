"""The coach: hints, and the review of a finished game."""

from http import HTTPStatus

from fastapi import Depends, Response

from kitchentable.server import coaching, schemas
from kitchentable.server.refusal import Refusal
from kitchentable.server.routes.access import Anyone, Player, limited, new_router

router = new_router()
costly = [Depends(limited("hints"))]


@router.get("/tables/{id}/hint", dependencies=costly)
async def hint(visit: Player) -> schemas.Hint:
    """The best few moves and their chances to win, from what the deciding seat can see."""
    return await coaching.hint(*visit)


@router.post(
    "/tables/{id}/hints",
    response_model=schemas.RoomState,
    dependencies=[Depends(limited("remarks"))],
)
async def agree_to_hints(body: schemas.Leave, visit: Player) -> Response:
    """Between people, hints are on once all have agreed, and until one refuses."""
    await coaching.agree(*visit, body.agree)
    return visit.room()


@router.get("/tables/{id}/review", dependencies=costly)
async def review(visit: Anyone, seat: int | None = None) -> schemas.Review:
    """One seat's chance to win, turn by turn, and its three costliest moves."""
    if not visit.table.over:
        raise Refusal(HTTPStatus.FORBIDDEN, "A review must wait until the game is over.")
    seat = next(iter(visit.seats), 0) if seat is None else seat
    if not 0 <= seat < len(visit.table.seats):
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, f"There is no seat {seat}.")
    return await coaching.reviewed(visit.tables, visit.table, seat)
