"""Playing again: a new table, at which everyone's token is good."""

from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus

from kitchentable.server.refusal import Refusal
from kitchentable.server.storage.records import Seat
from kitchentable.server.tables.lifecycle import add, update_seats
from kitchentable.server.tables.registry import TableRegistry
from kitchentable.server.tables.table import Table
from kitchentable.server.tokens import new_id


async def rematch(tables: TableRegistry, table: Table, seats: Sequence[int]) -> str:
    """Offer one, or accept it. Whoever comes late takes their seat back from its bot."""

    async def offer() -> str:
        if not table.over:
            raise Refusal(HTTPStatus.FORBIDDEN, "table.rematch_too_early")
        if table.room.rematch and not (await tables.get(table.room.rematch)).room.cancelled:
            return table.room.rematch
        config = replace(table.config, id=new_id())
        await add(tables, config, [_seat_for_rematch(seat, seats) for seat in table.seats])
        await tables.update_room(table, replace(table.room, rematch=config.id))
        return config.id

    async def accept() -> None:
        own = [again.seats[seat] for seat in seats]
        if any(seat.token_hash != table.seats[seat.seat].token_hash for seat in own):
            raise Refusal(HTTPStatus.CONFLICT, "seat.lost_at_rematch")
        if coming := [replace(seat, awaited=False, stand_in=None) for seat in own if seat.awaited]:
            await update_seats(tables, again, coming)

    again = await tables.get(await tables.change(table, offer))
    await tables.change(again, accept)
    return again.id


def _seat_for_rematch(seat: Seat, offering: Sequence[int]) -> Seat:
    """A person agrees afresh to the game, and to hints."""
    if not seat.token_hash:
        return seat
    return replace(seat, stand_in=None, allows_hints=False, awaited=seat.seat not in offering)
