"""The workshop: a game's cards, a designer's own, decks, boosters and print-outs."""

from http import HTTPStatus
from typing import Annotated, Any, Literal

from fastapi import Depends, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from kitchentable.cards.card import Card, Row
from kitchentable.cards.files.decks import Deck
from kitchentable.cards.files.reading import MOST_ROWS
from kitchentable.cards.files.sets import CardSet
from kitchentable.core.chance import Chance
from kitchentable.effects.view.faces import Face, face
from kitchentable.games import GAMES, library_of, spec_of
from kitchentable.games.inputs import InputFile
from kitchentable.games.library import Library
from kitchentable.server.refusal import Refusal, unprocessable
from kitchentable.server.routes.access import BYTES, FILE_BODY, AllTables, limited, new_router
from kitchentable.server.schemas import Body, Text
from kitchentable.workshop import decks, finishing, sets, together
from kitchentable.workshop.printing import jobs as print_jobs
from kitchentable.workshop.printing.paper import Language, Size, Style

MOST_DECKS = 12
PDF = "application/pdf"
SHEETS = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

router = new_router()
files = [Depends(limited("files"))]
Cells = Annotated[dict[str, Text], Field(max_length=30)]


class ReadyDeck(TypedDict):
    title: str
    format: str
    text: str


class Workshop(TypedDict):
    faces: list[Face]
    rows: list[Row]
    """The same cards, as a set file has them."""
    columns: list[str]
    kinds: dict[str, list[str]]
    """Each type of card, and the numbers that it has."""
    leader: str | None
    elements: list[str]
    rarities: list[str]
    formats: list[str]
    format_option: str | None
    """The option of a table that a deck's format sets."""
    hand: int
    sealed: str | None
    """The format that is built from boosters."""
    decks: list[ReadyDeck]


class JudgedSet(TypedDict):
    id: str | None
    """By which a table or a deck names its sound cards."""
    cards: list[sets.Verdict]


class OwnSet(Body):
    rows: list[Cells] = Field(max_length=MOST_ROWS)


class StoredSet(OwnSet):
    format: int = Field(ge=1)
    """The format of card text that its rows were written in."""


class SetToWrite(Body):
    rows: list[Cells] | None = Field(None, max_length=MOST_ROWS)
    """With none, the bundled set."""
    form: Literal["csv", "xlsx"]


class CardDraft(Body):
    row: Cells
    caret: int = Field(0, ge=0)


class WithCards(Body):
    cards: str | None = None
    """The id of a set, to add to the bundled one."""


class DeckDraft(WithCards):
    text: Text
    format: str
    pool: list[str] | None = None
    """The cards that were opened, for a sealed deck."""


class OwnDeck(WithCards):
    text: Text


class Gathering(WithCards):
    decks: list[OwnDeck] = Field(max_length=MOST_DECKS)


class Gathered(TypedDict):
    cards: str | None
    """The id of a set that has the cards of all of them."""
    decks: list[together.Listed]


class PrintJob(WithCards):
    part: Literal["all", "own", "deck", "loot", "monsters", "map", "armlists", "magic"] = "all"
    """`own` is the set that `cards` names, without the bundled one."""
    text: Text | None = None
    """A deck or an army, in place of a part."""
    paper: Size = "a4"
    language: Language = "en"
    backs: bool = False
    ink_saving: bool = False


async def card_library(game: str) -> Library:
    if game not in GAMES or not (library := spec_of(game).library):
        raise Refusal(HTTPStatus.NOT_FOUND, "That is not one of the card games.")
    return library


CardLibrary = Annotated[Library, Depends(card_library)]


def _gives(*types: str) -> dict[str, Any]:
    return {
        "response_class": Response,
        "responses": {200: {"content": dict.fromkeys(types, BYTES)}},
    }


@router.get("/workshop/{game}")
def read_workshop(game: str, library: CardLibrary) -> Workshop:
    spec, words = spec_of(game), library.vocabulary
    free = (words.leader, *words.sources)
    options = [name for name, values in spec.choices.items() if values == library.formats]
    return {
        "faces": [face(card) for card in library.bundled],
        "rows": [card.row() for card in library.bundled],
        "columns": sets.all_columns(words),
        "kinds": {k: ["cost"] * (k not in free) + [*words.kinds[k]] for k in words.printed_kinds()},
        "leader": words.leader if words.leader_is_printed else None,
        "elements": list(words.elements),
        "rarities": list(words.rarities),
        "formats": list(library.formats),
        "format_option": options[0] if options else None,
        "hand": spec.hand,
        "sealed": spec.boosters.format if spec.boosters else None,
        "decks": [
            {"title": d.title, "format": d.format, "text": d.text} for d in library.decks.values()
        ],
    }


@router.post("/workshop/{game}/card")
def check_card(game: str, body: CardDraft, _: CardLibrary) -> sets.Draft:
    """A card as it is being typed: its face, its mistakes, and what could follow the caret."""
    return sets.draft(game, body.row, body.caret)


@router.post("/workshop/{game}/sets", dependencies=files)
async def keep_set(game: str, body: OwnSet, tables: AllTables, _: CardLibrary) -> JudgedSet:
    """Judge each row, and keep the sound ones for a table's option `cards` to name."""
    verdicts, text = await tables.jobs.run(sets.judge, game, body.rows)
    id = await tables.clerk.write(tables.uploads.add, game, "cards", text) if text else None
    return {"id": id, "cards": verdicts}


