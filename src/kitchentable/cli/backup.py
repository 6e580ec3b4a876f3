"""`kitchentable backup` and `kitchentable restore`."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from kitchentable.cli.common import BAD_INPUT, fail
from kitchentable.cli.language import say
from kitchentable.cli.wording import cause_of, worded_error

Database = Annotated[str, typer.Option(metavar="FILE", help="help.db")]


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="help.backup.file")],
    db: Database = "",
) -> None:
    from kitchentable.server.storage import backups

    with _exit_on_error("copy.not_made", file):
        contents = backups.back_up(db, file)
    typer.echo(say("copy.made", file=file, **_counted(*contents)))


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="help.restore.file")],
    db: Database = "",
) -> None:
    from kitchentable.server.storage import backups

    with _exit_on_error("copy.not_restored", file):
        contents, aside = backups.restore(db, file)
    typer.echo(say("copy.restored", **_counted(*contents)))
    if aside:
        typer.echo(say("copy.set_aside", file=aside))


def _counted(tables: int, steps: int) -> dict[str, str]:
    return {"tables": say("copy.tables", count=tables), "steps": say("copy.steps", count=steps)}


@contextmanager
def _exit_on_error(failure: str, file: Path) -> Iterator[None]:
    from kitchentable.server.storage.database import BadDatabase

    try:
        yield
    except BadDatabase as error:
        fail(worded_error(error), BAD_INPUT)
    except (OSError, sqlite3.Error) as error:
        fail(say(failure, file=file, cause=cause_of(error)), BAD_INPUT)
