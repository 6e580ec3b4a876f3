"""Set files, and the cards that a game has to choose from."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from os import PathLike

from kitchentable.cards.card import Card, Row, name_key
from kitchentable.cards.files import Line, read_bytes, within_limit
from kitchentable.cards.problems import (
    BadFile,
    Mistake,
    Problem,
    listed,
    nearest,
    nearest_few,
    quoted,
)
from kitchentable.cards.rows import MOST_TEXT, read_card
from kitchentable.cards.sheets import (
    BrokenLine,
    Sheet,
    column_named,
    column_names,
    has_heading,
    read_sheet,
)
from kitchentable.cards.text import parse_text
from kitchentable.cards.vocabulary import ELITE, LEGENDARY, Vocabulary


class CardSet:
    """Cards by name, in either language. A later card replaces an earlier one of its name."""

    def __init__(self, cards: Iterable[Card]) -> None:
        cards = list(cards)
        self._by_name = {name_key(card.name): card for card in cards}
        # A replacement still answers to the Russian name of the card that it replaced.
        self._by_russian_name = {
            name_key(card.name_ru): self._by_name[name_key(card.name)]
            for card in cards
            if card.name_ru
        }

    def __iter__(self) -> Iterator[Card]:
        return iter(self._by_name.values())

    def __len__(self) -> int:
        return len(self._by_name)

    def find(self, name: str) -> Card | None:
        key = name_key(name)
        return self._by_name.get(key) or self._by_russian_name.get(key)

    def not_found(self, name: str) -> str:
        names = [spelling for card in self for spelling in (card.name, card.name_ru) if spelling]
        guesses = nearest_few(name, names)
        hint = f" Did you mean {listed(map(quoted, guesses))}?" if guesses else ""
        return f"There is no card called {quoted(name)}.{hint}"


@dataclass
class SetReport:
    cards: list[Card] = field(default_factory=list)
    """Those with nothing wrong."""
    rows: list[Row] = field(default_factory=list)
    """Every row: a sound one in its standard wording, and any other as it was typed."""
    problems: list[Problem] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """Columns that are the designer's own notes."""


def columns_of(vocabulary: Vocabulary) -> list[str]:
    element = ["element"] if vocabulary.elements else []
    kind = [] if vocabulary.sole_kind() else ["type"]
    elite = [ELITE] if vocabulary.has_elites else []
    return ["name", *kind, *element, "cost", *elite, *vocabulary.stats, "text"]


def optional_columns_of(vocabulary: Vocabulary) -> list[str]:
    return ["name_ru", "rarity", "icon", *([LEGENDARY] if vocabulary.has_legends else [])]


def load_set(path: str | PathLike[str], vocabulary: Vocabulary) -> list[Card]:
    return _sound(str(path), check_set(path, vocabulary))


def cards_in(name: str, data: bytes, vocabulary: Vocabulary) -> list[Card]:
    return _sound(name, check_set_data(data, vocabulary))


def _sound(name: str, report: SetReport) -> list[Card]:
    if report.problems:
        raise BadFile(name, report.problems)
    return report.cards


def is_set_file(data: bytes, vocabulary: Vocabulary) -> bool:
    """As against a deck, whose spreadsheet may have a few of a set's columns too."""
    columns = columns_of(vocabulary)
    return has_heading(data, columns, len(columns) - 2) and not has_heading(data, ["count"], 1)


def check_set(path: str | PathLike[str], vocabulary: Vocabulary) -> SetReport:
    """Read a set file, and find all of its problems in one pass."""
    try:
        return check_set_data(read_bytes(path), vocabulary)
    except Mistake as mistake:
        return SetReport(problems=[Problem(None, str(mistake))])


