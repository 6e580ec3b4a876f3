"""Laying tables and filling their seats: afresh, part-way or from a file."""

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
from kitchentable.server.schemas import Join, Laid, Seated
from kitchentable.server.seating import deal, lay_seats, resolve, resume
from kitchentable.server.table import Table
from kitchentable.server.tables import Tables
from kitchentable.server.tokens import derived_secret, hashed, new_id, new_secret


async def create(
    tables: Tables,
    game_id: str,
    options: Json,
    players: Sequence[str],
    name: str | None,
    clock: Clock | None,
    opening: Game | None = None,
    open_lists: bool = False,
) -> Laid:
    """The lists of an `opening` are open, as they are in the finished game that it comes from."""
    token, invite = new_secret(), new_secret()
    with unprocessable():
        seats = lay_seats(players, options, hashed(token), name)
    start = packed(save_setup(opening) | save_state(opening)) if opening else None
    secrets = hashed(token), hashed(invite)
    heading = Heading(new_id(), game_id, options, *secrets, clock, start, open_lists or bool(start))
    await lay(tables, heading, seats)
    return {"id": heading.id, "token": token, "invite": invite}


async def lay(tables: Tables, heading: Heading, seats: Sequence[Seat]) -> None:
    await tables.lay(heading, seats, await _deal(tables, heading, seats))


async def bring_in(tables: Tables, record: Record) -> Laid:
    token, invite = new_secret(), new_secret()
    game_id = state_of(record.game_at(-1)).game_id
    heading = Heading(new_id(), game_id, {}, hashed(token), hashed(invite))
    await tables.clerk.write(tables.store.add_record, heading, record)
    return {"id": heading.id, "token": token, "invite": invite}


async def join(tables: Tables, table: Table, wish: Join) -> Seated:
    """The same attempt always comes to the same token, so a lost answer can be asked for again."""
    if hashed(wish.invite) != table.heading.invite_hash:
        raise Refusal(HTTPStatus.FORBIDDEN, "That is not this table's invitation.")
    token = derived_secret(wish.invite, wish.attempt) if wish.attempt else new_secret()

    async def work() -> int:
        if held := [seat.seat for seat in table.seats if seat.token_hash == hashed(token)]:
            return held[0]
        seat = _next_free(table)
        if wish.deck and (table.heading.opening or table.now):
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "This game's decks are already dealt.")
        deck = wish.deck or seat.deck
        await reseat(tables, table, [Seat(seat.seat, seat.player, wish.name, deck, hashed(token))])
        return seat.seat

    return {"token": token, "seat": await tables.change(table, work)}


async def cancel(tables: Tables, table: Table, seats: Sequence[int], host: bool) -> None:
    """A guest only gives up their seat, unless it is a rematch, which needs everyone."""

    async def work() -> None:
        if table.now:
            raise Refusal(HTTPStatus.CONFLICT, "The game has begun. You can concede it.")
        if host or any(seat.awaited for seat in table.seats):
            await tables.amend(table, replace(table.room, cancelled=True))
        else:
            laid = lay_seats([seat.player for seat in table.seats], table.heading.options, "")
            await reseat(tables, table, [laid[seat] for seat in seats])

    await tables.change(table, work)


async def decks_for_guest(tables: Tables, table: Table) -> list[str]:
    """The bundled decks or armies with which the next friend could sit down."""
    if table.heading.opening or table.now:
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
    table.refuse_if_cancelled()
    seats, request = _with(table, changed), table.room.request
    if any(seat.stand_in != table.seats[seat.seat].stand_in for seat in changed):
        request = None  # Others may now have to agree to it, or be unable to.
    game = None if table.now else await _deal(tables, table.heading, seats)
    await tables.amend(table, replace(table.room, seats=seats, request=request), game)


def _next_free(table: Table) -> Seat:
    """An empty seat, or else one that a bot is keeping for a friend who is late."""
    table.refuse_if_cancelled()
    if not table.over and (free := [seat for seat in table.seats if seat.free]):
        return min(free, key=lambda seat: seat.taken)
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
            if options.get("cards"):
                options["cards"] = await tables.sets.get(heading.game, heading.options["cards"])
            secret = [] if heading.open_lists else [s.seat for s in seats if s.person]
            game = await asyncio.to_thread(deal, heading.game, options, len(seats), secret)
        if heading.clock and state_of(game).time_limit:
            raise ValueError("A battle for a set time has its own clock, and takes no other.")
    return game if all(seat.taken for seat in seats) else None
