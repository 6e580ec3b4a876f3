"""The steps that the rules take: a move, a concession, a fallen flag."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from http import HTTPStatus
from typing import TYPE_CHECKING

from kitchentable.core.errors import IllegalAction
from kitchentable.core.events import Event
from kitchentable.core.game import Game
from kitchentable.core.preview import apply_run
from kitchentable.games import spec_of
from kitchentable.server import clocks
from kitchentable.server.bot_pool import Run
from kitchentable.server.model import Moment
from kitchentable.server.refusal import Refusal, unprocessable
from kitchentable.server.table import Table

if TYPE_CHECKING:
    from kitchentable.server.tables import Tables


async def move(
    tables: Tables, table: Table, seats: Sequence[int], step: int, run: Run, unasked: bool
) -> Moment:
    async def work() -> Moment:
        table.decision_of(seats, step)
        return await _play(tables, table, run, unasked)

    return await tables.change(table, work)


async def move_for_bot(tables: Tables, table: Table, step: int, run: Run) -> None:
    """Unless it has been overtaken by a step, by its seat's owner or by a request to undo."""

    async def work() -> None:
        if table.step == step and table.bot_to_move():
            await _play(tables, table, run, unasked=True)

    await tables.change(table, work)


async def concede(tables: Tables, table: Table, seats: Sequence[int], seat: int | None) -> Moment:
    """For a hot-seat token that names no seat, the one to decide gives up."""

    async def work() -> Moment:
        to_move = table.live_game().to_move
        leaver = seat if seat is not None else to_move if to_move in seats else seats[0]
        if leaver not in seats:
            raise Refusal(HTTPStatus.FORBIDDEN, "That is not your seat.")
        game, events = _tried(table, lambda game, events: game.concede(leaver, events))
        moment = Moment(table.step + 1, game, events, leaver, clocks=clocks.read(table))
        return await tables.commit(table, moment)

    return await tables.change(table, work)


async def call_time(tables: Tables, table: Table) -> None:
    async def work() -> None:
        if clocks.until_time_is_up(table) == 0:
            seat, reading = clocks.running_for(table), clocks.read(table)
            game, events = _tried(table, lambda game, events: game.time_up(events, seat))
            await tables.commit(table, Moment(table.step + 1, game, events, clocks=reading))

    await tables.change(table, work)


async def _play(tables: Tables, table: Table, run: Run, unasked: bool) -> Moment:
    seat = table.live_game().to_move
    arrived = clocks.read(table)
    if spec_of(table.heading.game).slow:
        with unprocessable(IllegalAction):
            game, events = await tables.pool.play(table.live_game(), run)
    else:
        game, events = _tried(table, lambda game, events: apply_run(game, run, events))
    reading = clocks.after_a_move(table, arrived, game)
    moment = Moment(table.step + 1, game, events, seat, run, unasked, clocks=reading)
    return await tables.commit(table, moment)


def _tried(table: Table, deed: Callable[[Game, list[Event]], None]) -> tuple[Game, list[Event]]:
    """A copy of the game after a deed, and what happened."""
    game, events = table.live_game().clone(), list[Event]()
    with unprocessable(IllegalAction):
        deed(game, events)
    return game, events
