"""Print-outs, as PDF."""

from typing import Literal

from fastapi import Response

from kitchentable.cards.files.sets import CardSet
from kitchentable.core.errors import CodedError, Reason
from kitchentable.games import spec_of
from kitchentable.games.inputs import InputFile
from kitchentable.server.http.bodies import Text, WithCards
from kitchentable.server.http.dependencies import AllTables, new_router, rate_limited
from kitchentable.server.http.responses import returns_file
from kitchentable.server.refusal import Label, unprocessable
from kitchentable.server.workers.card_sets import names_a_collection
from kitchentable.workshop.printing import jobs as print_jobs
from kitchentable.workshop.printing.typesetting import Language, Size, Style

PDF = "application/pdf"

router = new_router()


class PrintJob(WithCards):
    part: Literal["all", "own", "deck", "loot", "monsters", "map", "armlists", "magic"] = "all"
    """`own` is the set that `cards` names, without the bundled one."""
    text: Text | None = None
    """A deck or an army, in place of a part."""
    paper: Size = "a4"
    language: Language = "en"
    backs: bool = False
    ink_saving: bool = False


@router.post("/workshop/{game}/print", dependencies=rate_limited("files"), **returns_file(PDF))
async def print_out(game: str, body: PrintJob, tables: AllTables) -> Response:
    """A PDF of a set, a deck, an army or another part of a game."""
    style = Style(body.paper, body.language, body.backs, body.ink_saving)
    with unprocessable():
        parts = print_jobs.parts_of(game)
        if not spec_of(game).library and parts == ("all",):
            raise CodedError("request.nothing_to_print", game=game)
        cards: CardSet | InputFile | None = None
        if names_a_collection(body.cards):
            cards = await tables.sets.get(game, body.cards, whole=body.text is None)
        elif body.cards is not None:
            cards = await tables.sets.file(game, body.cards)
        what: str | InputFile = body.part
        if body.text is not None:
            what = InputFile(Label.of(Reason("upload.the_list")), body.text)
        # A name that is no part of this game must never be looked for as a file.
        if what == "own" and isinstance(cards, InputFile):
            what = cards
        elif isinstance(what, str) and what not in parts:
            raise CodedError("request.no_such_part", game=game, part=what)
        made = await tables.jobs.run(print_jobs.print_out, game, what, style, cards)
    return Response(made, media_type=PDF)