def check_set_data(data: bytes, vocabulary: Vocabulary) -> SetReport:
    required = columns_of(vocabulary)
    try:
        sheet = read_sheet(within_limit(data), required)
    except BrokenLine as mistake:
        return SetReport(problems=[Problem(mistake.number, f"row {mistake.number}: {mistake}")])
    except Mistake as mistake:
        return SetReport(problems=[Problem(None, str(mistake))])
    known, cells = [*required, *optional_columns_of(vocabulary)], sheet.heading.cells
    columns = column_names(cells, known)
    notes = [cell.strip() for cell, name in zip(cells, columns, strict=True) if name not in known]
    report = SetReport(unread=list(dict.fromkeys(filter(None, notes))))
    for text in _heading_mistakes(columns, vocabulary, report.unread):
        report.problems.append(Problem(sheet.heading.number, f"row {sheet.heading.number}: {text}"))
    if not report.problems:
        _read_rows(sheet, columns, vocabulary, report)
    if not report.problems and not report.cards:
        report.problems.append(Problem(None, "The file has a heading, but no cards under it."))
    return report


def _heading_mistakes(
    columns: list[str], vocabulary: Vocabulary, unread: list[str]
) -> Iterator[str]:
    required = columns_of(vocabulary)
    for column in required:
        if column not in columns:
            guess = nearest(column, unread)
            hint = f" Is it {quoted(guess)}?" if guess else f" A set has {listed(required, 'and')}."
            yield f'The column "{column}" is missing.{hint}'
    for column in (*required, *optional_columns_of(vocabulary)):
        if columns.count(column) > 1:
            yield f'There are {columns.count(column)} columns called "{column}". Keep one.'


def _read_rows(sheet: Sheet, columns: list[str], vocabulary: Vocabulary, report: SetReport) -> None:
    first_row_of: dict[str, int] = {}
    known = [*columns_of(vocabulary), *optional_columns_of(vocabulary)]
    leading = known[:2]
    for line in sheet.titles:
        row = dict(zip(columns, line.cells, strict=False))
        if _looks_like_a_card(row, vocabulary):
            _complain(report, line, row, ["This card is above the heading. Move it below."])
    for line in sheet.rows:
        row = dict(zip(columns, line.cells, strict=False))
        if all(column_named(row.get(column, ""), leading) == column for column in leading):
            continue  # The heading again, where two lists were joined.
        card, mistakes = read_card(row, vocabulary)
        if stray := _stray_text(line, columns, sheet.delimiter, vocabulary):
            mistakes = [stray]
        for spelling in filter(name_key, (row.get("name", ""), row.get("name_ru", ""))):
            first = first_row_of.setdefault(name_key(spelling), line.number)
            if first != line.number:
                mistakes = [*mistakes, f"Row {first} already has the name {quoted(spelling)}."]
                break
        _complain(report, line, row, mistakes)
        typed = {column: str(row[column]) for column in known if row.get(column)}
        report.rows.append(card.row() if card and not mistakes else typed)
        if card and not mistakes:
            report.cards.append(card)


def _looks_like_a_card(row: Row, vocabulary: Vocabulary) -> bool:
    if vocabulary.sole_kind():
        return all(row.get(stat, "").strip()[:1].isdigit() for stat in vocabulary.stats)
    return row.get("type", "").strip().casefold() in vocabulary.kinds


def _complain(report: SetReport, line: Line, row: Row, mistakes: list[str]) -> None:
    name = quoted(row.get("name", ""))[1:-1]
    where = f"row {line.number}, {name}" if name else f"row {line.number}"
    report.problems += [Problem(line.number, f"{where}: {text}") for text in mistakes]


def _stray_text(line: Line, columns: list[str], delimiter: str, vocabulary: Vocabulary) -> str:
    """What to say of a text that a comma outside quotes has cut in two, if one has."""
    place = columns.index("text")
    text, *later = line.cells[place:] or [""]
    advice = "If it is part of the text, put the whole text in double quotes."
    for cell, column in zip_longest(later, columns[place + 1 :], fillvalue=""):
        if cell.strip() and not column:
            return f"{quoted(cell)} is under no heading. {advice if delimiter else 'Give it one.'}"
    if delimiter in (",", ";") and later and later[0].strip():
        whole = f"{text}{delimiter} {later[0]}"
        if text.strip() and not text.rstrip().endswith(".") and _parses(whole, vocabulary):
            return f"{quoted(later[0])} is in the column after the text. {advice}"
    return ""


def _parses(text: str, vocabulary: Vocabulary) -> bool:
    return len(text) <= MOST_TEXT and not parse_text(text, vocabulary.summoned[0], vocabulary)[1]
