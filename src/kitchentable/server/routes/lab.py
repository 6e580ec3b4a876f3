"""The balance lab: start a run, watch it, cancel it and fetch its report."""

import asyncio
import secrets
from http import HTTPStatus
from typing import Annotated, Literal

from fastapi import Depends, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from kitchentable.core.problems import quoted
from kitchentable.games import spec_of
from kitchentable.games.inputs import InputFile
from kitchentable.lab.balance.playtest import BUNDLED
from kitchentable.lab.match import Entrant, Match, Source
from kitchentable.server import seating
from kitchentable.server.jobs import client
from kitchentable.server.model import Seat
from kitchentable.server.refusal import Refusal, unprocessable
from kitchentable.server.routes.access import AllTables, limited, new_router
from kitchentable.server.schemas import Body, Text
from kitchentable.server.studies import Run, State, Studies

MOST_GAMES = 20_000
MOST_DECKS = 50

router = new_router()


class StudyDeck(Body):
    name: Text = Field(min_length=1, max_length=100)
    deck: str
    """A bundled deck's name, or an upload's id."""


class NewStudy(Body):
    game: str
    options: dict[str, object] = Field({})
    """As for a table, without `decks`."""
    decks: list[StudyDeck] = Field([])
    bot: Literal["random", "easy", "medium", "hard"] = "medium"
    games: int = Field(ge=1, le=MOST_GAMES)
    against: str | None = None
    """Another version of the set: an upload's id, or `bundled`."""


class StudyProgress(TypedDict):
    id: str
    state: State
    done: int
    games: int
    pairs: int
    """Of further games, played to try single cards."""
    trying: bool
    """Whether those are being played now."""
    out_of_time: bool
    """Whether it was the time limit that cancelled it."""


async def _studies(request: Request) -> Studies:
    studies: Studies = request.app.state.studies
    return studies


async def _run(id: str, studies: Annotated[Studies, Depends(_studies)]) -> Run:
    return studies.get(id)


NamedRun = Annotated[Run, Depends(_run)]


@router.post("/studies", status_code=HTTPStatus.CREATED, dependencies=[Depends(limited("tables"))])
async def begin(
    body: NewStudy, tables: AllTables, studies: Annotated[Studies, Depends(_studies)]
) -> StudyProgress:
    seed = secrets.randbelow(10**6)
    with unprocessable():
        match, against = await tables.clerk.read(plan, body, tables.uploads.read, seed)
        return _progress(await studies.begin(client.get(), match, against, body.games))


@router.get("/studies/{id}")
async def read_progress(run: NamedRun) -> StudyProgress:
    return _progress(run)


@router.post("/studies/{id}/cancel")
async def cancel(run: NamedRun) -> StudyProgress:
    """The games that were finished still make a report."""
    await asyncio.to_thread(run.stop)
    return _progress(run)


@router.get(
    "/studies/{id}/report.{kind}",
    response_class=Response,
    responses={200: {"content": {"text/html": {}, "text/csv": {}}}},
)
async def read_report(
    run: NamedRun, kind: Literal["html", "csv"], language: Literal["en", "ru"] = "en"
) -> Response:
    from kitchentable.lab.report import writing  # Most servers never need its templates.

    if run.state == "running":
        raise Refusal(HTTPStatus.CONFLICT, "The run is still going. Wait for it, or cancel it.")
    if kind == "csv":
        text = await asyncio.to_thread(writing.cards_csv, run.study)
    else:
        text = await asyncio.to_thread(writing.html, run.study, run.games, language)
    return Response(text, media_type=f"text/{kind}")


def _progress(run: Run) -> StudyProgress:
    return {
        "id": run.id,
        "state": run.state,
        "done": run.study.done,
        "games": run.games,
        "pairs": run.study.pairs,
        "trying": run.study.trying and run.state == "running",
        "out_of_time": run.out_of_time and run.state == "cancelled",
    }


def plan(body: NewStudy, read: seating.Reader, seed: int) -> tuple[Match, Source | None]:
    """What a `Playtest` is made from."""
    if any(not each.deck for each in body.decks) or "decks" in body.options:
        raise ValueError("Name each deck in decks, beside the options.")
    if (count := len(body.decks)) > MOST_DECKS:
        raise ValueError(f"A run takes at most {MOST_DECKS} decks, and this has {count}.")
    seats = [Seat(number, "me", deck=each.deck) for number, each in enumerate(body.decks)]
    options = seating.resolve(body.game, body.options, seats, read)
    sources = options.pop("decks", [])
    among = [_entrant(each.name, deck) for each, deck in zip(body.decks, sources, strict=False)]
    against: str | InputFile | None = body.against
    if against not in (None, BUNDLED):
        older: InputFile = seating.resolve(body.game, {"cards": against}, [], read)["cards"]
        against = older._replace(name="The other set")
    players = options.get("players", 2)
    playing = players if players in spec_of(body.game).choices.get("players", ()) else 2
    return Match(body.game, (body.bot,) * int(playing), seed, options, (), tuple(among)), against


def _entrant(name: str, deck: Source) -> Entrant:
    """A complaint about an uploaded deck calls it what its owner does."""
    if isinstance(deck, InputFile):
        deck = deck._replace(name=f"The deck {quoted(name)}")
    return Entrant(name, (deck,))
