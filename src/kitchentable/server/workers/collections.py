"""Card databases in use. A worker reads each a batch at a time, and the result is stored."""

import asyncio
import pickle
from collections import deque
from collections.abc import Iterable, Sequence
from functools import lru_cache
from http import HTTPStatus
from typing import NamedTuple
from weakref import WeakValueDictionary

from kitchentable.cards.card import Card
from kitchentable.cards.files.published.database import Database
from kitchentable.cards.files.published.pool import Pool
from kitchentable.cards.files.published.rewordings import Rewording, by_card, rewording_of
from kitchentable.core.errors import Reason
from kitchentable.core.problems import FileProblem
from kitchentable.core.saving import encoded
from kitchentable.games import library_of
from kitchentable.lab import fingerprint
from kitchentable.server.refusal import Label, Refusal, unprocessable
from kitchentable.server.storage.collections import Collections, StoredCollection
from kitchentable.server.storage.executor import DatabaseExecutor
from kitchentable.server.workers.jobs import Jobs
from kitchentable.server.workers.pickling import keep_vocabularies
from kitchentable.workshop import published
from kitchentable.workshop.published import PublishedCard, StoredCard

MOST_OPEN = 4
MOST_POOLS = 16
MOST_IN_A_BATCH = 1000

keep_vocabularies()


class Pickled(NamedTuple):
    """Bytes pass to a worker far faster than thousands of objects, which it unpickles only once."""

    game: str
    database: bytes
    batches: tuple[bytes, ...] = ()
    """Each is a list of cards. There are none until every card has been read."""


class SentPool(Pool):
    def __init__(self, pickled: Pickled, rows: tuple[Rewording, ...]) -> None:
        library, (database, cards) = library_of(pickled.game), _unpickled(pickled)
        ids, own = {row.id for row in rows}, by_card(rows)
        touched = (record for record in database.records if not ids.isdisjoint(record.ids))
        reworded = {record.name for record in touched if rewording_of(record, own)}
        known = {card.name: card for card in cards if card.name not in reworded}
        assert library.published
        files = (library.rewordings, own)
        super().__init__(library.bundled, database, library.published, files, known)
        self.pickled, self.rows = pickled, rows

    def __reduce__(self) -> tuple[object, ...]:
        return _pool, (self.pickled, self.rows)


@lru_cache(maxsize=MOST_POOLS)
def _pool(pickled: Pickled, rows: tuple[Rewording, ...]) -> SentPool:
    return SentPool(pickled, rows)


@lru_cache(maxsize=MOST_OPEN)
def _unpickled(pickled: Pickled) -> tuple[Database, list[Card]]:
    cards = [card for batch in pickled.batches for card in pickle.loads(batch)]
    return pickle.loads(pickled.database), cards


class Batch(NamedTuple):
    cards: bytes
    shown: bytes
    """As JSON, without the brackets of their list."""
    stored: list[StoredCard]


