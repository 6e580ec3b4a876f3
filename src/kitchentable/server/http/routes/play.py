"""Reading a table, and playing at it."""

import asyncio

from fastapi import Response
from pydantic import Field
from typing_extensions import TypedDict

from kitchentable.core.asking import Option
from kitchentable.core.errors import IllegalAction
from kitchentable.core.game import Game, state_of
from kitchentable.core.messages import Message
from kitchentable.core.preview import Outcome, preview, rehearse, suggest
from kitchentable.effects.state import CardState
from kitchentable.effects.view.faces import Face, faces
from kitchentable.games import spec_of
from kitchentable.server.http.bodies import MOST_ACTIONS, Action, Body, Move
from kitchentable.server.http.dependencies import Anyone, Player, new_router
from kitchentable.server.http.responses import json_response
from kitchentable.server.http.schemas import TableState, View
from kitchentable.server.refusal import unprocessable
from kitchentable.server.tables import moves, undo

router = new_router()


class Concession(Body):
    seat: int | None = None


class Undo(Body):
    step: int
    contest: bool = False
    """Take back another player's last act by hand, and not your own last move."""


class UndoAnswer(Body):
    step: int
    agree: bool


class DraftActions(Body):
    step: int
    actions: list[Action] = Field(max_length=MOST_ACTIONS)


class Preview(TypedDict):
    outcomes: list[Outcome]


class Rehearsal(TypedDict):
    view: View
    actions: list[list[str | int]]
    suggestion: list[list[str | int]]


class Suggestion(TypedDict):
    step: int
    actions: list[list[str | int]]


class Choices(TypedDict):
    step: int
    prompt: Message
    options: list[Option]


@router.post("/tables/{id}/moves", response_model=TableState)
async def move(body: Move, access: Player) -> Response:
    """Play one action, or several as one step. With `Prefer: return=minimal`, 204 and no body."""
    return access.state(await moves.move(*access, body.step, body.all_actions, body.unasked))


@router.get("/tables/{id}", response_model=TableState)
async def read_table(access: Anyone) -> Response:
    """The table as your seat sees it. With no token, as a spectator does."""
    return access.state()


@router.post("/tables/{id}/concede", response_model=TableState)
async def concede(access: Player, body: Concession | None = None) -> Response:
    """Give up the game, whoever is to decide."""
    return access.state(await moves.concede(*access, body.seat if body else None))


@router.post("/tables/{id}/undo", response_model=TableState)
async def take_back(body: Undo, access: Player) -> Response:
    """Undo your last move. If the step is unchanged, the other players are being asked to agree."""
    await undo.ask(*access, body.step, body.contest)
    return access.state()


@router.post("/tables/{id}/undo/answer", response_model=TableState)
async def answer_undo(body: UndoAnswer, access: Player) -> Response:
    """Agree to a request to undo, refuse it, or withdraw your own."""
    await undo.answer(*access, body.step, body.agree)
    return access.state()


@router.post("/tables/{id}/preview")
async def preview_move(body: Move, access: Player) -> Preview:
    """The outcomes of a move, for each reply to it, if no hidden card interferes."""
    game = await access.decision(body.step)
    previewer = spec_of(state_of(game).game_id).previewer
    with unprocessable(IllegalAction):
        return {"outcomes": await asyncio.to_thread(preview, previewer, game, body.all_actions)}


@router.post("/tables/{id}/rehearsal")
async def rehearsal(body: DraftActions, access: Player) -> Rehearsal:
    """The view after actions that are not yet sent, and a suggested way to finish them."""
    game = await access.decision(body.step)
    with unprocessable(IllegalAction):
        world = await asyncio.to_thread(rehearse, game, body.actions)
    return {
        "view": world.view(world.to_move),
        "actions": [list(action) for action in world.actions()],
        "suggestion": [list(action) for action in await asyncio.to_thread(suggest, world)],
    }


@router.get("/tables/{id}/suggestion")
async def suggestion(access: Player) -> Suggestion:
    """The default actions for the present decision, to send as a move."""
    step = access.table.step
    actions = await asyncio.to_thread(suggest, await access.decision(step))
    return {"step": step, "actions": [list(action) for action in actions]}


@router.get("/tables/{id}/choices")
async def read_choices(access: Player) -> Choices:
    """What you are being asked, and each legal action with its label, in the game's phrases."""
    step = access.table.step
    return await asyncio.to_thread(_choices, await access.decision(step), step)


@router.get("/tables/{id}/cards", response_model=list[Face])
async def read_cards(access: Anyone) -> Response:
    """Every card that may appear in the game. For a secret deck list, all that it could hold."""
    tables, table, seats = access
    if table.current is None:
        return json_response([])
    state = state_of(await tables.as_known_to_people(table, table.current.game, seats))
    shown = await asyncio.to_thread(faces, state.catalogue) if isinstance(state, CardState) else []
    return await asyncio.to_thread(json_response, shown)


def _choices(game: Game, step: int) -> Choices:
    state = state_of(game)
    options: list[Option] = [
        {"action": list(action), "label": state.question.describe(state, action)}
        for action in game.actions()
    ]
    return {"step": step, "prompt": state.question.prompt(state), "options": options}
