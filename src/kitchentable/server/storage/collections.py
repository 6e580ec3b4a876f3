"""Card databases, each kept as it was downloaded and known by its hash.

An installed one is offered at every table. Any other serves only those who know its id.
"""

import hashlib
import json
import time
import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import sqlalchemy as sa

from kitchentable.server.storage.store import TABLES
from kitchentable.server.storage.uploads import ID_LENGTH
from kitchentable.workshop.published import StoredCard

COLLECTIONS = sa.table(
    "collections",
    *map(sa.column, ("id", "game", "name", "created", "successor", "reader")),
    sa.column("installed", sa.Boolean),
    sa.column("data", sa.LargeBinary),
    sa.column("reading", sa.LargeBinary),
)
MOST_NAME = 100
ID_PREFIX = "col"
"""No upload's id begins with it."""


class StoredCollection(NamedTuple):
    id: str
    game: str
    name: str
    installed: bool


LISTED = sa.select(*(COLLECTIONS.c[column] for column in StoredCollection._fields))


class Collections:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine

    def upload(self, game: str, name: str, data: bytes) -> StoredCollection:
        """The same file again is the same collection, under its first name."""
        id = ID_PREFIX + hashlib.sha256(f"{game}\n".encode() + data).hexdigest()[:ID_LENGTH]
        row = {"id": id, "game": game, "name": _tidy(name), "installed": False}
        insert = COLLECTIONS.insert().values(**row, created=time.time(), data=zlib.compress(data))
        with suppress(sa.exc.IntegrityError), self.engine.begin() as connection:
            connection.execute(insert)
        return self.find(game, id) or StoredCollection(id, game, _tidy(name), False)

    def install(self, game: str, name: str, data: bytes) -> StoredCollection:
        """It takes the place of any installed one of its name, which stays for its own tables."""
        id, name, c = self.upload(game, name, data).id, _tidy(name), COLLECTIONS.c
        with self.engine.begin() as connection:
            connection.execute(
                COLLECTIONS.update()
                .where(c.game == game, c.name == name, c.installed | c.successor.is_not(None))
                .values(installed=False, successor=id)
            )
            connection.execute(
                COLLECTIONS.update()
                .where(c.id == id)
                .values(name=name, installed=True, successor=None)
            )
        return StoredCollection(id, game, name, True)

    def installed(self, game: str | None = None) -> list[StoredCollection]:
        """The oldest first."""
        query = LISTED.where(COLLECTIONS.c.installed).order_by(COLLECTIONS.c.created)
        with self.engine.begin() as connection:
            found = [StoredCollection(*row) for row in connection.execute(query)]
        return [one for one in found if game in (None, one.game)]

    def find(self, game: str, id: str) -> StoredCollection | None:
        row = self._first(LISTED, game, id)
        return StoredCollection._make(row) if row else None

    def data(self, game: str, id: str) -> bytes | None:
        row = self._first(sa.select(COLLECTIONS.c.data), game, id)
        return zlib.decompress(row.data) if row else None

    def reading(self, game: str, id: str, reader: str) -> list[StoredCard]:
        """Its cards, if this very version of the program has read them before."""
        query = sa.select(COLLECTIONS.c.reading).where(COLLECTIONS.c.reader == reader)
        row = self._first(query, game, id)
        return [StoredCard(*one) for one in json.loads(zlib.decompress(row.reading))] if row else []

    def keep_reading(self, game: str, id: str, reader: str, cards: Sequence[StoredCard]) -> None:
        reading = zlib.compress(json.dumps(cards).encode())
        update = COLLECTIONS.update().where(_named(game, id))
        with self.engine.begin() as connection:
            connection.execute(update.values(reader=reader, reading=reading))

    def remove(self, game: str, id: str) -> bool:
        """With those that it replaced. Gives whether there was any.

        One that a table names is only no longer offered, since its secret lists hide in that pool.
        """
        named, c = _named(game, id) | _named(game, id, "successor"), COLLECTIONS.c
        in_use = sa.exists().where(sa.cast(TABLES.c.options, sa.Text).contains(c.id))
        with self.engine.begin() as connection:
            deleted = connection.execute(COLLECTIONS.delete().where(named, ~in_use)).rowcount
            unlisted = COLLECTIONS.update().where(named).values(installed=False, successor=None)
            return deleted + connection.execute(unlisted).rowcount > 0

    def _first(self, query: sa.Select[Any], game: str, id: str) -> sa.Row[Any] | None:
        with self.engine.begin() as connection:
            return connection.execute(query.where(_named(game, id))).first()


def _named(game: str, id: str, column: str = "id") -> sa.ColumnElement[bool]:
    if not (id.isascii() and id.isalnum()):
        return sa.false()
    return (COLLECTIONS.c[column] == id) & (COLLECTIONS.c.game == game)


def _tidy(name: str) -> str:
    """A file's name may hold what no database or terminal should be given."""
    printable = "".join(letter if letter.isprintable() else " " for letter in name)
    return " ".join(printable.split())[:MOST_NAME] or "cards"