class OpenCollection:
    """A deck needs only its own cards, so the rest are read when someone first asks for them."""

    def __init__(self, owner: "OpenCollections", id: str, pickled: Pickled, total: int) -> None:
        self._owner, self.id, self._pickled, self.total = owner, id, pickled, total
        self._batches: list[Batch] = []
        self.task: asyncio.Task[None] | None = None
        self.done = 0
        self.removed = False

    def reading(self) -> asyncio.Task[None]:
        """One that failed goes on from where it stopped."""
        if self.task is None or (self.task.done() and self.task.exception()):
            self.task = asyncio.create_task(self._read())
        return self.task

    async def pool(self, rows: Sequence[Rewording] = (), whole: bool = False) -> SentPool:
        """Unless it is `whole`, to list its cards would be to read them all."""
        if whole:
            await asyncio.shield(self.reading())
        return await asyncio.to_thread(_pool, self._pickled, tuple(rows))

    async def as_json(self) -> bytes:
        """Each card, as a `PublishedCard`."""
        await asyncio.shield(self.reading())
        return b"[%b]" % b",".join(batch.shown for batch in self._batches)

    async def changed_by(
        self, rows: Sequence[Rewording], names: Iterable[str]
    ) -> tuple[list[PublishedCard], list[FileProblem]]:
        return await self._owner.jobs.run(_changed, await self.pool(rows), list(names))

    async def _read(self) -> None:
        db, store, game = self._owner.db, self._owner.store, self._pickled.game
        reader = await asyncio.to_thread(fingerprint.of_process, (), ())
        stored = await db.read(store.reading, game, self.id, reader)
        pool = await self.pool()
        while self.done < self.total:
            if self.removed:
                raise Refusal(HTTPStatus.NOT_FOUND, "upload.no_such_collection")
            ahead = stored[self.done : self.done + MOST_IN_A_BATCH]
            batch = await self._owner.jobs.run(_batch, pool, self.done, ahead)
            self._batches.append(batch)
            self.done += len(batch.stored)
        self._pickled = self._pickled._replace(batches=tuple(one.cards for one in self._batches))
        if not stored:
            cards = [card for batch in self._batches for card in batch.stored]
            await db.write(store.keep_reading, game, self.id, reader, cards)


class OpenCollections:
    def __init__(self, db: DatabaseExecutor, jobs: Jobs) -> None:
        self.db, self.jobs, self.store = db, jobs, Collections(db.store.engine)
        # One stays while it is recent, or is being read.
        self._open: WeakValueDictionary[str, OpenCollection] = WeakValueDictionary()
        self._recent: deque[OpenCollection] = deque(maxlen=MOST_OPEN)

    async def add(self, game: str, name: str, data: bytes, install: bool) -> StoredCollection:
        pickled, total = await self._records(game, data)
        keep = self.store.install if install else self.store.upload
        stored = await self.db.write(keep, game, name, data)
        self._keep(OpenCollection(self, stored.id, pickled, total))
        return stored

    async def find(self, game: str, id: str) -> tuple[StoredCollection, OpenCollection] | None:
        """The database is asked each time, since the command line may have changed it."""
        stored = await self.db.read(self.store.find, game, id)
        opened = self._open.get(id)
        if stored and not opened and (data := await self.db.read(self.store.data, game, id)):
            opened = OpenCollection(self, id, *await self._records(game, data))
        return (stored, self._keep(opened)) if stored and opened else None

    async def remove(self, game: str, id: str) -> None:
        if await self.db.write(self.store.remove, game, id) and (
            opened := self._open.pop(id, None)
        ):
            opened.removed = True

    def close(self) -> None:
        for opened in self._open.values():
            if opened.task:
                opened.task.cancel()

    async def _records(self, game: str, data: bytes) -> tuple[Pickled, int]:
        with unprocessable():
            return await self.jobs.run(_records, game, data)

    def _keep(self, opened: OpenCollection) -> OpenCollection:
        opened = self._open.setdefault(opened.id, opened)
        if opened in self._recent:
            self._recent.remove(opened)
        self._recent.append(opened)
        return opened


def _records(game: str, data: bytes) -> tuple[Pickled, int]:
    database = library_of(game).database(Label.of(Reason("upload.the_database")), data)
    return Pickled(game, pickle.dumps(database)), len(database.records)


def _batch(pool: Pool, start: int, stored: Sequence[StoredCard]) -> Batch:
    read = published.read_some(pool, start, stored)
    return Batch(
        pickle.dumps([card for card, _ in read]),
        encoded([shown for _, shown in read])[1:-1],
        [StoredCard(card.row(), shown["reworded"]) for card, shown in read],
    )


def _changed(pool: SentPool, names: list[str]) -> tuple[list[PublishedCard], list[FileProblem]]:
    read, unused = published.read_changed(pool, pool.rows, names)
    return [shown for _, shown in read], unused
