"""`kitchentable print`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from kitchentable.cli.common import GameId, SetFile, exit_on_error, write

WHAT = (
    "A deck, set or army file; a bundled deck or army; or all. "
    "For overworld: deck, loot, monsters or map. For battles: armlists or magic."
)


def print_out(
    game: GameId,
    what: Annotated[str, typer.Argument(metavar="DECK_OR_SET", help=WHAT)],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="OUT.pdf", help="The PDF.")],
    set_file: SetFile = None,
    paper: Annotated[Literal["a4", "letter"], typer.Option(help="The page's size.")] = "a4",
    language: Annotated[Literal["en", "ru"], typer.Option(help="The cards' language.")] = "en",
    backs: Annotated[bool, typer.Option("--backs", help="Backs on every other page.")] = False,
    ink_saving: Annotated[bool, typer.Option("--ink-saving", help="No fills.")] = False,
    seed: Annotated[int | None, typer.Option(help="Which map of Overworld.")] = None,
) -> None:
    """Make a PDF to print and play: nine cards to a page, with cut marks."""
    from kitchentable.workshop.printing import jobs
    from kitchentable.workshop.printing.typesetting import Style

    with exit_on_error():
        made = jobs.print_out(game, what, Style(paper, language, backs, ink_saving), set_file, seed)
    write(output, made)
