"""`kitchentable set check` and `export`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kitchentable.cli.common import (
    AsJson,
    GameId,
    RewordingsFile,
    library_of,
    notes_json,
    report_and_exit,
    write_set,
)
from kitchentable.cli.database_check import DatabaseCheck, rewording_problems
from kitchentable.cli.glossary import glossary_of
from kitchentable.cli.language import Language, say, user_language
from kitchentable.cli.usage import Command, Group
from kitchentable.cli.wording import worded

if TYPE_CHECKING:
    from kitchentable.cards.files.sets import SetReport
    from kitchentable.games.library import Library

app = typer.Typer(cls=Group, help="help.set", no_args_is_help=True, rich_markup_mode=None)


@app.command(cls=Command, help="help.set.check")
def check(
    game: GameId,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="help.set.check.file")],
    rewordings: RewordingsFile = None,
    as_json: AsJson = False,
    show: Annotated[bool, typer.Option("--show", help="help.set.check.show")] = False,
    language: Annotated[Language | None, typer.Option(help="help.set.check.language")] = None,
) -> None:
    from kitchentable.cards.files.sets import columns_of, optional_columns_of
    from kitchentable.cards.language.english import Wording
    from kitchentable.cards.language.russian import RussianWording

    vocabulary = library_of(game).vocabulary
    report, database = _report(library_of(game), file, rewordings)
    glossary = glossary_of(game)
    glossary.add_cards(() if database else report.cards)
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
        if database:
            cards = [own | more for own, more in zip(cards, database.details(), strict=True)]
        facts = {"cards": cards, "keywords": report.keywords, "unread": report.unread}
        facts |= notes_json(report.notes) | (database.facts() if database else {})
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
        for line in database.lines() if database else ():
            typer.echo(line)
    if_ok = say("check.sound_set", count=len(report.cards))
    report_and_exit(report.problems, facts, if_ok, glossary)


def _report(
    library: Library, file: Path, rewordings: Path | None
) -> tuple[SetReport, DatabaseCheck | None]:
    from kitchentable.cards.files.published.database import is_database, read_cards_file
    from kitchentable.cards.files.published.pool import Pool
    from kitchentable.cards.files.sets import SetReport, check_set_data
    from kitchentable.core.problems import BadFile, Mistake, Problem
    from kitchentable.games.inputs import InputFile

    try:
        data = read_cards_file(file)
        if not (is_database(data) or rewordings):
            return check_set_data(data, library.vocabulary), None
        source = InputFile(str(file), "", data)
        pool = library.cards((source, rewordings) if rewordings else source)
    except Mistake as mistake:
        return SetReport(problems=[Problem(None, mistake.reason)]), None
    except BadFile as error:
        return SetReport(problems=error.problems), None
    assert isinstance(pool, Pool)
    database = DatabaseCheck(pool)
    return SetReport(database.cards, problems=rewording_problems(database.read)), database


@app.command(cls=Command, help="help.set.export")
def export(
    game: GameId,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="help.set.export.file")],
) -> None:
    library_of(game)
    write_set(game, None, file)
