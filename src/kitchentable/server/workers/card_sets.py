"""Uploaded sets. Each is parsed once, in a worker, and then serves every table and request."""

import asyncio
import copyreg
from collections import OrderedDict

from kitchentable.cards.files.sets import CardSet
from kitchentable.cards.keywords import extended
from kitchentable.cards.language.vocabulary import Definition, Vocabulary
from kitchentable.games import GAMES, library_of, spec_of
from kitchentable.games.inputs import InputFile
from kitchentable.server.refusal import unprocessable
from kitchentable.server.storage.executor import DatabaseExecutor
from kitchentable.server.storage.uploads import CARDS, Uploads, uploaded_file
from kitchentable.server.workers.jobs import Jobs

MOST_CACHED = 32


class CardSets:
    def __init__(self, db: DatabaseExecutor, uploads: Uploads, jobs: Jobs) -> None:
        self._db, self._uploads, self._jobs = db, uploads, jobs
        self._parsed: OrderedDict[tuple[str, str], asyncio.Task[CardSet]] = OrderedDict()

    async def get(self, game: str, id: object) -> CardSet:
        """A card game's bundled set, with the cards of an upload if one is named."""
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

    async def file(self, game: str, id: str) -> InputFile:
        """An uploaded set, unparsed."""
        with unprocessable():
            return await self._db.read(uploaded_file, self._uploads.read, game, CARDS, id)

    async def _parse(self, game: str, id: str) -> CardSet:
        with unprocessable():
            return await self._jobs.run(_parsed, game, await self.file(game, id))


def _parsed(game: str, file: InputFile) -> CardSet:
    return library_of(game).cards(file)


def _vocabulary_of(game: str, keywords: tuple[Definition, ...]) -> Vocabulary:
    return extended(library_of(game).vocabulary, keywords)


def _pickle_by_game(vocabulary: Vocabulary) -> tuple[object, tuple[object, ...]]:
    """Cards pass between processes, each of which must keep to its one vocabulary for a game."""
    libraries = {game: spec_of(game).library for game in GAMES}
    base = vocabulary.base or vocabulary
    [game] = [game for game, own in libraries.items() if own and own.vocabulary is base]
    return _vocabulary_of, (game, vocabulary.own_definitions)


copyreg.pickle(Vocabulary, _pickle_by_game)  # type: ignore[arg-type]
