"""What people do at a table besides play: talk, take a name, and leave a seat to a bot."""

from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus

from kitchentable.ai import bot
from kitchentable.server import presence
from kitchentable.server.hosting import reseat
from kitchentable.server.model import REMARKS_SHOWN, Remark, Seat
from kitchentable.server.refusal import Refusal, unprocessable
from kitchentable.server.table import Table
from kitchentable.server.tables import Tables


async def say(tables: Tables, table: Table, seat: int, text: str) -> None:
    async def work() -> None:
        room = table.room
        chat = (*room.chat, Remark(room.version + 1, seat, text))[-REMARKS_SHOWN:]
        await tables.amend(table, replace(room, chat=chat))

    await tables.change(table, work)


async def rename(tables: Tables, table: Table, seat: int, name: str | None) -> None:
    await tables.change(
        table, lambda: reseat(tables, table, [replace(table.seats[seat], name=name)])
    )


async def stand_in(
    tables: Tables, table: Table, seats: Sequence[int], number: int, name: str | None
) -> None:
    """Give a seat to a bot, or with no bot's name, take it back."""
    if name is not None:
        with unprocessable():
            bot(name)
    if not 0 <= number < len(table.seats):
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, f"There is no seat {number}.")

    async def work() -> None:
        await reseat(tables, table, [_handed_over(table, table.seats[number], seats, name)])

    await tables.change(table, work)


def _handed_over(table: Table, seat: Seat, askers: Sequence[int], name: str | None) -> Seat:
    if name and not seat.taken:
        return replace(seat, stand_in=name)
    table.live_game()
    if seat.seat in askers:
        return replace(seat, stand_in=name, awaited=False)
    if name is None or seat.bot:
        raise Refusal(HTTPStatus.FORBIDDEN, "That is not your seat.")
    if not table.presence.has_left(seat.seat):
        raise Refusal(
            HTTPStatus.FORBIDDEN,
            f"A bot may take a seat once its player has been gone for {presence.AWAY_SECONDS:g} "
            "seconds.",
        )
    return replace(seat, stand_in=name)
