"""The steps that go through the rules: a move, a concession, and running out of time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from http import HTTPStatus
from typing import TYPE_CHECKING

from kitchentable.core.errors import IllegalAction
from kitchentable.core.events import Event
from kitchentable.core.game import Game
from kitchentable.core.preview import apply_run
from kitchentable.games import spec_of
from kitchentable.server.refusal import Refusal, unprocessable
from kitchentable.server.storage.records import BY_HAND, Snapshot
from kitchentable.server.tables import clocks
from kitchentable.server.tables.table import Table
from kitchentable.server.workers.bot_pool import Actions

if TYPE_CHECKING:
    from kitchentable.server.tables.registry import TableRegistry


async def move(
    tables: TableRegistry,
    table: Table,
    seats: Sequence[int],
    step: int,
    actions: Actions,
    unasked: bool,
) -> Snapshot:
    async def work() -> Snapshot:
        table.decision_of(seats, step)
        return await _play(tables, table, actions, unasked)

    return await tables.change(table, work)


async def move_for_bot(tables: TableRegistry, table: Table, step: int, actions: Actions) -> None:
    """Unless a step, the seat's owner or a request to undo has come first."""

    async def work() -> None:
        if table.step == step and table.bot_to_move():
            await _play(tables, table, actions, unasked=True)

    await tables.change(table, work)


async def by_hand(
    tables: TableRegistry, table: Table, seats: Sequence[int], step: int, act: Sequence[str | int]
) -> Snapshot:
    """It earns no time on the clock."""

    async def work() -> Snapshot:
        _, seat = table.actor_of(seats, step)
        game, events = _on_a_copy(table, lambda game, events: game.by_hand(seat, act, events))
        actions = [[BY_HAND, *act]]
        snapshot = Snapshot(table.step + 1, game, events, seat, actions, clocks=clocks.read(table))
        return await tables.commit(table, snapshot)

    return await tables.change(table, work)


async def concede(
    tables: TableRegistry, table: Table, seats: Sequence[int], seat: int | None
) -> Snapshot:
    """For a hot-seat token that names no seat, the one to decide gives up."""

    async def work() -> Snapshot:
        to_move = table.live_game().to_move
        leaver = seat if seat is not None else to_move if to_move in seats else seats[0]
        if leaver not in seats:
            raise Refusal(HTTPStatus.FORBIDDEN, "seat.not_yours")
        game, events = _on_a_copy(table, lambda game, events: game.concede(leaver, events))
        snapshot = Snapshot(table.step + 1, game, events, leaver, clocks=clocks.read(table))
        return await tables.commit(table, snapshot)

    return await tables.change(table, work)


async def end_if_time_is_up(tables: TableRegistry, table: Table) -> None:
    async def work() -> None:
        if clocks.until_time_is_up(table) == 0:
            seat, times = clocks.running_for(table), clocks.read(table)
            game, events = _on_a_copy(table, lambda game, events: game.time_up(events, seat))
            await tables.commit(table, Snapshot(table.step + 1, game, events, clocks=times))

    await tables.change(table, work)


async def _play(tables: TableRegistry, table: Table, actions: Actions, unasked: bool) -> Snapshot:
    seat = table.live_game().to_move
    arrived = clocks.read(table)
    if spec_of(table.config.game).slow:
        with unprocessable(IllegalAction):
            game, events = await tables.bots.play(table.live_game(), actions)
    else:
        game, events = _on_a_copy(table, lambda game, events: apply_run(game, actions, events))
    times = clocks.after_a_move(table, arrived, game)
    snapshot = Snapshot(table.step + 1, game, events, seat, actions, unasked, clocks=times)
    return await tables.commit(table, snapshot)


def _on_a_copy(
    table: Table, change: Callable[[Game, list[Event]], None]
) -> tuple[Game, list[Event]]:
    """A copy of the game after a change, and what happened."""
    game, events = table.live_game().clone(), list[Event]()
    with unprocessable(IllegalAction):
        change(game, events)
    return game, events
