"""`kitchentable deck list`, `show` and `check`."""

from __future__ import annotations

import os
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
    exit_on_error,
    fail,
    library_of,
    notes_json,
    report_and_exit,
    write_set,
)

if TYPE_CHECKING:
    from kitchentable.games.inputs import BundledDeck

app = typer.Typer(help="Work with decks and armies.", no_args_is_help=True, rich_markup_mode=None)


@app.command("list")
def list_decks(game: GameId) -> None:
    """List the bundled decks or armies."""
    decks = _bundled(game)
    width = max(12, *(len(name) + 2 for name in decks))
    for deck in decks.values():
        typer.echo(f"{deck.name:<{width}}{deck.format:<10}{deck.title}. {deck.about}")


@app.command()
def show(game: GameId, name: str, set_file: SetFile = None) -> None:
    """Print a bundled deck or army to start your own from, or a deck's file as plain text."""
    from kitchentable.core.problems import BadFile
    from kitchentable.games import spec_of
    from kitchentable.games.inputs import find_bundled
    from kitchentable.workshop.decks import as_text

    decks, library = _bundled(game), spec_of(game).library
    if bundled := find_bundled(decks, name):
        typer.echo(bundled.text, nl=False)
    elif library and os.path.lexists(name):
        with exit_on_error():
            deck = library.read(name, library.cards(set_file))
            if deck.problems:
                raise BadFile(name, deck.problems)
        typer.echo(as_text(deck), nl=False)
    else:
        fail(f"There is no deck {name!r}. The decks are: {', '.join(decks)}.", BAD_INPUT)


@app.command()
def check(
    game: GameId,
    file: Annotated[
        str, typer.Argument(help="A list: as text, a spreadsheet, or from another program.")
    ],
    set_file: SetFile = None,
    format: Annotated[str, typer.Option(help="The format to check it for.")] = "",
    budget: Annotated[
        int | None, typer.Option(help="For an army: the budget, in place of its own.")
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="ARMY", help="For an army: the one on the other side.")
    ] = None,
    fortifications: Annotated[
        bool, typer.Option("--fortifications", help="For an army: it may buy a fortification.")
    ] = False,
    missing: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the unknown names as a set, to fill in."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Read a deck or an army, and report every reason that it is not legal."""
    from kitchentable.games import spec_of

    with exit_on_error():
        armies = spec_of(game).armies
    if not armies:
        if budget is not None or against or fortifications:
            fail(
                f"{game} has no armies to take --budget, --against or --fortifications.", BAD_USAGE
            )
        _check_deck(game, file, set_file, format, missing, as_json)
    if set_file or format or missing:
        fail(f"An army of {game} takes no --set or --format, nor --missing.", BAD_USAGE)
    with exit_on_error():
        problems, counts, summary = armies.check(file, budget, against, fortifications)
    report_and_exit(problems, {"hero": None, "cards": counts} if as_json else None, summary)


def _bundled(game: str) -> Mapping[str, BundledDeck]:
    from kitchentable.games import spec_of

    with exit_on_error():
        return spec_of(game).decks or fail(f"{game} has no decks.", BAD_USAGE)


def _check_deck(
    game: str, file: str, set_file: Path | None, format: str, missing: Path | None, as_json: bool
) -> NoReturn:
    from kitchentable.cards.files.decks import NOT_BUNDLED, Deck
    from kitchentable.core.problems import BadFile, Problem
    from kitchentable.workshop.decks import blank_rows

    library = library_of(game)
    bundled = library.find_bundled(file)
    format = format or (bundled.format if bundled else library.formats[0])
    with exit_on_error():
        library.check_format(format)
    try:
        cards = library.cards(set_file)
    except BadFile as error:
        # These rows are the set's, so they are not given as lines of the deck.
        problems = [Problem(None, each.reason.at(error.name)) for each in error.problems]
        report_and_exit(problems, {"hero": None, "cards": {}} if as_json else None, "")
    deck = library.read(file, cards, format)
    hero = deck.leaders[0].card.name if deck.leaders else None
    side = Deck("", main=deck.side).counts()
    facts = {"hero": hero, "cards": deck.counts(), "sideboard": side, **notes_json(deck.notes)}
    if missing and deck.unknown:
        write_set(game, blank_rows(deck), missing)
    for note in () if as_json else deck.notes:
        typer.echo(
            str(note) + " --missing FILE writes one." * (note == NOT_BUNDLED and not missing)
        )
    if_ok = f"A legal {format} deck of {len(deck.cards())} cards."
    report_and_exit(library.problems(deck, format), facts if as_json else None, if_ok)
