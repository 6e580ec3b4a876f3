"""Playing again: a new table, at which everyone's token is good."""

from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus

from kitchentable.server.hosting import lay, reseat
from kitchentable.server.model import Seat
from kitchentable.server.refusal import Refusal
from kitchentable.server.table import Table
from kitchentable.server.tables import Tables
from kitchentable.server.tokens import new_id


async def rematch(tables: Tables, table: Table, seats: Sequence[int]) -> str:
    """Offer one, or accept it. Whoever comes late takes their seat back from its bot."""

    async def offer() -> str:
        if not table.over:
            raise Refusal(HTTPStatus.FORBIDDEN, "A rematch waits until this game is over.")
        if table.room.rematch and not (await tables.get(table.room.rematch)).room.cancelled:
            return table.room.rematch
        heading = replace(table.heading, id=new_id())
        await lay(tables, heading, [_kept(seat, seats) for seat in table.seats])
        await tables.amend(table, replace(table.room, rematch=heading.id))
        return heading.id

    async def accept() -> None:
        own = [again.seats[seat] for seat in seats]
        if any(seat.token_hash != table.seats[seat.seat].token_hash for seat in own):
            raise Refusal(HTTPStatus.CONFLICT, "A bot has been given your seat at the rematch.")
        if coming := [replace(seat, awaited=False, stand_in=None) for seat in own if seat.awaited]:
            await reseat(tables, again, coming)

    again = await tables.get(await tables.change(table, offer))
    await tables.change(again, accept)
    return again.id


def _kept(seat: Seat, offering: Sequence[int]) -> Seat:
    """A person agrees afresh to the game, and to hints."""
    if not seat.token_hash:
        return seat
    return replace(seat, stand_in=None, allows_hints=False, awaited=seat.seat not in offering)
