"""Laying tables and filling their seats: afresh, as a rematch, part-way, or from a file."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus

from kitchentable.core.game import Game, state_of
from kitchentable.core.saving import packed, save_setup, save_state
from kitchentable.core.state import Json
from kitchentable.games import spec_of
from kitchentable.replays.record import Record
from kitchentable.server.model import Clock, Heading, Seat
from kitchentable.server.refusal import Refusal, unprocessable
from kitchentable.server.schemas import Laid
from kitchentable.server.seating import deal, lay_seats, resolve, resume
from kitchentable.server.table import Table
from kitchentable.server.tables import Tables
from kitchentable.server.tokens import hashed, new_id, new_secret


async def create(
    tables: Tables,
    game_id: str,
    options: Json,
    players: Sequence[str],
    name: str | None,
    clock: Clock | None,
    opening: Game | None = None,
) -> Laid:
    token, invite = new_secret(), new_secret()
    with unprocessable():
        seats = lay_seats(players, options, hashed(token), name)
    start = packed(save_setup(opening) | save_state(opening)) if opening else None
    heading = Heading(new_id(), game_id, options, hashed(token), hashed(invite), clock, start)
    await tables.lay(heading, seats, await _deal(tables, heading, seats))
    return {"id": heading.id, "token": token, "invite": invite}


async def bring_in(tables: Tables, record: Record) -> Laid:
    token, invite = new_secret(), new_secret()
    game_id = state_of(record.game_at(-1)).game_id
    heading = Heading(new_id(), game_id, {}, hashed(token), hashed(invite))
    await tables.clerk.write(tables.store.add_record, heading, record)
    return {"id": heading.id, "token": token, "invite": invite}


async def join(
    tables: Tables, table: Table, invite: str, name: str | None, deck: str | None
) -> tuple[str, int]:
    if hashed(invite) != table.heading.invite_hash:
        raise Refusal(HTTPStatus.FORBIDDEN, "That is not this table's invitation.")

    async def work() -> tuple[str, int]:
        seat, token = _next_free(table), new_secret()
        if deck and table.heading.opening:
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "This game's decks are already dealt.")
        seat = replace(seat, name=name, deck=deck or seat.deck, token_hash=hashed(token))
        await reseat(tables, table, [seat])
        return token, seat.seat

    return await tables.change(table, work)


async def decks_for_guest(tables: Tables, table: Table) -> list[str]:
    """The bundled decks or armies with which the next friend could sit down."""
    if table.heading.opening:
        return []
    seat, fitting = _next_free(table), []
    for deck, bundled in spec_of(table.heading.game).decks.items():
        if table.heading.options.get("format", bundled.format) != bundled.format:
            continue
        try:
            await _deal(tables, table.heading, _with(table, [replace(seat, deck=deck)]))
        except Refusal as refusal:
            if refusal.status != HTTPStatus.UNPROCESSABLE_ENTITY:
                raise
        else:
            fitting.append(deck)
    return fitting


async def reseat(tables: Tables, table: Table, changed: Sequence[Seat]) -> None:
    """Change some seats, and begin the game if that fills the table. For `Tables.change`."""
    seats = _with(table, changed)
    game = None if table.now else await _deal(tables, table.heading, seats)
    await tables.amend(table, replace(table.room, seats=seats), game)


async def rematch(tables: Tables, table: Table, seats: Sequence[int]) -> str:
    """Offer one, or accept it. Everyone's token is good at the new table."""

    async def offer() -> str:
        if not table.over:
            raise Refusal(HTTPStatus.FORBIDDEN, "A rematch waits until this game is over.")
        if table.room.rematch:
            return table.room.rematch
        heading = replace(table.heading, id=new_id())
        kept = [
            replace(seat, stand_in=None, awaited=bool(seat.token_hash) and seat.seat not in seats)
            for seat in table.seats
        ]
        await tables.lay(heading, kept, await _deal(tables, heading, kept))
        await tables.amend(table, replace(table.room, rematch=heading.id))
        return heading.id

    async def accept() -> None:
        own = [again.seats[seat] for seat in seats]
        if any(seat.token_hash != table.seats[seat.seat].token_hash for seat in own):
            raise Refusal(HTTPStatus.CONFLICT, "A bot has been given your seat at the rematch.")
        if coming := [replace(seat, awaited=False) for seat in own if seat.awaited]:
            await reseat(tables, again, coming)

    again = await tables.get(await tables.change(table, offer))
    await tables.change(again, accept)
    return again.id


def _next_free(table: Table) -> Seat:
    for seat in table.seats:
        if seat.free:
            return seat
    raise Refusal(HTTPStatus.CONFLICT, "Every seat at this table is taken.")


def _with(table: Table, changed: Sequence[Seat]) -> tuple[Seat, ...]:
    return tuple({seat.seat: seat for seat in (*table.seats, *changed)}.values())


async def _deal(tables: Tables, heading: Heading, seats: Sequence[Seat]) -> Game | None:
    """The game, once the seats are full. Till then it is dealt only to find what is wrong."""
    with unprocessable():
        if heading.opening:
            game = await asyncio.to_thread(resume, heading.opening, len(seats))
        else:
            read = tables.uploads.read
            options = await tables.clerk.read(resolve, heading.game, heading.options, seats, read)
            game = await asyncio.to_thread(deal, heading.game, options, len(seats))
        if heading.clock and state_of(game).time_limit:
            raise ValueError("A battle for a set time has its own clock, and takes no other.")
    return game if all(seat.taken for seat in seats) else None
