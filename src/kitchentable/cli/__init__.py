"""The command line. Each command imports what it needs when it runs, so that help is quick."""

import sys
from typing import Annotated

import typer

from kitchentable.cli import backup, collection, deck, print_out, replay, serve, set_check, simulate
from kitchentable.cli.usage import Command, Group

app = typer.Typer(
    cls=Group,
    help="help.app",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command(cls=Command, help="help.serve")(serve.serve)
app.command(cls=Command, help="help.simulate")(simulate.simulate)
app.command(cls=Command, help="help.replay")(replay.replay)
app.command("print", cls=Command, help="help.print")(print_out.print_out)
app.command(cls=Command, help="help.backup")(backup.backup)
app.command(cls=Command, help="help.restore")(backup.restore)
app.add_typer(deck.app, name="deck")
app.add_typer(set_check.app, name="set")
app.add_typer(collection.app, name="collection")


@app.callback(invoke_without_command=True)
def default(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="help.version")] = False,
) -> None:
    if version:
        from importlib import metadata

        typer.echo(f"kitchentable {metadata.version('kitchentable')} (plain)")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A card's name must not stop a command on a terminal that cannot show it. What goes to a
        # file may be read back, so it loses no letter to Windows' code page.
        encoding = None if stream.isatty() else "utf-8"
        stream.reconfigure(encoding=encoding, errors="backslashreplace")  # type: ignore[union-attr]
    app(prog_name="kitchentable")
