"""Tables on disk: the set-up and cards once, then each step's actions, events and snapshot."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import asdict, fields
from typing import Any, NamedTuple

import sqlalchemy as sa

from kitchentable.core.events import Event
from kitchentable.core.game import Game
from kitchentable.core.saving import packed, save_setup, save_state, to_json, unpacked
from kitchentable.core.state import Json
from kitchentable.games import restore
from kitchentable.replays.record import Entry, Player, Record
from kitchentable.server.storage.records import (
    CHAT_SHOWN,
    FIRST_STEP,
    ChatMessage,
    Clock,
    ClockStamp,
    ClockState,
    LogEntry,
    Room,
    Seat,
    Snapshot,
    TableConfig,
    UndoRefusal,
    UndoRequest,
    line_of_play,
)

# The migrations define the columns. These only name them.
TABLES = sa.table(
    "tables",
    *map(sa.column, ("id", "game", "host_hash", "invite_hash", "created", "version", "rematch")),
    *(sa.column(name, sa.JSON) for name in ("options", "clock", "request", "refusals", "stamp")),
    *(sa.column(name, sa.Boolean) for name in ("open_lists", "cancelled")),
    *(sa.column(name, sa.LargeBinary) for name in ("setup", "opening")),
)
SEATS = sa.table(
    "seats",
    *map(sa.column, ("table_id", "seat", "player", "name", "deck", "token_hash", "stand_in")),
    *(sa.column(name, sa.Boolean) for name in ("awaited", "allows_hints")),
)
STEPS = sa.table(
    "steps",
    *map(sa.column, ("table_id", "step", "seat", "created", "back_to")),
    *(sa.column(name, sa.JSON) for name in ("actions", "events", "clocks")),
    sa.column("unasked", sa.Boolean),
    sa.column("snapshot", sa.LargeBinary),
)
CHAT = sa.table("remarks", *map(sa.column, ("table_id", "number", "seat", "text")))
ADD_STEP = STEPS.insert()

CHANNEL = "kitchentable"


class WriteConflict(Exception):
    """Another process has changed the table first."""


class StoredTable(NamedTuple):
    config: TableConfig
    room: Room
    current: Snapshot | None


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.shared = engine.dialect.name == "postgresql"
        """Other processes may serve the same tables."""
        self.process = secrets.token_hex(4)

    def add_table(self, config: TableConfig, seats: Sequence[Seat], game: Game | None) -> None:
        with self.engine.begin() as connection:
            _insert_table(connection, config, seats)
            if game:
                _start_game(connection, config.id, Snapshot(FIRST_STEP, game))

    def add_record(self, config: TableConfig, record: Record) -> None:
        """A finished game from a file. Nobody has a seat at it."""
        seats = [Seat(n, *player, token_hash="") for n, player in enumerate(record.players)]
        common = {"table_id": config.id, "unasked": False, "created": time.time()}
        rows = [
            entry._asdict() | common | {"step": step, "events": _events_as_json(entry.events)}
            for step, entry in enumerate(record.entries, FIRST_STEP)
        ]
        with self.engine.begin() as connection:
            _insert_table(connection, config, seats, record.setup)
            connection.execute(ADD_STEP, rows)

    def update_room(self, table_id: str, before: Room, room: Room, first: Snapshot | None) -> None:
        """Replace the room, and with a first step, begin the game."""
        unchanged = (TABLES.c.id == table_id) & (TABLES.c.version == before.version)
        values = {f.name: getattr(room, f.name) for f in fields(room) if f.name in TABLES.c}
        with self.engine.begin() as connection:
            if not connection.execute(TABLES.update().where(unchanged).values(values)).rowcount:
                raise WriteConflict
            for seat in set(room.seats) - set(before.seats):
                place = (SEATS.c.table_id == table_id) & (SEATS.c.seat == seat.seat)
                connection.execute(SEATS.update().where(place).values(asdict(seat)))
            for message in set(room.chat) - set(before.chat):
                connection.execute(CHAT.insert().values(table_id=table_id, **message._asdict()))
            if first:
                _start_game(connection, table_id, first)
            self._notify(connection, {"changed": [table_id]})

    def add_steps(self, rows: Sequence[Json]) -> None:
        """All or none, with one sync."""
        try:
            with self.engine.begin() as connection:
                connection.execute(ADD_STEP, rows)
                self._notify(connection, {"changed": [row["table_id"] for row in rows]})
        except sa.exc.IntegrityError:
            raise WriteConflict from None

    def notify(self, notice: Json) -> None:
        with self.engine.begin() as connection:
            self._notify(connection, notice)

    def read_table(self, table_id: str) -> StoredTable | None:
        with self.engine.begin() as connection:
            row = connection.execute(TABLES.select().where(TABLES.c.id == table_id)).first()
            if row is None:
                return None
            stored = {field.name: getattr(row, field.name) for field in fields(TableConfig)}
            stored["clock"] = Clock(*row.clock) if row.clock else None
            config = TableConfig(**stored)
            steps = STEPS.select().where(STEPS.c.table_id == table_id)
            last = connection.execute(steps.order_by(STEPS.c.step.desc()).limit(1)).first()
            current = _snapshot(connection, table_id, last) if last else None
            return StoredTable(config, _room(connection, row), current)

    def read_version(self, table_id: str) -> tuple[int, int]:
        """Its room's version and its last step, which between them count every change."""
        last = sa.select(sa.func.max(STEPS.c.step)).where(STEPS.c.table_id == table_id)
        wanted = sa.select(TABLES.c.version, last.scalar_subquery()).where(TABLES.c.id == table_id)
        with self.engine.begin() as connection:
            version, step = connection.execute(wanted).one()
        return version, step or FIRST_STEP - 1

    def read_step(self, table_id: str, step: int) -> Snapshot:
        """From its snapshot. The rules are never run again, so it outlives any fix to them."""
        wanted = STEPS.select().where(STEPS.c.table_id == table_id, STEPS.c.step == step)
        with self.engine.begin() as connection:
            return _snapshot(connection, table_id, connection.execute(wanted).one())

    def read_log(self, table_id: str) -> list[LogEntry]:
        wanted = sa.select(*STEPS.c[LogEntry._fields]).where(STEPS.c.table_id == table_id)
        with self.engine.begin() as connection:
            rows = connection.execute(wanted.order_by(STEPS.c.step))
            return [LogEntry(*row)._replace(events=_events(row.events)) for row in rows]

    def read_record(self, table_id: str, seats: Sequence[Seat]) -> Record:
        line = line_of_play(self.read_log(table_id))
        wanted = sa.select(STEPS.c.step, STEPS.c.snapshot).where(STEPS.c.table_id == table_id)
        with self.engine.begin() as connection:
            snapshots = {row.step: row.snapshot for row in connection.execute(wanted)}
            setup = _setup(connection, table_id)
        entries = [Entry(e.seat, e.actions, e.events, snapshots[e.step]) for e in line]
        return Record([Player(seat.player, seat.name) for seat in seats], setup, entries)

    def check(self) -> None:
        with self.engine.begin() as connection:
            connection.execute(sa.select(TABLES.c.id).limit(1))

    def _notify(self, connection: sa.Connection, notice: Json) -> None:
        """The other processes hear it if, and when, the transaction is committed."""
        if self.shared:
            payload = to_json({"process": self.process, **notice})
            connection.execute(sa.select(sa.func.pg_notify(CHANNEL, payload)))


