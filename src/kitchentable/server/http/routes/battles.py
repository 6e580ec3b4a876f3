"""The routes that only Fantasy Battles needs."""

import asyncio
from typing import Any, Literal

from fastapi import Request
from pydantic import Field
from typing_extensions import TypedDict

from kitchentable.cards.files.encodings import decode
from kitchentable.core.errors import IllegalAction
from kitchentable.core.saving import dumps
from kitchentable.games import loads, new_game
from kitchentable.games.battles.components.terms import BUDGETS
from kitchentable.games.battles.measuring.queries import BattlesMeasure, measure
from kitchentable.games.battles.variants.ultra import TRIAL_SEED
from kitchentable.games.battles.view.catalogue import BattlesCatalogue, catalogue
from kitchentable.games.battles.view.outline import BattlesLine, Subject, outline
from kitchentable.games.battles.view.reports import (
    BattlesArmyReport,
    BattlesLayoutReport,
    report_army,
    report_layout,
)
from kitchentable.server.http.bodies import MOST_ACTIONS, Action, Body, Text
from kitchentable.server.http.dependencies import AllTables, Player, new_router
from kitchentable.server.http.responses import FILE_BODY
from kitchentable.server.refusal import Refusal, unprocessable
from kitchentable.server.tables.new_games import new_seats, resolve_options

router = new_router()


class BattlesLayoutQuery(Body):
    text: Text


class BattlesArmyQuery(Body):
    text: Text
    budget: int | None = Field(None, ge=BUDGETS[0], le=BUDGETS[-1])
    """With none, the army's own."""
    fortifications: Literal["free", "bought", "siege"] | None = None
    """With none, they are bought if the army has one."""
    seat: int = Field(0, ge=0, le=1)
    against: Text = ""
    """The other side's army."""
    layout: Text = ""
    """The battlefield, whose fortifications may have to be paid for."""
    fill: bool = False
    """Spend what is left of the budget."""


class BattlesTrialQuery(Body):
    options: dict[str, Any]
    """As for a new table."""
    texts: dict[str, Text] = Field(default_factory=dict)
    """The armies and the battlefield that are not yet uploaded, by the ids in the options."""


class BattlesOutline(TypedDict):
    text: str
    lines: list[BattlesLine]


class BattlesTrial(TypedDict):
    refusal: str | None
    """In English."""
    code: str | None
    values: dict[str, Any]


class MeasureQuery(Body):
    step: int
    query: Action
    actions: list[Action] = Field([], max_length=MOST_ACTIONS)
    """A draft: moves not yet sent, to be taken as played."""


@router.post("/tables/{id}/measure")
async def take_measure(body: MeasureQuery, access: Player) -> BattlesMeasure:
    """In Fantasy Battles: a piece's reach, a route, a group's moves or a shot's odds."""
    game = access.table.decision_of(access.seats, body.step)
    with unprocessable(IllegalAction):
        if body.query == ["advise"]:  # With a large army it takes seconds.
            return await access.tables.jobs.run(_advise, dumps(game), body.actions)
        return await asyncio.to_thread(measure, game, body.actions, body.query)


@router.get("/battles/catalogue")
def read_catalogue() -> BattlesCatalogue:
    """All that an army may buy, with the bundled armies, battlefields and scenarios."""
    return catalogue()


@router.post("/battles/army")
async def check_army(body: BattlesArmyQuery, tables: AllTables) -> BattlesArmyReport:
    """An army's cost, and every reason that it is not legal. Nothing is stored."""
    return await tables.jobs.run(_report_army, body)


@router.post("/battles/layout")
async def check_layout(body: BattlesLayoutQuery, tables: AllTables) -> BattlesLayoutReport:
    """A battlefield's pieces and prices, and every reason that it cannot be used."""
    return await tables.jobs.run(report_layout, body.text)


@router.post("/battles/{subject}/outline")
def outline_text(subject: Subject, body: BattlesLayoutQuery) -> BattlesOutline:
    """What each line of an army or a battlefield says, legal or not."""
    return {"text": body.text, "lines": outline(subject, body.text)}


@router.post("/battles/{subject}/read", openapi_extra=FILE_BODY)
async def outline_file(subject: Subject, request: Request) -> BattlesOutline:
    """What each line of a file says. It may be in any common encoding."""
    with unprocessable():
        text = await asyncio.to_thread(decode, await request.body())
    return {"text": text, "lines": await asyncio.to_thread(outline, subject, text)}


@router.post("/battles/trial")
async def try_battle(body: BattlesTrialQuery, tables: AllTables) -> BattlesTrial:
    """Why a table with these options would be refused, if it would. Nothing is stored."""
    return await tables.jobs.run(_trial, body)


def _advise(saved: str, draft: list[Action]) -> BattlesMeasure:
    return measure(loads(saved), draft, ["advise"])


def _report_army(body: BattlesArmyQuery) -> BattlesArmyReport:
    return report_army(**body.model_dump())


def _trial(body: BattlesTrialQuery) -> BattlesTrial:
    def read(_game: str, _kind: str, id: object) -> str | None:
        return body.texts.get(str(id))

    try:
        seats = new_seats(["me", "me"], body.options, "")
        new_game("battles", TRIAL_SEED, **resolve_options("battles", body.options, seats, read))
    except ValueError as error:
        problem = Refusal.from_error(error).as_json()
        return {"refusal": problem["detail"], "code": problem["code"], "values": problem["values"]}
    return {"refusal": None, "code": None, "values": {}}
