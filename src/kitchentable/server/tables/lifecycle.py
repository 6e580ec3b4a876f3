"""Creating tables, filling their seats and cancelling them."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus
from typing import NamedTuple

from kitchentable.core.errors import CodedError
from kitchentable.core.game import Game, state_of
from kitchentable.core.saving import packed, save_setup, save_state
from kitchentable.core.state import Json
from kitchentable.games import spec_of
from kitchentable.games.inputs import InputFile
from kitchentable.replays.record import Record
from kitchentable.server.refusal import Refusal, unprocessable
from kitchentable.server.storage.records import Clock, Seat, TableConfig
from kitchentable.server.tables.new_games import (
    check_bots_decks,
    new_seats,
    resolve_options,
    resume,
    start,
)
from kitchentable.server.tables.registry import TableRegistry
from kitchentable.server.tables.table import Table
from kitchentable.server.tokens import derived_secret, hashed, new_id, new_secret
from kitchentable.server.workers.card_sets import names_a_collection


class Credentials(NamedTuple):
    """What the host of a new table is given."""

    id: str
    token: str
    invite: str


async def create(
    tables: TableRegistry,
    game_id: str,
    options: Json,
    players: Sequence[str],
    name: str | None = None,
    clock: Clock | None = None,
    opening: Game | None = None,
    open_lists: bool = False,
) -> Credentials:
    """The lists of an `opening` are open, as they are in the finished game that it comes from."""
    token, invite = new_secret(), new_secret()
    with unprocessable():
        seats = new_seats(players, options, hashed(token), name)
    saved = packed(save_setup(opening) | save_state(opening)) if opening else None
    hashes = hashed(token), hashed(invite)
    config = TableConfig(
        new_id(), game_id, options, *hashes, clock, saved, open_lists or bool(saved)
    )
    await add(tables, config, seats)
    return Credentials(config.id, token, invite)


async def add(tables: TableRegistry, config: TableConfig, seats: Sequence[Seat]) -> None:
    await tables.add(config, seats, await _game_if_full(tables, config, seats))


async def import_record(tables: TableRegistry, record: Record) -> Credentials:
    token, invite = new_secret(), new_secret()
    game_id = state_of(record.game_at(-1)).game_id
    config = TableConfig(new_id(), game_id, {}, hashed(token), hashed(invite))
    await tables.db.write(tables.store.add_record, config, record)
    return Credentials(config.id, token, invite)


async def join(
    tables: TableRegistry,
    table: Table,
    invite: str,
    name: str | None,
    deck: str | None,
    attempt: str | None,
) -> tuple[str, int]:
    """Gives the token and the seat. One attempt always gets the same, so it can be retried."""
    if hashed(invite) != table.config.invite_hash:
        raise Refusal(HTTPStatus.FORBIDDEN, "table.wrong_invite")
    token = derived_secret(invite, attempt) if attempt else new_secret()

    async def work() -> int:
        if held := [seat.seat for seat in table.seats if seat.token_hash == hashed(token)]:
            return held[0]
        seat = _next_free(table)
        if deck and (table.config.opening or table.current):
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "table.decks_dealt")
        taken = Seat(seat.seat, seat.player, name, deck or seat.deck, hashed(token))
        await update_seats(tables, table, [taken])
        return seat.seat

    return token, await tables.change(table, work)


async def cancel(tables: TableRegistry, table: Table, seats: Sequence[int], host: bool) -> None:
    """A guest only gives up their seat, unless it is a rematch, which needs everyone."""

    async def work() -> None:
        if table.current:
            raise Refusal(HTTPStatus.CONFLICT, "table.started")
        if host or any(seat.awaited for seat in table.seats):
            await tables.update_room(table, replace(table.room, cancelled=True))
        else:
            empty = new_seats([seat.player for seat in table.seats], table.config.options, "")
            await update_seats(tables, table, [empty[seat] for seat in seats])

    await tables.change(table, work)


async def decks_for_guest(tables: TableRegistry, table: Table) -> list[str]:
    """The bundled decks or armies with which the next friend could join."""
    if table.config.opening or table.current:
        return []
    seat, fitting = _next_free(table), []
    for deck, bundled in spec_of(table.config.game).decks.items():
        if table.config.options.get("format", bundled.format) != bundled.format:
            continue
        try:
            await _game_if_full(tables, table.config, _with(table, [replace(seat, deck=deck)]))
        except Refusal as refusal:
            if refusal.status != HTTPStatus.UNPROCESSABLE_ENTITY:
                raise
        else:
            fitting.append(deck)
    return fitting


async def update_seats(tables: TableRegistry, table: Table, changed: Sequence[Seat]) -> None:
    """Begins the game if that fills the table. Only for work given to `TableRegistry.change`."""
    table.refuse_if_cancelled()
    seats, request = _with(table, changed), table.room.request
    if any(seat.stand_in != table.seats[seat.seat].stand_in for seat in changed):
        request = None  # Others may now have to agree to that undo, or be unable to.
    game = None if table.current else await _game_if_full(tables, table.config, seats)
    await tables.update_room(table, replace(table.room, seats=seats, request=request), game)


def _next_free(table: Table) -> Seat:
    """An empty seat, or else one that a bot is keeping for a friend who is late."""
    table.refuse_if_cancelled()
    if not table.over and (free := [seat for seat in table.seats if seat.free]):
        return min(free, key=lambda seat: seat.taken)
    raise Refusal(HTTPStatus.CONFLICT, "table.full")


def _with(table: Table, changed: Sequence[Seat]) -> tuple[Seat, ...]:
    return tuple({seat.seat: seat for seat in (*table.seats, *changed)}.values())


async def _game_if_full(
    tables: TableRegistry, config: TableConfig, seats: Sequence[Seat]
) -> Game | None:
    """While a seat is empty the game is still started, but only to check its options and decks."""
    with unprocessable():
        if config.opening:
            game = await asyncio.to_thread(resume, config.opening, len(seats))
        elif names_a_collection(config.options.get("cards")):
            game = await _from_a_collection(tables, config, seats)
        else:
            read = tables.uploads.read
            options = await tables.db.read(
                resolve_options, config.game, config.options, seats, read
            )
            if options.get("cards"):
                options["cards"] = await tables.sets.get(config.game, config.options["cards"])
            secret = _secret(config, seats)
            game = await asyncio.to_thread(start, config.game, options, len(seats), secret)
        check_bots_decks(game, seats)
        if config.clock and state_of(game).time_limit:
            raise CodedError("new_table.two_clocks")
    return game if all(seat.taken for seat in seats) else None


async def _from_a_collection(
    tables: TableRegistry, config: TableConfig, seats: Sequence[Seat]
) -> Game:
    """A worker starts it, and reads its decks' cards. Packs need all the others too."""
    plain, spec = config.options | {"cards": None}, spec_of(config.game)
    options = await tables.db.read(resolve_options, config.game, plain, seats, tables.uploads.read)
    lists = [deck.text for deck in options.get("decks", ()) if isinstance(deck, InputFile)]
    secret = _secret(config, seats)
    sealed = spec.boosters is not None and options.get("format") == spec.boosters.format
    whole = sealed or not lists
    pool = await tables.sets.for_decks(config.game, config.options["cards"], lists, whole)
    return await tables.jobs.run(start, config.game, options | {"cards": pool}, len(seats), secret)


def _secret(config: TableConfig, seats: Sequence[Seat]) -> list[int]:
    return [] if config.open_lists else [seat.seat for seat in seats if seat.person]
