"""`kitchentable set check` and `export`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from kitchentable.cli.common import (
    AsJson,
    GameId,
    library_of,
    notes_json,
    report_and_exit,
    write_set,
)

app = typer.Typer(help="Work with sets of cards.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def check(
    game: GameId,
    file: Annotated[Path, typer.Argument(help="A CSV, xlsx, xls or ods file, one card a row.")],
    as_json: AsJson = False,
    show: Annotated[bool, typer.Option("--show", help="Print how each card was read.")] = False,
    language: Annotated[Literal["en", "ru"], typer.Option(help="The language of --show.")] = "en",
) -> None:
    """Read a set file, and report every problem with its row."""
    from kitchentable.cards.files.sets import check_set, columns_of, optional_columns_of
    from kitchentable.cards.language.english import Wording
    from kitchentable.cards.language.russian import RussianWording

    vocabulary = library_of(game).vocabulary
    report = check_set(file, vocabulary)
    facts = None
    if as_json:
        columns = [*columns_of(vocabulary), *optional_columns_of(vocabulary)]
        cards = []
        for card in report.cards:
            row = card.row()
            cells: dict[str, object] = {column: row.get(column, "") for column in columns}
            cells |= {n: int(row[n]) if n in row else None for n in ("cost", *vocabulary.stats)}
            cells |= {"elite": card.elite} if vocabulary.has_elites else {}
            cards.append(cells | ({"legendary": card.legendary} if vocabulary.has_legends else {}))
        facts = {"cards": cards, "unread": report.unread, **notes_json(report.notes)}
    else:
        say = RussianWording(vocabulary) if language == "ru" else Wording(vocabulary)
        for card in report.cards if show else ():
            typer.echo("\n  ".join([card.name, *say.paragraphs(card.text)]))
        for note in report.notes:
            typer.echo(str(note))
        if report.unread:
            typer.echo(f"Columns not read: {', '.join(report.unread)}.")
    count = len(report.cards)
    report_and_exit(report.problems, facts, f"{count} card{'s' * (count > 1)}, and no problems.")


@app.command()
def export(
    game: GameId,
    file: Annotated[Path, typer.Argument(help="A new file, ending in .xlsx or .csv.")],
) -> None:
    """Write the bundled set as a spreadsheet, to start your own from."""
    library_of(game)
    write_set(game, None, file)
