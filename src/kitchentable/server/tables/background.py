"""A table's background tasks: one plays its bots, and one waits for a clock to run out."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from kitchentable.server.refusal import Refusal
from kitchentable.server.tables import clocks, moves
from kitchentable.server.tables.table import Table

if TYPE_CHECKING:
    from kitchentable.server.tables.registry import TableRegistry

RETRY_SECONDS = 1.0
# The process that wrote the last step runs the bot. Another takes over after this long.
TAKEOVER_SECONDS = 4.0
# A clock stands still while the database is down, however little is left on it.
LEAST_WAIT_SECONDS = 0.05


def start_tasks(tables: TableRegistry, table: Table) -> None:
    if _idle(table.bot_task) and table.bot_to_move():
        table.bot_task = asyncio.create_task(_play_bots(tables, table))
    if _idle(table.clock_task) and clocks.until_time_is_up(table) is not None:
        table.clock_task = asyncio.create_task(_watch_clock(tables, table))


def clock_is_watched(table: Table) -> bool:
    return not _idle(table.clock_task)


def cancel_tasks(table: Table) -> None:
    for task in filter(None, (table.bot_task, table.clock_task)):
        task.cancel()


def _idle(task: asyncio.Task[None] | None) -> bool:
    return task is None or task.done()


async def _play_bots(tables: TableRegistry, table: Table) -> None:
    while (name := table.bot_to_move()) and (current := table.current):
        if not table.moved_here:
            await _wait_for_a_step(table, TAKEOVER_SECONDS, current.step)
            table.moved_here |= table.step == current.step
            continue
        action = await tables.bots.choose(name, current.game)
        try:
            await moves.move_for_bot(tables, table, current.step, [action])
        except Refusal:  # The database may yet recover.
            await asyncio.sleep(RETRY_SECONDS)


async def _watch_clock(tables: TableRegistry, table: Table) -> None:
    while (left := clocks.until_time_is_up(table)) is not None:
        if left:
            with suppress(TimeoutError):
                async with asyncio.timeout(max(left, LEAST_WAIT_SECONDS)):
                    await table.changed.wait()
            continue
        try:
            await moves.end_if_time_is_up(tables, table)
        except Refusal:
            await asyncio.sleep(RETRY_SECONDS)


async def _wait_for_a_step(table: Table, seconds: float, step: int) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while table.step == step:
                await table.changed.wait()
