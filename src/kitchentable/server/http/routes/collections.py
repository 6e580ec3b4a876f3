"""Databases of published cards: adding them, reading their cards, and rewording those."""

import asyncio
from http import HTTPStatus
from typing import Annotated

from fastapi import Depends, Query, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from kitchentable.cards.files.published.records import HASH_LENGTH, MOST_RECORDS
from kitchentable.cards.files.published.rewordings import Rewording, write_rewordings
from kitchentable.cards.files.rows import MOST_TEXT
from kitchentable.core.problems import FileProblem
from kitchentable.games import GAMES, spec_of
from kitchentable.server.addresses import ServerAddress
from kitchentable.server.http.bodies import Body, Text
from kitchentable.server.http.dependencies import AllTables, CardLibrary, new_router, rate_limited
from kitchentable.server.http.responses import FILE_BODY, returns_file
from kitchentable.server.refusal import Refusal, unprocessable
from kitchentable.server.storage.collections import MOST_NAME, StoredCollection
from kitchentable.server.workers.collections import OpenCollection
from kitchentable.server.workers.jobs import client_address
from kitchentable.workshop import published

HELD_SECONDS = 0.5
MOST_NAMED = 200
PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")

router = new_router()


class CollectionInfo(TypedDict):
    id: str
    game: str
    name: str
    installed: bool
    """It is offered at every table."""


class CollectionsOffered(TypedDict):
    games: list[str]
    """Those whose players have a card database."""
    installed: list[CollectionInfo]
    may_install: bool
    """The request comes from the host's own machine."""


class CollectionProgress(CollectionInfo):
    done: int
    total: int
    ready: bool


class RewordingRow(Body):
    id: str = Field(max_length=MOST_TEXT, pattern=r"^[^\x00\s][^\x00]*$")
    hash: str = Field(pattern=f"^[0-9a-f]{{{HASH_LENGTH}}}$")
    text: Text = Field(max_length=MOST_TEXT)
    classes: Text = Field("", alias="class", max_length=MOST_TEXT)


class OwnRewordings(Body):
    rows: list[RewordingRow] = Field(max_length=MOST_RECORDS)

    @property
    def rewordings(self) -> list[Rewording]:
        return [Rewording(row.id, row.hash, row.text, row.classes) for row in self.rows]


class RewordingsToUse(OwnRewordings):
    names: list[str] = Field([], max_length=MOST_NAMED)
    """More cards to give, without waiting for the whole collection."""


class RewordedCards(TypedDict):
    id: str
    """By which a table or a deck names the collection with these rewordings."""
    cards: list[published.PublishedCard]
    problems: list[FileProblem]
    """Why a row for one of its cards is not used."""


class RewordingDraft(Body):
    id: Text
    text: Text
    caret: int = Field(0, ge=0)


async def _from_the_host(request: Request) -> bool:
    """A proxy on the host's machine makes everyone look local, so any sign of one says no."""
    address: ServerAddress = request.app.state.address
    proxied = any(name.startswith(PROXY_HEADERS) for name in request.headers)
    return not proxied and address.is_own(client_address.get(), request.url.hostname or "")


async def _opened(
    game: str, collection: str, tables: AllTables, _: CardLibrary
) -> tuple[StoredCollection, OpenCollection]:
    if not (found := await tables.collections.find(game, collection)):
        raise Refusal(HTTPStatus.NOT_FOUND, "upload.no_such_collection")
    return found


FromTheHost = Annotated[bool, Depends(_from_the_host)]
Opened = Annotated[tuple[StoredCollection, OpenCollection], Depends(_opened)]


@router.get("/collections")
async def list_collections(tables: AllTables, host: FromTheHost) -> CollectionsOffered:
    """The card databases that are installed on this server."""
    libraries = {game: spec_of(game).library for game in GAMES}
    installed = await tables.db.read(tables.collections.store.installed)
    return {
        "games": [game for game, library in libraries.items() if library and library.published],
        "installed": list(map(_info, installed)),
        "may_install": host,
    }


