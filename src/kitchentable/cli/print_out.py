"""`kitchentable print`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from kitchentable.cli.common import (
    GameId,
    RewordingsFile,
    SetFile,
    cards_option,
    exit_on_error,
    write,
)
from kitchentable.cli.language import Language, user_language


def print_out(
    game: GameId,
    what: Annotated[str, typer.Argument(metavar="DECK_OR_SET", help="help.print.what")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="OUT.pdf", help="help.print.output")
    ],
    set_file: SetFile = None,
    rewordings: RewordingsFile = None,
    paper: Annotated[Literal["a4", "letter"], typer.Option(help="help.print.paper")] = "a4",
    language: Annotated[Language | None, typer.Option(help="help.print.language")] = None,
    backs: Annotated[bool, typer.Option("--backs", help="help.print.backs")] = False,
    ink_saving: Annotated[bool, typer.Option("--ink-saving", help="help.print.ink_saving")] = False,
    seed: Annotated[int | None, typer.Option(metavar="N", help="help.print.seed")] = None,
) -> None:
    from kitchentable.workshop.printing import jobs
    from kitchentable.workshop.printing.typesetting import Style

    style = Style(paper, language or user_language(), backs, ink_saving)
    with exit_on_error(game, set_file):
        made = jobs.print_out(game, what, style, cards_option(set_file, rewordings), seed)
    write(output, made)