@router.post("/workshop/{game}/sets/read", dependencies=files, openapi_extra=FILE_BODY)
async def read_set(game: str, request: Request, tables: AllTables, _: CardLibrary) -> sets.SetFile:
    """The rows of a spreadsheet."""
    return await tables.jobs.run(sets.read_file, game, await request.body())


@router.post("/workshop/{game}/sets/migrate", dependencies=files)
async def migrate_set(game: str, body: StoredSet, tables: AllTables, _: CardLibrary) -> list[Row]:
    """Rows that an earlier version wrote, in words that mean what they meant then."""
    with unprocessable():
        return await tables.jobs.run(sets.migrate, game, body.rows, body.format)


@router.post("/workshop/{game}/sets/write", dependencies=files, **_gives(*SHEETS.values()))
async def write_set(game: str, body: SetToWrite, tables: AllTables, _: CardLibrary) -> Response:
    written = await tables.jobs.run(sets.write, game, body.rows, body.form)
    return Response(written, media_type=SHEETS[body.form])


@router.post("/workshop/{game}/decks/read", dependencies=files, openapi_extra=FILE_BODY)
async def read_deck(
    game: str, request: Request, tables: AllTables, _: CardLibrary, cards: str | None = None
) -> decks.DeckFile:
    """A list in any form that is known, judged for the format that it names or the usual one."""
    card_set, data = await tables.sets.get(game, cards), await request.body()
    return await tables.jobs.run(_read_deck, game, data, card_set)


@router.post("/workshop/{game}/decks/check")
async def check_deck(
    game: str, body: DeckDraft, tables: AllTables, _: CardLibrary
) -> decks.DeckReport:
    with unprocessable():
        return await tables.jobs.run(_check, game, body, await tables.sets.get(game, body.cards))


@router.post("/workshop/{game}/decks/finish")
async def finish_deck(
    game: str, body: DeckDraft, tables: AllTables, _: CardLibrary
) -> decks.DeckReport:
    """The deck, with cards added until it is legal."""
    with unprocessable():
        return await tables.jobs.run(_finish, game, body, await tables.sets.get(game, body.cards))


@router.post("/workshop/{game}/decks/gather", dependencies=files)
async def gather_decks(game: str, body: Gathering, tables: AllTables, _: CardLibrary) -> Gathered:
    """Decks that each have a set of their own, made ready for one table with the set `cards`."""
    table = await tables.sets.get(game, body.cards)
    brought = [(deck.text, await tables.sets.get(game, deck.cards)) for deck in body.decks]
    with unprocessable():
        text, lists = await tables.jobs.run(together.gather, game, table, brought)
    id = await tables.clerk.write(tables.uploads.add, game, "cards", text) if text else None
    return {"cards": id, "decks": lists}


@router.post("/tables/{id}/decks/compare")
async def compare_deck(id: str, body: OwnDeck, tables: AllTables) -> together.Visit:
    """Which cards of a guest's deck this table lacks, or has another version of."""
    heading = (await tables.get(id)).heading
    await card_library(heading.game)
    table = await tables.sets.get(heading.game, heading.options.get("cards"))
    own = await tables.sets.get(heading.game, body.cards)
    with unprocessable():
        return await tables.jobs.run(together.visit, table, body.text, own)


@router.post("/workshop/{game}/boosters")
async def open_boosters(
    game: str, body: WithCards, tables: AllTables, _: CardLibrary
) -> list[list[str]]:
    """The packs of one player in sealed play."""
    if not (boosters := spec_of(game).boosters):
        raise Refusal(HTTPStatus.NOT_FOUND, f"{game} has no boosters.")
    packs = boosters.open(list(await tables.sets.get(game, body.cards)), Chance.from_seed(None))
    return [[card.name for card in pack] for pack in packs]


@router.post("/workshop/{game}/print", dependencies=files, **_gives(PDF))
async def print_out(game: str, body: PrintJob, tables: AllTables) -> Response:
    style = Style(body.paper, body.language, body.backs, body.ink_saving)
    with unprocessable():
        spec_of(game)
        cards = None if body.cards is None else await tables.sets.paper(game, body.cards)
        what: str | InputFile = body.part if body.text is None else InputFile("The list", body.text)
        # A name that is no part of this game must never be looked for as a file.
        if what == "own" and cards:
            what = cards
        elif isinstance(what, str) and what not in print_jobs.parts_of(game):
            raise ValueError(f"{game} has no part called {what}.")
        made = await tables.jobs.run(print_jobs.print_out, game, what, style, cards)
    return Response(made, media_type=PDF)


def _read_deck(game: str, data: bytes, cards: CardSet) -> decks.DeckFile:
    return decks.read_file(library_of(game), data, cards)


def _check(game: str, body: DeckDraft, cards: CardSet) -> decks.DeckReport:
    return decks.report(library_of(game), *_draft(game, body, cards))


def _finish(game: str, body: DeckDraft, cards: CardSet) -> decks.DeckReport:
    library, draft = library_of(game), _draft(game, body, cards)
    return decks.report(library, finishing.finish(library, *draft), *draft[1:])


def _draft(
    game: str, body: DeckDraft, cards: CardSet
) -> tuple[Deck, CardSet, str, list[Card] | None]:
    library = library_of(game)
    library.check_format(body.format)
    deck = library.read(InputFile("", body.text), cards, body.format)
    pool = None if body.pool is None else list(filter(None, map(cards.find, body.pool)))
    return deck, cards, body.format, pool