def step_row(table_id: str, snapshot: Snapshot) -> Json:
    return {
        "table_id": table_id,
        "step": snapshot.step,
        "seat": snapshot.seat,
        "actions": snapshot.actions,
        "events": _events_as_json(snapshot.events),
        "snapshot": packed(save_state(snapshot.game)),
        "unasked": snapshot.unasked,
        "back_to": snapshot.back_to,
        "clocks": snapshot.clocks,
        "created": snapshot.created,
    }


def _insert_table(
    connection: sa.Connection,
    config: TableConfig,
    seats: Sequence[Seat],
    setup: bytes | None = None,
) -> None:
    connection.execute(TABLES.insert().values(**asdict(config), setup=setup, created=time.time()))
    connection.execute(SEATS.insert(), [{"table_id": config.id, **asdict(s)} for s in seats])


def _start_game(connection: sa.Connection, table_id: str, first: Snapshot) -> None:
    setup = packed(save_setup(first.game))
    connection.execute(TABLES.update().where(TABLES.c.id == table_id).values(setup=setup))
    connection.execute(ADD_STEP, step_row(table_id, first))


def _room(connection: sa.Connection, table: sa.Row[Any]) -> Room:
    columns = SEATS.c[tuple(field.name for field in fields(Seat))]
    seats = sa.select(*columns).where(SEATS.c.table_id == table.id).order_by(SEATS.c.seat)
    chat = sa.select(*CHAT.c[ChatMessage._fields]).where(CHAT.c.table_id == table.id)
    latest = connection.execute(chat.order_by(CHAT.c.number.desc()).limit(CHAT_SHOWN))
    stamp = table.stamp
    return Room(
        tuple(Seat(*row) for row in connection.execute(seats)),
        table.version,
        tuple(sorted(ChatMessage(*row) for row in latest)),
        UndoRequest(*table.request) if table.request else None,
        table.rematch,
        tuple(UndoRefusal(*refusal) for refusal in table.refusals or ()),
        ClockStamp(stamp[0], stamp[1], ClockState(*stamp[2])) if stamp else None,
        table.cancelled,
    )


def _setup(connection: sa.Connection, table_id: str) -> bytes:
    wanted = sa.select(TABLES.c.setup).where(TABLES.c.id == table_id)
    setup: bytes = connection.execute(wanted).scalar_one()
    return setup


def _snapshot(connection: sa.Connection, table_id: str, row: sa.Row[Any]) -> Snapshot:
    game = restore(unpacked(_setup(connection, table_id)) | unpacked(row.snapshot))
    clocks = ClockState(*row.clocks) if row.clocks else None
    details = row.seat, row.actions, row.unasked, row.back_to, clocks, row.created
    return Snapshot(row.step, game, _events(row.events), *details)


def _events_as_json(events: Sequence[Event]) -> list[Json]:
    return [event._asdict() for event in events]


def _events(events: list[Json]) -> list[Event]:
    return [Event(**event) for event in events]
