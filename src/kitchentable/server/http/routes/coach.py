"""The coach: hints, and the review of a finished game."""

from fastapi import Response
from typing_extensions import TypedDict

from kitchentable.core.errors import Reason
from kitchentable.core.messages import Message
from kitchentable.replays.review import Judged
from kitchentable.server.http.bodies import Body
from kitchentable.server.http.dependencies import Anyone, Player, new_router, rate_limited
from kitchentable.server.http.schemas import RoomState
from kitchentable.server.tables import coaching

router = new_router()


class HintConsent(Body):
    """Whether you agree to hints."""

    agree: bool


class ReviewedMove(TypedDict):
    action: list[str | int]
    label: Message
    chance: float
    """To win, after it."""


class Hint(TypedDict):
    step: int
    moves: list[ReviewedMove]
    """The best first."""


class ChanceAt(TypedDict):
    step: int
    turn: int
    """As the table numbers it: by its round, in a game of rounds."""
    chance: float


class TurningPoint(TypedDict):
    step: int
    """The one at which the move was chosen."""
    turn: int
    played: ReviewedMove
    better: ReviewedMove | None
    """Null if the move was as good as any."""


class Review(TypedDict):
    seat: int
    chances: list[ChanceAt]
    """As each turn began, and at the end."""
    turning_points: list[TurningPoint]


@router.get("/tables/{id}/hint", dependencies=rate_limited("hints"))
async def hint(access: Player) -> Hint:
    """The best few moves and their chances to win, from what the deciding seat can see."""
    step = access.table.step
    return {"step": step, "moves": list(map(_move, await coaching.hint(*access, step)))}


@router.post("/tables/{id}/hints", response_model=RoomState, dependencies=rate_limited("chat"))
async def agree_to_hints(body: HintConsent, access: Player) -> Response:
    """Between people, hints are on once all have agreed, and until one refuses."""
    await coaching.allow_hints(*access, body.agree)
    return access.room()


@router.get("/tables/{id}/review", dependencies=rate_limited("hints"))
async def review(access: Anyone, seat: int | None = None) -> Review:
    """One seat's chance to win, turn by turn, and its three costliest moves."""
    access.table.refuse_until_over(Reason("table.a_review"))
    seat = next(iter(access.seats), 0) if seat is None else seat
    access.table.check_seat(seat)
    (chances, turning_points), steps = await coaching.review_of(access.tables, access.table, seat)
    return {
        "seat": seat,
        "chances": [
            {"step": steps[place], "turn": turn, "chance": chance}
            for place, turn, chance in chances
        ],
        "turning_points": [
            {
                "step": steps[place],
                "turn": turn,
                "played": _move(played),
                "better": _move(better) if better else None,
            }
            for place, turn, played, better in turning_points
        ],
    }


def _move(move: Judged) -> ReviewedMove:
    return {"action": list(move.action), "label": move.label, "chance": move.chance}
