"""A designer's cards as rows: reading them from a file, checking them, and writing them out."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from typing_extensions import TypedDict

from kitchentable.cards.card import Card, Row, name_key
from kitchentable.cards.files.keyword_rows import (
    KEYWORD,
    definition_of,
    is_a_keyword,
    keyword_mistakes,
    vocabulary_for,
)
from kitchentable.cards.files.rows import MOST_TEXT, classes_of_rows, draft_card, read_card
from kitchentable.cards.files.sets import check_set_data, columns_of, optional_columns_of
from kitchentable.cards.files.sheets import guarded
from kitchentable.cards.glossary import keyword_text
from kitchentable.cards.language.checks import MOST_NAME
from kitchentable.cards.language.classes.of_a_set import knowing
from kitchentable.cards.language.parsing import editing
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.migrations import migrated_row
from kitchentable.core.errors import Reason
from kitchentable.core.problems import FileProblem, Problem, excerpt
from kitchentable.effects.view.faces import Face, face
from kitchentable.games import library_of
from kitchentable.games.library import Library

TEXT_WIDTH = 70
CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")


class SetFile(TypedDict):
    rows: list[Row]
    """Those with mistakes too, so that they can be put right."""
    problems: list[FileProblem]
    unread: list[str]
    notes: list[str]
    """The rows and sheets that were passed over, in English."""
    coded_notes: list[FileProblem]
    """The same notes, with their codes."""


class CardCheck(TypedDict):
    face: Face
    """As much of it as can be drawn."""
    mistakes: list[str]
    """In English."""
    coded_mistakes: list[FileProblem]
    """The same mistakes, with their codes."""


class CardDraftCheck(CardCheck):
    marks: list[list[int]]
    """The start and end of each part of its text that cannot be read."""
    completions: list[editing.Completion]
    text_without_name: str
    """Its text with "~" for its own name, which still holds once the card is renamed."""


def problems_json(problems: Iterable[Problem]) -> list[FileProblem]:
    return [problem.as_json() for problem in problems]


def reasons_json(reasons: Iterable[Reason]) -> list[FileProblem]:
    """In the shape of problems, so that a client words both in one way."""
    return problems_json(Problem(None, reason) for reason in reasons)


def all_columns(vocabulary: Vocabulary) -> list[str]:
    name, *rest = columns_of(vocabulary)
    name_ru, *optional = optional_columns_of(vocabulary)
    return [name, name_ru, *rest, *optional]


def read_file(game: str, data: bytes) -> SetFile:
    library = library_of(game)
    report = check_set_data(data, library.vocabulary)
    return {
        "rows": [without_copied_name(row, library) for row in report.rows],
        "problems": problems_json(report.problems),
        "unread": report.unread,
        "notes": list(map(str, report.notes)),
        "coded_notes": reasons_json(report.notes),
    }


def check_rows(game: str, rows: Sequence[Row]) -> tuple[list[CardCheck], str]:
    """Each row's face and mistakes, and the valid rows as a set file."""
    library = library_of(game)
    read = list(_read(library, rows))
    verdicts = [_verdict(row, card, mistakes, library.vocabulary) for row, card, mistakes in read]
    valid = [card.row() if card else row for row, card, mistakes in read if not mistakes]
    return verdicts, as_csv(valid, library.vocabulary) if valid else ""


def valid_cards(library: Library, rows: Sequence[Row]) -> list[Card]:
    return [card for _, card, mistakes in _read(library, rows) if card and not mistakes]


def _read(library: Library, rows: Sequence[Row]) -> Iterator[tuple[Row, Card | None, list[Reason]]]:
    """A keyword's row has no card."""
    taken, vocabulary = set[str](), vocabulary_for(rows, library.vocabulary)
    classes = classes_of_rows(rows, vocabulary)
    for row in (without_copied_name(row, library) for row in rows):
        if is_a_keyword(row):
            yield row, None, keyword_mistakes(row, vocabulary)
            continue
        card, mistakes = read_card(row, vocabulary, classes)
        names = {name_key(row.get(column, "")) for column in ("name", "name_ru")} - {""}
        if shared := names & taken:
            mistakes = [*mistakes, Reason("workshop.name_taken", name=excerpt(min(shared)))]
        taken |= names
        yield row, card, mistakes


