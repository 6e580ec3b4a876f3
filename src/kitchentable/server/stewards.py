"""What goes on at a table unasked: its bots play, and its clocks run out."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from kitchentable.server import clocks, moves
from kitchentable.server.refusal import Refusal
from kitchentable.server.table import Table

if TYPE_CHECKING:
    from kitchentable.server.tables import Tables

RETRY_SECONDS = 1.0
# The process that wrote the last step thinks for the bot. Another steps in after this long.
DEFERENCE_SECONDS = 4.0
# A clock stands still while the database is down, however little is left on it.
LEAST_WAIT_SECONDS = 0.05


def attend(tables: Tables, table: Table) -> None:
    if _idle(table.bots) and table.bot_to_move():
        table.bots = asyncio.create_task(_play_bots(tables, table))
    if _idle(table.timekeeper) and clocks.until_time_is_up(table) is not None:
        table.timekeeper = asyncio.create_task(_keep_time(tables, table))


def keeps_time(table: Table) -> bool:
    return not _idle(table.timekeeper)


def dismiss(table: Table) -> None:
    for task in filter(None, (table.bots, table.timekeeper)):
        task.cancel()


def _idle(task: asyncio.Task[None] | None) -> bool:
    return task is None or task.done()


async def _play_bots(tables: Tables, table: Table) -> None:
    while (name := table.bot_to_move()) and (now := table.now):
        if not table.moved_here:
            await _change_within(table, DEFERENCE_SECONDS, now.step)
            table.moved_here |= table.step == now.step
            continue
        action = await tables.pool.choose(name, now.game)
        try:
            await moves.move_for_bot(tables, table, now.step, [action])
        except Refusal:  # The database may yet recover.
            await asyncio.sleep(RETRY_SECONDS)


async def _keep_time(tables: Tables, table: Table) -> None:
    while (left := clocks.until_time_is_up(table)) is not None:
        if left:
            with suppress(TimeoutError):
                async with asyncio.timeout(max(left, LEAST_WAIT_SECONDS)):
                    await table.changed.wait()
            continue
        try:
            await moves.call_time(tables, table)
        except Refusal:
            await asyncio.sleep(RETRY_SECONDS)


async def _change_within(table: Table, seconds: float, step: int) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while table.step == step:
                await table.changed.wait()
