"""`kitchentable backup` and `kitchentable restore`."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from kitchentable.cli.common import BAD_INPUT, fail

Database = Annotated[
    str, typer.Option(metavar="FILE", help="The database. By default, in your data folder.")
]


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file, for the copy.")],
    db: Database = "",
) -> None:
    """Back up the database, even while the server runs, and verify the copy."""
    from kitchentable.server.storage import backups

    with _exit_on_error(f"No backup has been made in {file}"):
        typer.echo(f"{file} holds {backups.back_up(db, file)}, and has been checked.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")], db: Database = ""
) -> None:
    """Restore the database from a backup. The old database is kept beside it."""
    from kitchentable.server.storage import backups

    with _exit_on_error(f"{file} has not been restored"):
        contents, aside = backups.restore(db, file)
    typer.echo(f"Restored and checked {contents}.")
    if aside:
        typer.echo(f"The database that was there is now {aside}.")


@contextmanager
def _exit_on_error(failure: str) -> Iterator[None]:
    from kitchentable.server.storage.database import BadDatabase

    try:
        yield
    except BadDatabase as error:
        fail(str(error), BAD_INPUT)
    except (OSError, sqlite3.Error) as error:
        fail(f"{failure}: {getattr(error, 'strerror', None) or error}.", BAD_INPUT)
