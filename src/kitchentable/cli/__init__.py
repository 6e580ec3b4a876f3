"""The command line. Each command imports what it needs when it runs, so that help is quick."""

import sys
from typing import Annotated

import typer

from kitchentable.cli import backup, deck, print_out, replay, serve, set_check, simulate

app = typer.Typer(
    help="Tabletop games with every rule enforced. With no command: serve, and open the browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(serve.serve)
app.command()(simulate.simulate)
app.command()(replay.replay)
app.command("print")(print_out.print_out)
app.command()(backup.backup)
app.command()(backup.restore)
app.add_typer(deck.app, name="deck")
app.add_typer(set_check.app, name="set")


@app.callback(invoke_without_command=True)
def default(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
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
