"""`kitchentable collection add`, `list` and `remove`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kitchentable.cli.common import BAD_INPUT, GameId, exit_on_error, fail, library_of
from kitchentable.cli.language import say
from kitchentable.cli.usage import Command, Group
from kitchentable.cli.wording import worded_error

if TYPE_CHECKING:
    from kitchentable.server.storage.collections import Collections

app = typer.Typer(cls=Group, help="help.collection", no_args_is_help=True, rich_markup_mode=None)

Database = Annotated[str, typer.Option(metavar="FILE_OR_URL", help="help.db")]


@app.command(cls=Command, help="help.collection.add")
def add(
    game: GameId,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="help.collection.add.file")],
    name: Annotated[str, typer.Option(metavar="NAME", help="help.collection.add.name")] = "",
    db: Database = "",
) -> None:
    from kitchentable.cards.files.published.database import is_database
    from kitchentable.cards.files.published.rewordings import is_rewordings
    from kitchentable.games.inputs import named_content

    library = library_of(game)
    with exit_on_error():
        label, content = named_content(str(file))
        data = content.encode() if isinstance(content, str) else content
        if not is_database(data) and is_rewordings(data):
            _add_rewordings(game, label, data, name, db)
            return
        cards = len(library.database(label, data).records)
    with _collections(db) as collections:
        stored = collections.install(game, name or file.stem, data)
    typer.echo(say("collection.added", name=stored.name, cards=cards))


def _add_rewordings(game: str, label: str, data: bytes, name: str, db: str) -> None:
    """To the collection of that name, or else to each of the game's."""
    from kitchentable.cards.files.published.database import with_rewordings
    from kitchentable.cards.files.published.rewordings import by_card, read_rewordings, rewording_of
    from kitchentable.cli.database_check import rewording_problems
    from kitchentable.core.problems import BadFile

    library, rows = library_of(game), read_rewordings(label, data)
    with _collections(db) as collections:
        chosen = [one for one in collections.installed(game) if name in ("", one.name)]
        if not chosen:
            fail(say("collection.none_to_reword"), BAD_INPUT)
        for stored in chosen:
            changed = with_rewordings(collections.data(game, stored.id) or b"", rows)
            pool, own = library.pool(library.database(stored.name, changed)), by_card(rows)
            records = [one for one in pool.database.records if rewording_of(one, own)]
            if problems := rewording_problems([(one, pool.reading(one)) for one in records]):
                raise BadFile(label, problems)
            if records:
                collections.install(game, stored.name, changed)
            typer.echo(say("collection.reworded", name=stored.name, cards=len(records)))


@app.command("list", cls=Command, help="help.collection.list")
def list_collections(db: Database = "") -> None:
    with _collections(db) as collections:
        installed = collections.installed()
    for stored in installed:
        typer.echo(f"{stored.game:<10}{stored.name}")
    if not installed:
        typer.echo(say("collection.none"))


@app.command(cls=Command, help="help.collection.remove")
def remove(
    game: GameId,
    name: Annotated[str, typer.Argument(metavar="NAME", help="help.collection.remove.name")],
    db: Database = "",
) -> None:
    library_of(game)
    with _collections(db) as collections:
        named = [one for one in collections.installed(game) if name in (one.name, one.id)]
        for stored in named:
            collections.remove(game, stored.id)
    if not named:
        fail(say("collection.unknown", name=name), BAD_INPUT)
    typer.echo(say("collection.removed", name=named[0].name))


@contextmanager
def _collections(db: str) -> Iterator[Collections]:
    """It takes no lock, so the server may be running."""
    from sqlalchemy.exc import SQLAlchemyError

    from kitchentable.server.storage.collections import Collections
    from kitchentable.server.storage.database import BadDatabase, open_database

    try:
        engine = open_database(db)
    except BadDatabase as error:
        fail(worded_error(error), BAD_INPUT)
    try:
        yield Collections(engine)
    except SQLAlchemyError as error:
        fail(say("collection.unwritable", cause=str(getattr(error, "orig", error))), BAD_INPUT)
    finally:
        engine.dispose()