def without_copied_name(row: Row, library: Library) -> Row:
    """A renamed copy of a bundled card must not answer to the original's Russian name."""
    owner = library.bundled.find(row.get("name_ru", ""))
    if owner is None or name_key(owner.name) == name_key(row.get("name", "")):
        return row
    return {column: cell for column, cell in row.items() if column != "name_ru"}


def migrate(game: str, rows: Sequence[Row], format: int) -> list[Row]:
    return [migrated_row(row, format, library_of(game).vocabulary) for row in rows]


def draft(
    game: str, row: Row, caret: int, keywords: Sequence[Row] = (), language: str = "en"
) -> CardDraftCheck:
    """`keywords` are the set's other rows of that type, and any that give it a class."""
    rows = [row, *keywords]
    vocabulary = vocabulary_for(rows, library_of(game).vocabulary)
    text = row.get("text", "")[:MOST_TEXT]
    if is_a_keyword(row) and (letter := definition_of(row, vocabulary).letter):
        text = re.sub(rf"\b{letter}\b", "2", text)
    name, unread = row.get("name", "")[:MOST_NAME], row.get("text", "")[MOST_TEXT:]
    vocabulary = knowing(vocabulary, classes_of_rows(rows, vocabulary), text)
    row, card, mistakes = next(_read(library_of(game), rows))
    verdict = _verdict(row, card, mistakes, vocabulary)
    if is_a_keyword(row) and not mistakes:
        english, russian = keyword_text(vocabulary, definition_of(row, vocabulary).name)
        verdict["face"] |= {"paragraphs": [english], "russian": {english: russian}}
    return {
        **verdict,
        "marks": [list(span) for span in editing.faults(text, vocabulary, name)],
        "completions": editing.completions(text[:caret], vocabulary, name, language),
        "text_without_name": row.get("text", "")
        if is_a_keyword(row)
        else editing.without_name(text, vocabulary, name) + unread,
    }


def _verdict(
    row: Row, card: Card | None, mistakes: list[Reason], vocabulary: Vocabulary
) -> CardCheck:
    return {
        "face": face(card) if card else _draft_face(row, vocabulary),
        "mistakes": list(map(str, mistakes)),
        "coded_mistakes": reasons_json(mistakes),
    }


def _draft_face(row: Row, vocabulary: Vocabulary) -> Face:
    lines = row.get("text", "")[:MOST_TEXT].splitlines()
    drawn = face(draft_card(row, vocabulary)) | {"paragraphs": list(dict.fromkeys(lines))}
    return drawn | {"type": KEYWORD, "cost": None, "stats": {}} if is_a_keyword(row) else drawn


def write(game: str, rows: Sequence[Row] | None, form: str) -> bytes:
    """With no rows, the bundled set. A CSV has a mark by which Excel knows that it is UTF-8."""
    library = library_of(game)
    rows = [card.row() for card in library.bundled] if rows is None else rows
    rows = [without_copied_name(row, library) for row in rows]
    if form == "xlsx":
        return _as_workbook(rows, library.vocabulary)
    return as_csv(rows, library.vocabulary).encode("utf-8-sig")


def as_csv(rows: Sequence[Row], vocabulary: Vocabulary) -> str:
    file = io.StringIO()
    for cells in _table(rows, vocabulary):
        csv.writer(file).writerow(map(guarded, cells))
    return file.getvalue()


def _table(rows: Sequence[Row], vocabulary: Vocabulary) -> list[list[str]]:
    columns = all_columns(vocabulary)
    return [columns, *([CONTROLS.sub(" ", row.get(c, "")) for c in columns] for row in rows)]


def _as_workbook(rows: Sequence[Row], vocabulary: Vocabulary) -> bytes:
    from openpyxl import Workbook  # Slow to import.
    from openpyxl.styles import Font

    book, table = Workbook(), _table(rows, vocabulary)
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "B2"
    for place, column in enumerate(zip(*table, strict=True), 1):
        numeric = column[0] in ("cost", *vocabulary.stats)
        for number, text in enumerate(column, 1):
            if numeric and re.fullmatch("[0-9]{1,9}", text):
                sheet.cell(number, place, int(text))
            elif text:
                cell = sheet.cell(number, place, text)
                cell.data_type, cell.number_format = "s", "@"  # Never a formula, even once edited.
        heading = sheet.cell(1, place)
        heading.font = Font(bold=True)
        width = min(max(map(len, column)) + 2, TEXT_WIDTH)
        sheet.column_dimensions[chr(ord("A") + place - 1)].width = width
    book.save(file := io.BytesIO())
    return file.getvalue()
