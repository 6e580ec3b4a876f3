"""`kitchentable serve`."""

import gc
from typing import Annotated

import typer

from kitchentable.cli.common import BAD_INPUT, BAD_USAGE, fail


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.")] = 8642,
    db: Annotated[
        str,
        typer.Option(metavar="FILE_OR_URL", help="The database. By default, in your data folder."),
    ] = "",
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
    public_url: Annotated[
        str, typer.Option(metavar="URL", help="The address that players use, behind a proxy.")
    ] = "",
    verbose: Annotated[bool, typer.Option("--verbose", help="Log every request.")] = False,
) -> None:
    """Serve the games to a browser."""
    from kitchentable.server.addresses import ServerAddress, public_origin

    # Loading makes little garbage, and looking for it would take a third of the time.
    gc.disable()
    from kitchentable.server.serve import CannotServe, run

    gc.enable()

    try:
        origin = public_origin(public_url) if public_url else ""
    except ValueError as error:
        fail(str(error), BAD_USAGE)
    try:
        run(ServerAddress(host, port, origin), db, browser, verbose)
    except CannotServe as error:
        fail(str(error), BAD_INPUT)