@router.post(
    "/workshop/{game}/collections",
    status_code=HTTPStatus.CREATED,
    dependencies=rate_limited("files"),
    openapi_extra=FILE_BODY,
)
async def add_collection(
    game: str,
    request: Request,
    tables: AllTables,
    host: FromTheHost,
    _: CardLibrary,
    name: Annotated[str, Query(max_length=MOST_NAME)] = "",
    install: bool = False,
) -> CollectionInfo:
    """Store a card database for your own use, or on the host's machine, install it for all."""
    if install and not host:
        raise Refusal(HTTPStatus.FORBIDDEN, "request.host_only")
    return _info(await tables.collections.add(game, name, await request.body(), install))


@router.post(
    "/workshop/{game}/collections/{collection}/remove",
    status_code=HTTPStatus.NO_CONTENT,
    response_class=Response,
)
async def remove_collection(
    game: str, collection: str, tables: AllTables, host: FromTheHost, _: CardLibrary
) -> None:
    """Delete a card database. Games in progress have their own cards."""
    if not host:
        raise Refusal(HTTPStatus.FORBIDDEN, "request.host_only")
    await tables.collections.remove(game, collection)


@router.get("/workshop/{game}/collections/{collection}")
async def read_collection(found: Opened) -> CollectionProgress:
    """Begin to read a collection's cards, and tell how far that has got. It waits a moment."""
    stored, opened = found
    finished, _ = await asyncio.wait([opened.reading()], timeout=HELD_SECONDS)
    for task in finished:
        task.result()
    return {**_info(stored), "done": opened.done, "total": opened.total, "ready": bool(finished)}


@router.get(
    "/workshop/{game}/collections/{collection}/cards", response_model=list[published.PublishedCard]
)
async def read_published_cards(found: Opened) -> Response:
    """Each card's printed text and its face, once all have been read."""
    return Response(await found[1].as_json(), media_type="application/json")


@router.post("/workshop/{game}/collections/{collection}/card")
async def check_rewording(
    body: RewordingDraft, found: Opened, tables: AllTables
) -> published.RewordingCheck:
    """A text for a published card, as it is being typed."""
    pool = await found[1].pool()
    with unprocessable():
        return await tables.jobs.run(published.draft, pool, body.id, body.text, body.caret)


@router.post(
    "/workshop/{game}/collections/{collection}/rewordings", dependencies=rate_limited("files")
)
async def use_rewordings(body: RewordingsToUse, found: Opened, tables: AllTables) -> RewordedCards:
    """Store a player's rewordings, and give the cards that they change."""
    stored, opened = found
    cards, problems = await opened.changed_by(body.rewordings, body.names)
    id = await tables.sets.with_rewordings(stored.game, stored.id, body.rewordings)
    return {"id": id, "cards": cards, "problems": problems}


@router.post(
    "/workshop/{game}/rewordings/read", dependencies=rate_limited("files"), openapi_extra=FILE_BODY
)
async def read_rewordings(
    request: Request, tables: AllTables, _: CardLibrary
) -> published.RewordingsFile:
    """The rows of a file of rewordings."""
    return await tables.jobs.run(published.read_file, await request.body())


@router.post(
    "/workshop/{game}/rewordings/write",
    dependencies=rate_limited("files"),
    **returns_file("text/csv"),
)
def write_own_rewordings(body: OwnRewordings, _: CardLibrary) -> Response:
    """Rewordings as a file, with a mark by which Excel knows that it is UTF-8."""
    return Response(write_rewordings(body.rewordings).encode("utf-8-sig"), media_type="text/csv")


@router.get("/tables/{id}/collection")
async def collection_of_table(id: str, tables: AllTables) -> CollectionInfo | None:
    """The collection that a table's decks are made from, if it has one that is still here."""
    config = (await tables.get(id)).config
    found = await tables.sets.collection(config.game, config.options.get("cards"))
    return _info(found[0]) if found else None


def _info(stored: StoredCollection) -> CollectionInfo:
    return {
        "id": stored.id,
        "game": stored.game,
        "name": stored.name,
        "installed": stored.installed,
    }
