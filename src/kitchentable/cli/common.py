"""What the commands share: exit statuses, and reporting a file's problems."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

if TYPE_CHECKING:
    from kitchentable.core.errors import Reason
    from kitchentable.core.problems import Problem
    from kitchentable.games.library import Library

BAD_INPUT = 1
BAD_USAGE = 2

GameId = Annotated[str, typer.Argument(metavar="GAME", help="A game, such as heroes.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
SetFile = Annotated[
    Path | None, typer.Option("--set", metavar="FILE", help="A set to add to the bundled cards.")
]


def fail(text: str, status: int) -> NoReturn:
    typer.echo(text, err=True)
    raise typer.Exit(status)


@contextmanager
def exit_on_error() -> Iterator[None]:
    """A bad file is a problem of the input. Any other wrong value is wrong usage."""
    from kitchentable.core.problems import BadFile

    try:
        yield
    except BadFile as error:
        fail(str(error), BAD_INPUT)
    except ValueError as error:
        fail(str(error), BAD_USAGE)


def library_of(game: str) -> Library:
    from kitchentable import games

    with exit_on_error():
        return games.library_of(game)


def write(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        fail(f"{path} cannot be written: {error.strerror}.", BAD_INPUT)


def write_set(game: str, rows: Sequence[dict[str, str]] | None, path: Path) -> None:
    """A designer's work is never written over."""
    from kitchentable.workshop import sets

    if path.exists():
        fail(f"{path} is already there. Name a new file.", BAD_INPUT)
    write(path, sets.write(game, rows, "xlsx" if path.suffix.lower() == ".xlsx" else "csv"))


def notes_json(notes: Sequence[Reason]) -> dict[str, object]:
    from kitchentable.core.problems import Problem

    coded = [Problem(None, note).as_json() for note in notes]
    return {"notes": [note["message"] for note in coded], "coded_notes": coded}


def report_and_exit(
    problems: Sequence[Problem], facts: Mapping[str, object] | None, if_ok: str
) -> NoReturn:
    """Print a check's result, as JSON if there are facts for it, and exit by it."""
    if facts is not None:
        listed = [problem.as_json() for problem in problems]
        typer.echo(json.dumps({"ok": not problems, **facts, "problems": listed}, indent=2))
    elif problems:
        for problem in problems:
            typer.echo(problem.message)
        typer.echo(f"{len(problems)} problem{'s' * (len(problems) > 1)}.")
    else:
        typer.echo(if_ok)
    raise typer.Exit(BAD_INPUT if problems else 0)
