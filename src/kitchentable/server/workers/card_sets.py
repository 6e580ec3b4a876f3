"""The cards that an id names. Each set is parsed once, in a worker, and then serves every request.

An id is that of an uploaded set, of a collection, or of a collection and some rewordings.
"""

import asyncio
import re
from collections import OrderedDict
from collections.abc import Sequence
from http import HTTPStatus

from kitchentable.cards.files.published.rewordings import (
    Rewording,
    by_card,
    read_rewordings,
    rewording_of,
    write_rewordings,
)
from kitchentable.cards.files.sets import CardSet
from kitchentable.games import library_of
from kitchentable.games.inputs import InputFile
from kitchentable.server.refusal import Refusal, unprocessable
from kitchentable.server.storage.collections import ID_PREFIX, StoredCollection
from kitchentable.server.storage.executor import DatabaseExecutor
from kitchentable.server.storage.uploads import CARDS, REWORDINGS, Uploads, uploaded_file
from kitchentable.server.workers.collections import OpenCollection, OpenCollections, SentPool
from kitchentable.server.workers.jobs import Jobs
from kitchentable.server.workers.pickling import keep_vocabularies

MOST_CACHED = 32
TYPED_TEXTS = re.compile(r"^# Texts: (\S+)$", re.MULTILINE)
LISTED_NAME = re.compile(r"^[0-9]+ (.+)$", re.MULTILINE)

keep_vocabularies()


def names_a_collection(id: object) -> bool:
    return isinstance(id, str) and id.startswith(ID_PREFIX)


class CardSets:
    def __init__(
        self, db: DatabaseExecutor, uploads: Uploads, jobs: Jobs, collections: OpenCollections
    ) -> None:
        self._db, self._uploads, self._jobs = db, uploads, jobs
        self._parsed: OrderedDict[tuple[str, str], asyncio.Task[CardSet]] = OrderedDict()
        self._collections = collections

    async def get(self, game: str, id: object, whole: bool = False) -> CardSet:
        """A card game's bundled set, with the cards of an upload if one is named, or a collection.

        Only a collection that is `whole` may be asked to list its cards.
        """
        if names_a_collection(id):
            return await self.for_decks(game, id, (), whole)
        if id is None:
            return await asyncio.to_thread(library_of(game).cards)
        key = game, str(id)
        parsing = self._parsed.pop(key, None)
        if parsing is None or (parsing.done() and parsing.exception()):
            parsing = asyncio.create_task(self._parse(*key))
        self._parsed[key] = parsing
        if len(self._parsed) > MOST_CACHED:
            self._parsed.popitem(last=False)
        return await asyncio.shield(parsing)

    async def for_decks(
        self, game: str, id: object, decks: Sequence[str], whole: bool = False
    ) -> SentPool:
        """A deck's list may bring the texts that its owner typed in, where the table has none."""
        if not (found := await self.collection(game, id)):
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "upload.no_such_collection")
        rows = await self._db.read(self._rewordings, game, str(id))
        pool = await found[1].pool(rows, whole)
        brought = await self._db.read(self._typed_texts, game, pool, decks)
        return await found[1].pool([*rows, *brought], whole) if brought else pool

    async def collection(
        self, game: str, id: object
    ) -> tuple[StoredCollection, OpenCollection] | None:
        if not names_a_collection(id):
            return None
        return await self._collections.find(game, str(id).partition("-")[0])

    async def with_rewordings(self, game: str, collection: str, rows: Sequence[Rewording]) -> str:
        if not rows:
            return collection
        text = await asyncio.to_thread(write_rewordings, rows)
        return f"{collection}-{await self._db.write(self._uploads.add, game, REWORDINGS, text)}"

    def _rewordings(self, game: str, id: str) -> list[Rewording]:
        if not (upload := id.partition("-")[2]):
            return []
        with unprocessable():
            file = uploaded_file(self._uploads.read, game, REWORDINGS, upload)
            return read_rewordings(file.name, file.text)

    def _typed_texts(self, game: str, pool: SentPool, decks: Sequence[str]) -> list[Rewording]:
        """None is taken for a card that another deck holds too."""
        held, rows = [set(LISTED_NAME.findall(text)) for text in decks], []
        for text, names in zip(decks, held, strict=True):
            if not (named := TYPED_TEXTS.search(text)):
                continue
            own = by_card(self._rewordings(game, named[1]))
            alone = names.difference(*(other for other in held if other is not names))
            for record in pool.database.records:
                if record.lacks_text and record.name in alone:
                    known = rewording_of(record, *pool.rewordings)
                    row = None if known and known.text else rewording_of(record, own)
                    rows += [row._replace(classes="")] if row else []
        return rows

    async def file(self, game: str, id: str) -> InputFile:
        """An uploaded set, unparsed."""
        with unprocessable():
            return await self._db.read(uploaded_file, self._uploads.read, game, CARDS, id)

    async def _parse(self, game: str, id: str) -> CardSet:
        with unprocessable():
            return await self._jobs.run(_parsed, game, await self.file(game, id))


def _parsed(game: str, file: InputFile) -> CardSet:
    return library_of(game).cards(file)
