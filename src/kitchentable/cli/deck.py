"""`kitchentable deck list`, `show` and `check`."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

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
    reported,
)

if TYPE_CHECKING:
    from kitchentable.games.papers import BundledDeck

app = typer.Typer(help="Work with decks and armies.", no_args_is_help=True, rich_markup_mode=None)


@app.command("list")
def list_decks(game: GameId) -> None:
    """List the bundled decks or armies."""
    decks = _bundled(game)
    width = max(12, *(len(name) + 2 for name in decks))
    for deck in decks.values():
        typer.echo(f"{deck.name:<{width}}{deck.format:<10}{deck.title}. {deck.about}")


@app.command()
def show(game: GameId, name: str) -> None:
    """Print a bundled deck or army, as a file to start your own from."""
    from kitchentable.games.papers import find_bundled

    decks = _bundled(game)
    deck = find_bundled(decks, name)
    if deck is None:
        fail(f"There is no deck {name!r}. The decks are: {', '.join(decks)}.", BAD_INPUT)
    typer.echo(deck.text, nl=False)


@app.command()
def check(
    game: GameId,
    file: Annotated[str, typer.Argument(help="A text file: a count and a name on each line.")],
    set_file: SetFile = None,
    format: Annotated[str, typer.Option(help="The format to judge it for.")] = "",
    budget: Annotated[
        int | None, typer.Option(help="For an army: the budget, in place of its own.")
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="ARMY", help="For an army: the one on the other side.")
    ] = None,
    fortifications: Annotated[
        bool, typer.Option("--fortifications", help="For an army: it may buy a fortification.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Read a deck or an army, and report every reason that it is not legal."""
    from kitchentable.games import spec_of

    with reported():
        armies = spec_of(game).armies
    if not armies:
        if budget is not None or against or fortifications:
            fail(
                f"{game} has no armies to take --budget, --against or --fortifications.", BAD_USAGE
            )
        _check_deck(game, file, set_file, format, as_json)
    if set_file or format:
        fail(f"An army of {game} takes no --set or --format.", BAD_USAGE)
    with reported():
        problems, counts, summary = armies.check(file, budget, against, fortifications)
    conclude(problems, {"hero": None, "cards": counts} if as_json else None, summary)


def _bundled(game: str) -> Mapping[str, BundledDeck]:
    from kitchentable.games import spec_of

    with reported():
        return spec_of(game).decks or fail(f"{game} has no decks.", BAD_USAGE)


def _check_deck(
    game: str, file: str, set_file: Path | None, format: str, as_json: bool
) -> NoReturn:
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
