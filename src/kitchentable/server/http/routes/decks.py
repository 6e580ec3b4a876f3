"""The workshop's decks: reading, checking and completing them, and boosters."""

import asyncio
from http import HTTPStatus

from fastapi import Request
from pydantic import Field
from typing_extensions import TypedDict

from kitchentable.cards.card import Card
from kitchentable.cards.files.decks import Deck
from kitchentable.cards.files.sets import CardSet
from kitchentable.core.chance import Chance
from kitchentable.games import library_of, spec_of
from kitchentable.games.inputs import InputFile
from kitchentable.server.http.bodies import Text, WithCards
from kitchentable.server.http.dependencies import (
    AllTables,
    CardLibrary,
    card_library,
    new_router,
    rate_limited,
)
from kitchentable.server.http.responses import FILE_BODY
from kitchentable.server.refusal import Refusal, unprocessable
from kitchentable.server.storage.uploads import CARDS
from kitchentable.server.workers.card_sets import names_a_collection
from kitchentable.workshop import autocomplete, decks, merging

MOST_DECKS = 12

router = new_router()


class DeckDraft(WithCards):
    text: Text
    format: str
    pool: list[str] | None = None
    """The cards that were opened, for a sealed deck."""


class OwnDeck(WithCards):
    text: Text


class DecksToMerge(WithCards):
    decks: list[OwnDeck] = Field(max_length=MOST_DECKS)


class MergedDecks(TypedDict):
    cards: str | None
    """The id of a set that has the cards of all of them."""
    decks: list[merging.DeckList]


@router.post(
    "/workshop/{game}/decks/read", dependencies=rate_limited("files"), openapi_extra=FILE_BODY
)
async def read_deck(
    game: str, request: Request, tables: AllTables, _: CardLibrary, cards: str | None = None
) -> decks.DeckFile:
    """Read a deck file of any known form, and check it for the format it names, or the default."""
    card_set, data = await tables.sets.get(game, cards), await request.body()
    return await tables.jobs.run(_read_deck, game, data, card_set)


@router.post("/workshop/{game}/decks/check")
async def check_deck(
    game: str, body: DeckDraft, tables: AllTables, _: CardLibrary
) -> decks.DeckReport:
    """A deck's cards, and every reason that it is not legal."""
    with unprocessable():
        cards = await tables.sets.get(game, body.cards, whole=body.pool is not None)
        return await tables.jobs.run(_check, game, body, cards)


@router.post("/workshop/{game}/decks/finish")
async def finish_deck(
    game: str, body: DeckDraft, tables: AllTables, _: CardLibrary
) -> decks.DeckReport:
    """The deck, with cards added until it is legal."""
    with unprocessable():
        cards = await tables.sets.get(game, body.cards, whole=True)
        return await tables.jobs.run(_finish, game, body, cards)


@router.post("/workshop/{game}/decks/gather", dependencies=rate_limited("files"))
async def gather_decks(
    game: str, body: DecksToMerge, tables: AllTables, _: CardLibrary
) -> MergedDecks:
    """Merge the sets of several decks with the set `cards`, so that they can share a table."""
    table = await tables.sets.get(game, body.cards, whole=True)
    brought = [(deck.text, await tables.sets.get(game, deck.cards)) for deck in body.decks]
    with unprocessable():
        text, lists = await tables.jobs.run(merging.merge_decks, game, table, brought)
    id = await tables.db.write(tables.uploads.add, game, CARDS, text) if text else None
    return {"cards": id, "decks": lists}


@router.post("/tables/{id}/decks/compare")
async def compare_deck(id: str, body: OwnDeck, tables: AllTables) -> merging.DeckComparison:
    """Which cards of a guest's deck this table lacks, or has another version of."""
    config = (await tables.get(id)).config
    await card_library(config.game)
    if names_a_collection(cards := config.options.get("cards")):
        table: CardSet = await tables.sets.for_decks(config.game, cards, [body.text])
    else:
        table = await tables.sets.get(config.game, cards)
    own = await tables.sets.get(config.game, body.cards)
    with unprocessable():
        return await tables.jobs.run(merging.compare_deck, table, body.text, own)


@router.post("/workshop/{game}/boosters")
async def open_boosters(
    game: str, body: WithCards, tables: AllTables, _: CardLibrary
) -> list[list[str]]:
    """The packs of one player in sealed play."""
    if not (boosters := spec_of(game).boosters):
        raise Refusal(HTTPStatus.NOT_FOUND, "request.no_boosters", game=game)
    cards = await tables.sets.get(game, body.cards, whole=True)
    offered = await asyncio.to_thread(lambda: list(cards.for_boosters()))
    packs = boosters.open(offered, Chance.from_seed(None))
    return [[card.name for card in pack] for pack in packs]


def _read_deck(game: str, data: bytes, cards: CardSet) -> decks.DeckFile:
    return decks.read_file(library_of(game), data, cards)


def _check(game: str, body: DeckDraft, cards: CardSet) -> decks.DeckReport:
    return decks.report(library_of(game), *_draft(game, body, cards))


def _finish(game: str, body: DeckDraft, cards: CardSet) -> decks.DeckReport:
    library, draft = library_of(game), _draft(game, body, cards)
    return decks.report(library, autocomplete.complete_deck(library, *draft), *draft[1:])


def _draft(
    game: str, body: DeckDraft, cards: CardSet
) -> tuple[Deck, CardSet, str, list[Card] | None]:
    library = library_of(game)
    library.check_format(body.format)
    deck = library.read(InputFile("", body.text), cards, body.format)
    pool = None if body.pool is None else list(filter(None, map(cards.find, body.pool)))
    return deck, cards, body.format, pool
