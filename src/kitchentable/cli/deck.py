"""`kitchentable deck list`, `show` and `check`."""

from typing import Annotated

import typer

from kitchentable.cli.common import (
    BAD_INPUT,
    BAD_USAGE,
    AsJson,
    GameId,
    SetFile,
    conclude,
    fail,
    library_of,
)

app = typer.Typer(help="Work with decks.", no_args_is_help=True, rich_markup_mode=None)


@app.command("list")
def list_decks(game: GameId) -> None:
    """List the bundled decks."""
    for deck in library_of(game).decks.values():
        typer.echo(f"{deck.name:<12}{deck.format:<10}{deck.title}. {deck.about}")


@app.command()
def show(game: GameId, name: str) -> None:
    """Print a bundled deck, as a file to start your own from."""
    library = library_of(game)
    deck = library.find_bundled(name)
    if deck is None:
        fail(f"There is no deck {name!r}. The decks are: {', '.join(library.decks)}.", BAD_INPUT)
    typer.echo(deck.text, nl=False)


@app.command()
def check(
    game: GameId,
    file: Annotated[str, typer.Argument(help="A text file: a count and a name on each line.")],
    set_file: SetFile = None,
    format: Annotated[str, typer.Option(help="The format to judge it for.")] = "",
    as_json: AsJson = False,
) -> None:
    """Read a deck, and report every reason that it is not legal."""
    from kitchentable.cards.problems import BadFile, Problem

    library = library_of(game)
    bundled = library.find_bundled(file)
    format = format or (bundled.format if bundled else library.formats[0])
    if format not in library.formats:
        fail(
            f"There is no format {format!r}. Choose from: {', '.join(library.formats)}.", BAD_USAGE
        )
    try:
        cards = library.cards(set_file)
    except BadFile as error:
        # These rows are the set's, so they are not given as lines of the deck.
        problems = [Problem(None, f"{error.name}: {each.message}") for each in error.problems]
        conclude(problems, {"hero": None, "cards": {}} if as_json else None, "")
    deck = library.read(file, cards)
    hero = deck.leaders[0].card.name if deck.leaders else None
    facts = {"hero": hero, "cards": deck.counts()} if as_json else None
    all_well = f"A legal {format} deck of {len(deck.cards())} cards."
    conclude(library.problems(deck, format), facts, all_well)
