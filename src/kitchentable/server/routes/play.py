"""Reading a table, and playing at it."""

import asyncio

from fastapi import Response

from kitchentable.core.errors import IllegalAction
from kitchentable.core.game import state_of
from kitchentable.core.preview import preview, rehearse, suggest
from kitchentable.effects.state import CardState as CardTable
from kitchentable.effects.view.faces import Face, faces
from kitchentable.games import spec_of
from kitchentable.server import moves, schemas, undo
from kitchentable.server.refusal import unprocessable
from kitchentable.server.routes.access import AllTables, Anyone, Player, answer, new_router

router = new_router()


@router.post("/tables/{id}/moves", response_model=schemas.TableState)
async def move(body: schemas.Move, visit: Player) -> Response:
    return visit.state(await moves.move(*visit, body.step, body.run, body.unasked))


@router.get("/tables/{id}", response_model=schemas.TableState)
async def read_table(visit: Anyone) -> Response:
    return visit.state()


@router.post("/tables/{id}/concede", response_model=schemas.TableState)
async def concede(visit: Player, body: schemas.Concession | None = None) -> Response:
    return visit.state(await moves.concede(*visit, body.seat if body else None))


@router.post("/tables/{id}/undo", response_model=schemas.TableState)
async def take_back(body: schemas.Undo, visit: Player) -> Response:
    """Take back your last move. If the step has not grown, the other people are being asked."""
    await undo.ask(*visit, body.step)
    return visit.state()


@router.post("/tables/{id}/undo/answer", response_model=schemas.TableState)
async def answer_undo(body: schemas.UndoAnswer, visit: Player) -> Response:
    await undo.answer(*visit, body.step, body.agree)
    return visit.state()


@router.post("/tables/{id}/preview")
async def preview_move(body: schemas.Move, visit: Player) -> schemas.Preview:
    """What a move would do, for each answer to it, if no hidden card interferes."""
    game = await visit.decision(body.step)
    previewer = spec_of(state_of(game).game_id).previewer
    with unprocessable(IllegalAction):
        return {"outcomes": await asyncio.to_thread(preview, previewer, game, body.run)}


@router.post("/tables/{id}/rehearsal")
async def rehearsal(body: schemas.Unsent, visit: Player) -> schemas.Rehearsal:
    """How things would stand after a run that is still being edited, and how to finish it."""
    game = await visit.decision(body.step)
    with unprocessable(IllegalAction):
        world = await asyncio.to_thread(rehearse, game, body.actions)
    return {
        "view": world.view(world.to_move),
        "actions": [list(action) for action in world.actions()],
        "suggestion": [list(action) for action in await asyncio.to_thread(suggest, world)],
    }


@router.get("/tables/{id}/suggestion")
async def suggestion(visit: Player) -> schemas.Suggestion:
    """A plain answer to the present question, to send as a move."""
    step = visit.table.step
    run = await asyncio.to_thread(suggest, await visit.decision(step))
    return {"step": step, "actions": [list(action) for action in run]}


@router.get("/tables/{id}/cards", response_model=list[Face])
async def read_cards(id: str, tables: AllTables) -> Response:
    """Every card that the game may meet. For a secret list, all that it could hold."""
    table = await tables.get(id)
    state = state_of(await tables.as_known(table, table.now.game)) if table.now else None
    shown = await asyncio.to_thread(faces, state.catalogue) if isinstance(state, CardTable) else []
    return answer(shown)
