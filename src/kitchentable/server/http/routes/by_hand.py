"""Acting by hand, at a table that allows it."""

from fastapi import Response
from typing_extensions import TypedDict

from kitchentable.core.errors import IllegalAction
from kitchentable.core.game import menu_by_hand
from kitchentable.core.messages import Message
from kitchentable.server.http.bodies import Action, Body
from kitchentable.server.http.dependencies import Player, new_router
from kitchentable.server.http.schemas import TableState
from kitchentable.server.refusal import unprocessable
from kitchentable.server.tables import moves

router = new_router()


class ActByHand(Body):
    step: int
    act: Action


class ActPart(TypedDict):
    part: str | int
    label: Message
    last: bool
    """With it the act is whole."""


class ActMenu(TypedDict):
    asked: str
    """What the next part is. The phrase `by_hand.ask.ASKED` asks for it."""
    options: list[ActPart]


@router.post("/tables/{id}/by-hand", response_model=TableState)
async def act_by_hand(body: ActByHand, access: Player) -> Response:
    """Do one thing that a card's unread text says, in your turn or another's."""
    return access.state(await moves.by_hand(*access, body.step, body.act))


@router.post("/tables/{id}/by-hand/choices")
async def choices_by_hand(body: ActByHand, access: Player) -> ActMenu:
    """What may come next in an act that is begun, or in an empty one. It changes nothing."""
    game, seat = access.table.actor_of(access.seats, body.step)
    with unprocessable(IllegalAction):
        asked, labels = menu_by_hand(game, seat, body.act)
    options: list[ActPart] = [
        {"part": part, "label": label, "last": not game.by_hand_choices(seat, [*body.act, part])}
        for part, label in labels.items()
    ]
    return {"asked": asked, "options": options}
