"""The balance lab: start a run, watch it, cancel it and fetch its report."""

import asyncio
import secrets
from http import HTTPStatus
from typing import Annotated, Literal, Self

from fastapi import Depends, Request, Response
from pydantic import Field, model_validator
from typing_extensions import TypedDict

from kitchentable.core.errors import CodedError, Reason
from kitchentable.core.problems import excerpt
from kitchentable.games.inputs import InputFile
from kitchentable.lab.balance.playtest import BUNDLED
from kitchentable.lab.match import Entrant, Match, Source
from kitchentable.server.http.bodies import Body, Text
from kitchentable.server.http.dependencies import AllTables, new_router, rate_limited
from kitchentable.server.refusal import Label, Problem, Refusal, unprocessable
from kitchentable.server.storage.records import Seat
from kitchentable.server.storage.uploads import CARDS, UploadReader
from kitchentable.server.tables.new_games import resolve_options, seat_count
from kitchentable.server.workers.jobs import client_address
from kitchentable.server.workers.lab_runs import LabRuns, Run, State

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

    @model_validator(mode="after")
    def decks_are_named(self) -> Self:
        if any(not each.deck for each in self.decks) or "decks" in self.options:
            raise CodedError("lab_run.decks_among_options")
        if len(self.decks) > MOST_DECKS:
            raise CodedError("lab_run.too_many_decks", most=MOST_DECKS, given=len(self.decks))
        return self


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
    failure: Problem | None
    """Why it failed, if it did."""


async def _lab_runs(request: Request) -> LabRuns:
    lab_runs: LabRuns = request.app.state.lab_runs
    return lab_runs


async def _run(id: str, lab_runs: Annotated[LabRuns, Depends(_lab_runs)]) -> Run:
    return lab_runs.get(id)


NamedRun = Annotated[Run, Depends(_run)]


@router.post("/studies", status_code=HTTPStatus.CREATED, dependencies=rate_limited("tables"))
async def begin(
    body: NewStudy, tables: AllTables, lab_runs: Annotated[LabRuns, Depends(_lab_runs)]
) -> StudyProgress:
    """Start a run of the balance lab, in which bots play many games."""
    seed = secrets.randbelow(10**6)
    with unprocessable():
        match, against = await tables.db.read(plan, body, tables.uploads.read, seed)
        return _progress(await lab_runs.begin(client_address.get(), match, against, body.games))


@router.get("/studies/{id}")
async def read_progress(run: NamedRun) -> StudyProgress:
    """How far a run has got."""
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
    """The balance report of a run that has ended."""
    from kitchentable.lab.report import writing  # Most servers never need its templates.

    if run.state == "running":
        raise Refusal(HTTPStatus.CONFLICT, "lab_run.still_running")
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
        "failure": run.failure.as_json() if run.failure else None,
    }


def plan(body: NewStudy, read: UploadReader, seed: int) -> tuple[Match, Source | None]:
    """What a `Playtest` is made from."""
    seats = [Seat(number, "me", deck=each.deck) for number, each in enumerate(body.decks)]
    options = resolve_options(body.game, body.options, seats, read)
    sources = options.pop("decks", [])
    among = [_entrant(each.name, deck) for each, deck in zip(body.decks, sources, strict=False)]
    against: str | InputFile | None = body.against
    if against not in (None, BUNDLED):
        older: InputFile = resolve_options(body.game, {CARDS: against}, [], read)[CARDS]
        against = older._replace(name=Label.of(Reason("upload.the_other_set")))
    # If the option `players` is wrong, the match says so when it is checked.
    bots = (body.bot,) * (seat_count(body.game, options) or 2)
    return Match(body.game, bots, seed, options, (), tuple(among)), against


def _entrant(name: str, deck: Source) -> Entrant:
    """An error in an uploaded deck calls it what its owner does."""
    if isinstance(deck, InputFile):
        deck = deck._replace(name=Label.of(Reason("upload.the_deck", name=excerpt(name))))
    return Entrant(name, (deck,))
