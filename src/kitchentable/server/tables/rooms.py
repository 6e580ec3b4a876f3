"""What people do at a table besides play: chat, change their names, and hand a seat to a bot."""

from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus

from kitchentable.server.refusal import Refusal
from kitchentable.server.storage.records import CHAT_SHOWN, ChatMessage, Seat
from kitchentable.server.tables import presence
from kitchentable.server.tables.lifecycle import update_seats
from kitchentable.server.tables.registry import TableRegistry
from kitchentable.server.tables.table import Table


async def chat(tables: TableRegistry, table: Table, seat: int, text: str) -> None:
    async def work() -> None:
        room = table.room
        messages = (*room.chat, ChatMessage(room.version + 1, seat, text))[-CHAT_SHOWN:]
        await tables.update_room(table, replace(room, chat=messages))

    await tables.change(table, work)


async def rename(tables: TableRegistry, table: Table, seat: int, name: str | None) -> None:
    await tables.change(
        table, lambda: update_seats(tables, table, [replace(table.seats[seat], name=name)])
    )


async def stand_in(
    tables: TableRegistry, table: Table, seats: Sequence[int], number: int, name: str | None
) -> None:
    """Give a seat to a bot, or with no bot's name, take it back."""
    table.check_seat(number)

    async def work() -> None:
        await update_seats(tables, table, [_handed_over(table, table.seats[number], seats, name)])

    await tables.change(table, work)


def _handed_over(table: Table, seat: Seat, askers: Sequence[int], name: str | None) -> Seat:
    if name and not seat.taken:
        return replace(seat, stand_in=name)
    table.live_game()
    if seat.seat in askers:
        return replace(seat, stand_in=name, awaited=False)
    if name is None or seat.bot:
        raise Refusal(HTTPStatus.FORBIDDEN, "seat.not_yours")
    if not table.presence.has_left(seat.seat):
        raise Refusal(HTTPStatus.FORBIDDEN, "seat.not_left", seconds=round(presence.AWAY_SECONDS))
    return replace(seat, stand_in=name)
