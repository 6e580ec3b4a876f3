"""`kitchentable set check` and `export`."""

from pathlib import Path
from typing import Annotated

import typer

from kitchentable.cli.common import (
    AsJson,
    GameId,
    library_of,
    notes_json,
    report_and_exit,
    write_set,
)
from kitchentable.cli.glossary import glossary_of
from kitchentable.cli.language import Language, say, user_language
from kitchentable.cli.usage import Command, Group
from kitchentable.cli.wording import worded

app = typer.Typer(cls=Group, help="help.set", no_args_is_help=True, rich_markup_mode=None)


@app.command(cls=Command, help="help.set.check")
def check(
    game: GameId,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="help.set.check.file")],
    as_json: AsJson = False,
    show: Annotated[bool, typer.Option("--show", help="help.set.check.show")] = False,
    language: Annotated[Language | None, typer.Option(help="help.set.check.language")] = None,
) -> None:
    from kitchentable.cards.files.sets import check_set, columns_of, optional_columns_of
    from kitchentable.cards.language.english import Wording
    from kitchentable.cards.language.russian import RussianWording

    vocabulary = library_of(game).vocabulary
    report = check_set(file, vocabulary)
    glossary = glossary_of(game)
    glossary.add_cards(report.cards)
    facts = None
    if as_json:
        columns = [*columns_of(vocabulary), *optional_columns_of(vocabulary)]
        cards = []
        for card in report.cards:
            row = card.row()
            cells: dict[str, object] = {column: row.get(column, "") for column in columns}
            cells |= {n: int(row[n]) if n in row else None for n in vocabulary.stats}
            cost = card.printed_cost if card.costs_x else card.cost
            cells["cost"] = cost if "cost" in row else None
            cells |= {"enforced": card.enforced, "unread": list(card.unread)}
            cells |= {"elite": card.elite} if vocabulary.has_elites else {}
            cards.append(cells | ({"legendary": card.legendary} if vocabulary.has_legends else {}))
        facts = {"cards": cards, "keywords": report.keywords, "unread": report.unread}
        facts |= notes_json(report.notes)
    else:
        in_russian = (language or user_language()) == "ru"
        for card in report.cards if show else ():
            wording = (RussianWording if in_russian else Wording)(card.vocabulary)
            name = (in_russian and card.name_ru) or card.name
            typer.echo("\n  ".join([name, *wording.paragraphs(card.text)]))
        for note in report.notes:
            typer.echo(worded(note, glossary))
        if report.unread:
            typer.echo(say("check.unread", columns=", ".join(report.unread)))
    if_ok = say("check.sound_set", count=len(report.cards))
    report_and_exit(report.problems, facts, if_ok, glossary)


@app.command(cls=Command, help="help.set.export")
def export(
    game: GameId,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="help.set.export.file")],
) -> None:
    library_of(game)
    write_set(game, None, file)
