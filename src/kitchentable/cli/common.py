"""What the commands share: exit statuses, and reporting a file's problems."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from kitchentable.cli.glossary import Glossary, glossary_of
from kitchentable.cli.language import say
from kitchentable.cli.wording import cause_of, worded, worded_error

if TYPE_CHECKING:
    from kitchentable.core.errors import Reason
    from kitchentable.core.problems import Problem
    from kitchentable.games.library import Library

BAD_INPUT = 1
BAD_USAGE = 2

GameId = Annotated[str, typer.Argument(metavar="GAME", help="help.game")]
AsJson = Annotated[bool, typer.Option("--json", help="help.json")]
SetFile = Annotated[Path | None, typer.Option("--set", metavar="FILE", help="help.set_file")]
RewordingsFile = Annotated[
    Path | None, typer.Option("--rewordings", metavar="FILE", help="help.rewordings")
]


def cards_option(set_file: Path | None, rewordings: Path | None) -> object:
    """What `--set` and `--rewordings` make of a game's `cards=`."""
    if rewordings and not set_file:
        fail(say("rewordings.need_a_set"), BAD_USAGE)
    return (set_file, rewordings) if rewordings else set_file


def fail(text: str, status: int) -> NoReturn:
    typer.echo(text, err=True)
    raise typer.Exit(status)


@contextmanager
def exit_on_error(game: str = "", set_file: Path | None = None) -> Iterator[None]:
    """A bad file is a problem of the input. Any other wrong value is wrong usage.

    The game and the set are where to find the Russian names of cards.
    """
    from kitchentable.core.problems import BadFile

    try:
        yield
    except ValueError as error:
        status = BAD_INPUT if isinstance(error, BadFile) else BAD_USAGE
        fail(worded_error(error, glossary_of(game, set_file)), status)


def library_of(game: str) -> Library:
    from kitchentable import games

    with exit_on_error():
        return games.library_of(game)


def write(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        fail(say("file.unwritable", file=path, cause=cause_of(error)), BAD_INPUT)


def write_set(game: str, rows: Sequence[dict[str, str]] | None, path: Path) -> None:
    """A designer's work is never written over."""
    from kitchentable.workshop import sets

    if path.exists():
        fail(say("file.already_there", file=path), BAD_INPUT)
    write(path, sets.write(game, rows, "xlsx" if path.suffix.lower() == ".xlsx" else "csv"))


def notes_json(notes: Sequence[Reason]) -> dict[str, object]:
    from kitchentable.core.problems import Problem

    coded = [Problem(None, note).as_json() for note in notes]
    return {"notes": [note["message"] for note in coded], "coded_notes": coded}


def report_and_exit(
    problems: Sequence[Problem], facts: Mapping[str, object] | None, if_ok: str, glossary: Glossary
) -> NoReturn:
    """Print a check's result, as JSON if there are facts for it, and exit by it."""
    if facts is not None:
        listed = [problem.as_json() for problem in problems]
        typer.echo(json.dumps({"ok": not problems, **facts, "problems": listed}, indent=2))
    elif problems:
        for problem in problems:
            typer.echo(worded(problem.reason, glossary))
        typer.echo(say("check.problems", count=len(problems)))
    else:
        typer.echo(if_ok)
    raise typer.Exit(BAD_INPUT if problems else 0)
