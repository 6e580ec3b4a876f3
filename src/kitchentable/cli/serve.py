"""`kitchentable serve`."""

import gc
from typing import Annotated

import typer

from kitchentable.cli.common import BAD_INPUT, BAD_USAGE, fail
from kitchentable.cli.language import say
from kitchentable.cli.wording import worded_error


def serve(
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="help.serve.host")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="help.serve.port")
    ] = 8642,
    db: Annotated[
        str,
        typer.Option(metavar="FILE_OR_URL", help="help.db"),
    ] = "",
    browser: Annotated[bool, typer.Option(help="help.serve.browser")] = True,
    public_url: Annotated[str, typer.Option(metavar="URL", help="help.serve.public_url")] = "",
    verbose: Annotated[bool, typer.Option("--verbose", help="help.serve.verbose")] = False,
) -> None:
    from kitchentable.server.addresses import ServerAddress, public_origin

    # Loading makes little garbage, and looking for it would take a third of the time.
    gc.disable()
    from kitchentable.server.serve import CannotServe, run

    gc.enable()

    try:
        origin = public_origin(public_url) if public_url else ""
    except ValueError as error:
        fail(worded_error(error), BAD_USAGE)
    try:
        run(ServerAddress(host, port, origin), db, browser, verbose, _tell)
    except CannotServe as error:
        fail(worded_error(error), BAD_INPUT)


def _tell(key: str, url: str) -> None:
    typer.echo(say(key, url=url), err=True)
