"""The workshop's cards: a game's bundled set, and a designer's own."""

from typing import Annotated, Literal

from fastapi import Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from kitchentable.cards.card import Row
from kitchentable.cards.files.keyword_rows import MOST_KEYWORDS
from kitchentable.cards.files.reading import MOST_ROWS
from kitchentable.effects.view.faces import Face, face
from kitchentable.games import spec_of
from kitchentable.server.http.bodies import Body, Text
from kitchentable.server.http.dependencies import AllTables, CardLibrary, new_router, rate_limited
from kitchentable.server.http.responses import FILE_BODY, returns_file
from kitchentable.server.refusal import unprocessable
from kitchentable.server.storage.uploads import CARDS
from kitchentable.workshop import sets

SHEETS = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

router = new_router()
Cells = Annotated[dict[str, Text], Field(max_length=30)]


class CardDraft(Body):
    row: Cells
    caret: int = Field(0, ge=0)
    keywords: list[Row] = Field(default_factory=list, max_length=MOST_KEYWORDS)
    """The other rows of its set that are of type keyword."""
    language: Literal["en", "ru"] = "en"
    """That of the words offered for an empty text."""


class OwnSet(Body):
    rows: list[Cells] = Field(max_length=MOST_ROWS)


class StoredSet(OwnSet):
    format: int = Field(ge=1)
    """The format of card text that its rows were written in."""


class SetToWrite(Body):
    rows: list[Cells] | None = Field(None, max_length=MOST_ROWS)
    """With none, the bundled set."""
    form: Literal["csv", "xlsx"]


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


class CheckedSet(TypedDict):
    id: str | None
    """By which a table or a deck names its valid cards."""
    cards: list[sets.CardCheck]


@router.get("/workshop/{game}")
def read_workshop(game: str, library: CardLibrary) -> Workshop:
    """A card game's bundled cards and decks, its formats, and the columns of its sets."""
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
def check_card(game: str, body: CardDraft, _: CardLibrary) -> sets.CardDraftCheck:
    """A card as it is being typed: its face, its mistakes, and what could follow the caret."""
    return sets.draft(game, body.row, body.caret, body.keywords, body.language)


@router.post("/workshop/{game}/sets", dependencies=rate_limited("files"))
async def keep_set(game: str, body: OwnSet, tables: AllTables, _: CardLibrary) -> CheckedSet:
    """Check each row, and store the valid ones as a set that a table's option `cards` can name."""
    verdicts, text = await tables.jobs.run(sets.check_rows, game, body.rows)
    id = await tables.db.write(tables.uploads.add, game, CARDS, text) if text else None
    return {"id": id, "cards": verdicts}


@router.post(
    "/workshop/{game}/sets/read", dependencies=rate_limited("files"), openapi_extra=FILE_BODY
)
async def read_set(game: str, request: Request, tables: AllTables, _: CardLibrary) -> sets.SetFile:
    """The rows of a spreadsheet."""
    return await tables.jobs.run(sets.read_file, game, await request.body())


@router.post("/workshop/{game}/sets/migrate", dependencies=rate_limited("files"))
async def migrate_set(game: str, body: StoredSet, tables: AllTables, _: CardLibrary) -> list[Row]:
    """Rewrite rows from an earlier format of card text, keeping their meaning."""
    with unprocessable():
        return await tables.jobs.run(sets.migrate, game, body.rows, body.format)


@router.post(
    "/workshop/{game}/sets/write",
    dependencies=rate_limited("files"),
    **returns_file(*SHEETS.values()),
)
async def write_set(game: str, body: SetToWrite, tables: AllTables, _: CardLibrary) -> Response:
    """A set as a spreadsheet."""
    written = await tables.jobs.run(sets.write, game, body.rows, body.form)
    return Response(written, media_type=SHEETS[body.form])
