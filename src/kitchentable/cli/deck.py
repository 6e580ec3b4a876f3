"""`kitchentable deck list`, `show` and `check`."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from kitchentable.cli.common import (
    BAD_INPUT,
    BAD_USAGE,
    AsJson,
    GameId,
    RewordingsFile,
    SetFile,
    cards_option,
    exit_on_error,
    fail,
    library_of,
    notes_json,
    report_and_exit,
    write_set,
)
from kitchentable.cli.glossary import glossary_of, term
from kitchentable.cli.language import say
from kitchentable.cli.usage import Command, Group
from kitchentable.cli.wording import worded

if TYPE_CHECKING:
    from kitchentable.games.inputs import BundledDeck

app = typer.Typer(cls=Group, help="help.deck", no_args_is_help=True, rich_markup_mode=None)


@app.command("list", cls=Command, help="help.deck.list")
def list_decks(game: GameId) -> None:
    decks, glossary = _bundled(game), glossary_of(game)
    width = max(12, *(len(name) + 2 for name in decks))
    for deck in decks.values():
        about = f"{glossary(deck.title)}. {glossary(deck.about)}"
        typer.echo(f"{deck.name:<{width}}{deck.format:<10}{about}")


@app.command(cls=Command, help="help.deck.show")
def show(
    game: GameId,
    name: Annotated[str, typer.Argument(metavar="DECK", help="help.deck.show.name")],
    set_file: SetFile = None,
) -> None:
    from kitchentable.core.problems import BadFile
    from kitchentable.games import spec_of
    from kitchentable.games.inputs import find_bundled
    from kitchentable.workshop.decks import as_text

    decks, library = _bundled(game), spec_of(game).library
    if bundled := find_bundled(decks, name):
        typer.echo(bundled.text, nl=False)
    elif library and os.path.lexists(name):
        with exit_on_error(game, set_file):
            deck = library.read(name, library.cards(set_file))
            if deck.problems:
                raise BadFile(name, deck.problems)
        typer.echo(as_text(deck), nl=False)
    else:
        fail(say("decks.unknown", name=repr(name), decks=", ".join(decks)), BAD_INPUT)


@app.command(cls=Command, help="help.deck.check")
def check(
    game: GameId,
    file: Annotated[str, typer.Argument(metavar="FILE", help="help.deck.check.file")],
    set_file: SetFile = None,
    rewordings: RewordingsFile = None,
    format: Annotated[str, typer.Option(metavar="NAME", help="help.deck.check.format")] = "",
    budget: Annotated[int | None, typer.Option(metavar="N", help="help.deck.check.budget")] = None,
    against: Annotated[
        str | None, typer.Option(metavar="ARMY", help="help.deck.check.against")
    ] = None,
    fortifications: Annotated[
        bool, typer.Option("--fortifications", help="help.deck.check.fortifications")
    ] = False,
    missing: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="help.deck.check.missing"),
    ] = None,
    as_json: AsJson = False,
) -> None:
    from kitchentable.games import spec_of

    with exit_on_error():
        armies = spec_of(game).armies
    if not armies:
        if budget is not None or against or fortifications:
            fail(say("decks.no_armies", game=game), BAD_USAGE)
        _check_deck(game, file, set_file, rewordings, format, missing, as_json)
    if set_file or rewordings or format or missing:
        fail(say("decks.only_armies", game=game), BAD_USAGE)
    with exit_on_error():
        problems, counts, summary = armies.check(file, budget, against, fortifications)
    facts = {"hero": None, "cards": counts} if as_json else None
    report_and_exit(problems, facts, _legal_army(summary), glossary_of(game))


def _legal_army(summary: str) -> str:
    """The game gives an army's cost and its budget only inside an English sentence."""
    match re.findall(r"\d+", summary):
        case [cost, budget]:
            return say("check.legal_army", count=int(cost), budget=budget)
    return summary


def _bundled(game: str) -> Mapping[str, BundledDeck]:
    from kitchentable.games import spec_of

    with exit_on_error():
        return spec_of(game).decks or fail(say("decks.none", game=game), BAD_USAGE)


def _check_deck(
    game: str,
    file: str,
    set_file: Path | None,
    rewordings: Path | None,
    format: str,
    missing: Path | None,
    as_json: bool,
) -> NoReturn:
    from kitchentable.cards.files.decks import NOT_BUNDLED, Deck
    from kitchentable.core.problems import BadFile, Problem
    from kitchentable.workshop.decks import blank_rows

    library = library_of(game)
    glossary = glossary_of(game, set_file)
    bundled = library.find_bundled(file)
    format = format or (bundled.format if bundled else library.formats[0])
    with exit_on_error():
        library.check_format(format)
    try:
        cards = library.cards(cards_option(set_file, rewordings))
    except BadFile as error:
        # These rows are the set's, so they are not given as lines of the deck.
        problems = [Problem(None, each.reason.at(error.name)) for each in error.problems]
        report_and_exit(problems, {"hero": None, "cards": {}} if as_json else None, "", glossary)
    deck = library.read(file, cards, format)
    hero = deck.leaders[0].card.name if deck.leaders else None
    side = Deck("", main=deck.side).counts()
    facts = {"hero": hero, "cards": deck.counts(), "sideboard": side, **notes_json(deck.notes)}
    by_hand = sorted({one.card.name for one in deck.leaders + deck.main if not one.card.enforced})
    facts |= {"by_hand": by_hand} if by_hand else {}
    if by_hand and not as_json:
        typer.echo(say("check.by_hand", cards=", ".join(by_hand)))
    if missing and deck.unknown:
        write_set(game, blank_rows(deck), missing)
    for note in () if as_json else deck.notes:
        hints = [say("check.missing_hint")] * (note == NOT_BUNDLED and not missing)
        typer.echo(" ".join([worded(note, glossary), *hints]))
    if_ok = say("check.legal_deck", format=term(format), count=len(deck.cards()))
    report_and_exit(library.problems(deck, format), facts if as_json else None, if_ok, glossary)
