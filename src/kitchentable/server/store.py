"""Tables on disk: the set-up and cards once, then each step's actions, events and snapshot."""

import json
import time
import zlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass

import sqlalchemy as sa

from kitchentable.core.events import Event
from kitchentable.core.game import Game
from kitchentable.core.saving import save_setup, save_state, to_json
from kitchentable.core.state import Json
from kitchentable.games import restore

# The migrations define the columns. These only name them.
TABLES = sa.table(
    "tables",
    *map(sa.column, ("id", "game", "host_hash", "invite_hash", "created")),
    sa.column("options", sa.JSON),
    sa.column("setup", sa.LargeBinary),
)
SEATS = sa.table(
    "seats", *map(sa.column, ("table_id", "seat", "player", "name", "deck", "token_hash"))
)
STEPS = sa.table(
    "steps",
    *map(sa.column, ("table_id", "step", "seat", "created")),
    sa.column("actions", sa.JSON),
    sa.column("events", sa.JSON),
    sa.column("snapshot", sa.LargeBinary),
)

FIRST_STEP = 1


@dataclass(frozen=True)
class Seat:
    seat: int
    player: str
    """`me`, `friend` or `bot:NAME`."""
    name: str | None = None
    deck: str | None = None
    token_hash: str | None = None

    @property
    def bot(self) -> str | None:
        return self.player.removeprefix("bot:") if self.player.startswith("bot:") else None

    @property
    def free(self) -> bool:
        return self.player == "friend" and self.token_hash is None


@dataclass(frozen=True)
class Heading:
    id: str
    game: str
    options: Json
    host_hash: str
    invite_hash: str


@dataclass(frozen=True)
class Moment:
    """A step, and the game as it stood after it. The game is never played on: it is cloned."""

    step: int
    game: Game
    events: Sequence[Event] = ()
    seat: int | None = None
    actions: Sequence[Sequence[str | int]] = ()


class Overtaken(Exception):
    """Another process has written that step first."""


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine

    def add_table(self, heading: Heading, seats: Sequence[Seat], game: Game | None) -> None:
        with self.engine.begin() as connection:
            connection.execute(TABLES.insert().values(**asdict(heading), created=time.time()))
            connection.execute(
                SEATS.insert(), [{"table_id": heading.id, **asdict(s)} for s in seats]
            )
            if game:
                _start(connection, heading.id, game)

    def take_seat(self, table_id: str, seat: Seat, game: Game | None) -> None:
        """Seat a friend, and begin the game if there is one."""
        place = (SEATS.c.table_id == table_id) & (SEATS.c.seat == seat.seat)
        with self.engine.begin() as connection:
            change = SEATS.update().where(place, SEATS.c.token_hash.is_(None)).values(asdict(seat))
            if not connection.execute(change).rowcount:
                raise Overtaken
            if game:
                _start(connection, table_id, game)

    def add_step(self, table_id: str, moment: Moment) -> None:
        try:
            with self.engine.begin() as connection:
                _insert_step(connection, table_id, moment)
        except sa.exc.IntegrityError:
            raise Overtaken from None

    def read_table(self, table_id: str) -> tuple[Heading, list[Seat], Moment | None] | None:
        with self.engine.begin() as connection:
            row = connection.execute(TABLES.select().where(TABLES.c.id == table_id)).first()
            if row is None:
                return None
            seats = SEATS.select().where(SEATS.c.table_id == table_id).order_by(SEATS.c.seat)
            steps = STEPS.select().where(STEPS.c.table_id == table_id)
            last = connection.execute(steps.order_by(STEPS.c.step.desc()).limit(1)).first()
            return (
                Heading(row.id, row.game, row.options, row.host_hash, row.invite_hash),
                [
                    Seat(s.seat, s.player, s.name, s.deck, s.token_hash)
                    for s in connection.execute(seats)
                ],
                _moment(row.setup, last._asdict()) if last else None,
            )

    def read_start(self, table_id: str) -> float:
        """When its game began, in seconds since the epoch."""
        first = (STEPS.c.table_id == table_id) & (STEPS.c.step == FIRST_STEP)
        with self.engine.begin() as connection:
            return float(connection.execute(sa.select(STEPS.c.created).where(first)).scalar_one())

    def read_step(self, table_id: str, step: int) -> Moment:
        """From its snapshot. The rules are never run again, so it outlives any fix to them."""
        with self.engine.begin() as connection:
            setup = connection.execute(sa.select(TABLES.c.setup).where(TABLES.c.id == table_id))
            wanted = STEPS.select().where(STEPS.c.table_id == table_id, STEPS.c.step == step)
            return _moment(setup.scalar_one(), connection.execute(wanted).one()._asdict())

    def read_events(self, table_id: str) -> list[tuple[int, list[Event]]]:
        wanted = sa.select(STEPS.c.step, STEPS.c.events).where(STEPS.c.table_id == table_id)
        with self.engine.begin() as connection:
            rows = connection.execute(wanted.order_by(STEPS.c.step))
            return [(row.step, _events(row.events)) for row in rows]


def _start(connection: sa.Connection, table_id: str, game: Game) -> None:
    setup = _packed(save_setup(game))
    connection.execute(TABLES.update().where(TABLES.c.id == table_id).values(setup=setup))
    _insert_step(connection, table_id, Moment(FIRST_STEP, game))


def _insert_step(connection: sa.Connection, table_id: str, moment: Moment) -> None:
    row = {
        "table_id": table_id,
        "step": moment.step,
        "seat": moment.seat,
        "actions": moment.actions,
        "events": [event._asdict() for event in moment.events],
        "snapshot": _packed(save_state(moment.game)),
        "created": time.time(),
    }
    connection.execute(STEPS.insert(), row)


def _moment(setup: bytes, row: Json) -> Moment:
    game = restore(_unpacked(setup) | _unpacked(row["snapshot"]))
    return Moment(row["step"], game, _events(row["events"]), row["seat"], row["actions"])


def _events(records: list[Json]) -> list[Event]:
    return [Event(**record) for record in records]


def _packed(data: Json) -> bytes:
    return zlib.compress(to_json(data).encode())


def _unpacked(blob: bytes) -> Json:
    data: Json = json.loads(zlib.decompress(blob))
    return data
