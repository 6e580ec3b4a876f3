"""The cells of a CSV or xlsx file, under their headings."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kitchentable.cards.encodings import decode
from kitchentable.cards.files import MOST_ROWS, Line
from kitchentable.cards.lexicon import plain
from kitchentable.cards.problems import Mistake, listed, quoted
from kitchentable.cards.russian_words import spellings

MOST_COLUMNS = 200
MOST_LINES = 20 * MOST_ROWS  # Blank ones, and those inside cells, are not rows.
TOO_MANY_ROWS = f"The file has more than {MOST_ROWS:,} rows."
HEADING_WITHIN = 30
DELIMITERS = ",;\t|"
FORMULA_SIGNS = re.compile(r"'*[=+@-]")
DECK_WORDS = {
    **dict.fromkeys(("quantity", "qty", "copies", "amount", "number", "#"), "count"),
    **dict.fromkeys(("card", "card_name"), "name"),
    **dict.fromkeys(("zone", "board"), "section"),
}
OLD_EXCEL = b"\xd0\xcf\x11\xe0"


class Sheet(NamedTuple):
    heading: Line
    rows: list[Line]
    titles: list[Line]
    """What stands above the heading."""
    delimiter: str


class BrokenLine(Mistake):
    def __init__(self, number: int, message: str) -> None:
        super().__init__(message)
        self.number = number


def heading_key(cell: str) -> str:
    return re.sub(r"[\s_-]+", "_", plain(cell[:200]).strip().casefold())


def column_named(cell: str, columns: Sequence[str]) -> str:
    """The column that a heading names, in either language; or else the heading, as a key."""
    key = heading_key(cell)
    if key in columns:
        return key
    if key.isascii():
        return DECK_WORDS.get(key, key) if "count" in columns else key
    spelt = key.replace("ё", "е").rstrip(".")
    return next((c for c in columns if spelt in map(heading_key, spellings(c))), key)


def column_names(cells: Sequence[str], columns: Sequence[str]) -> list[str]:
    """Beside a column's own name, another word for it heads a column of notes."""
    keys = list(map(heading_key, cells))
    named = [column_named(cell, columns) for cell in cells]
    return [key if column in keys else column for key, column in zip(keys, named, strict=True)]


def read_sheet(data: bytes, columns: Sequence[str]) -> Sheet:
    """The table whose heading has most of the columns. Titles may stand above it."""
    if data.startswith(OLD_EXCEL):
        raise Mistake("This is an old or locked Excel file. Save it as .xlsx or CSV.")
    if data.startswith(b"PK"):
        return _under_heading(_best_sheet(data, columns), columns, "")
    text = decode(data).rstrip(f"{DELIMITERS} \r\n")
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise Mistake(TOO_MANY_ROWS)
    tops = {delimiter: _top(text, delimiter) for delimiter in DELIMITERS}
    delimiter = max(tops, key=lambda delimiter: _best_fit(tops[delimiter], columns))
    return _under_heading(_csv_lines(text, delimiter), columns, delimiter)


def has_heading(data: bytes, columns: Sequence[str], least: int) -> bool:
    """Whether a file is a table with so many of the columns."""
    if data.startswith(b"PK\x03"):
        return _best_fit(_best_sheet(data, columns)[:HEADING_WITHIN], columns) >= least
    text = decode(data)
    return any(_best_fit(_top(text, mark), columns) >= least for mark in DELIMITERS)


def _top(text: str, delimiter: str) -> list[Line]:
    lines = islice(filter(str.strip, io.StringIO(text, newline=None)), HEADING_WITHIN)
    return [
        Line(0, [cell.strip('" \n') for cell in line.split(delimiter, MOST_COLUMNS)])
        for line in lines
    ]


def _fit(line: Line, columns: Sequence[str]) -> int:
    return len({column_named(cell, columns) for cell in line.cells[:MOST_COLUMNS]} & set(columns))


def _best_fit(lines: Iterable[Line], columns: Sequence[str]) -> int:
    return max((_fit(line, columns) for line in lines), default=0)


def _under_heading(lines: Iterable[Line], columns: Sequence[str], delimiter: str) -> Sheet:
    filled = (line for line in lines if any(cell.strip() for cell in line.cells))
    kept = list(islice(filled, HEADING_WITHIN + MOST_ROWS + 1))
    if not kept:
        raise Mistake("The file is empty.")
    heading = max(kept[:HEADING_WITHIN], key=lambda line: _fit(line, columns))
    if _fit(heading, columns) < 2:
        raise BrokenLine(kept[0].number, f"The first row should be: {','.join(columns)}")
    rows = [line for line in kept if line.number > heading.number]
    if len(rows) > MOST_ROWS:
        raise Mistake(TOO_MANY_ROWS)
    return Sheet(heading, rows, kept[: kept.index(heading)], delimiter)


def _csv_lines(text: str, delimiter: str) -> Iterator[Line]:
    source = io.StringIO(text, newline=None).readlines()
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            # An unclosed quote swallows every row after it, without complaint from the reader.
            if sum(line.count('"') for line in source[start - 1 : reader.line_num]) % 2 and any(
                "\n" in cell for cell in cells
            ):
                raise csv.Error
            yield Line(start, [_unguarded(cell) for cell in cells])
            start = reader.line_num + 1
    except csv.Error:
        raise BrokenLine(start, "A quote is never closed, or a cell is far too long.") from None


def guarded(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running a cell, and our reader takes it off again."""
    return "'" * bool(FORMULA_SIGNS.match(cell)) + cell


def _unguarded(cell: str) -> str:
    """An apostrophe before a formula's sign only tells a spreadsheet that the cell is text."""
    return cell[1:] if cell.startswith("'") and FORMULA_SIGNS.match(cell) else cell


def _best_sheet(data: bytes, columns: Sequence[str]) -> list[Line]:
    # Slow to import, and most sets are CSV.
    from kitchentable.cards.workbooks import read_workbook

    sheets = read_workbook(data, HEADING_WITHIN + MOST_ROWS + 1)
    fits = {title: _best_fit(lines[:HEADING_WITHIN], columns) for title, lines in sheets.items()}
    # A sheet of spells may well leave out the columns for stats.
    with_cards = [
        title for title, fit in fits.items() if fit >= len(columns) - 2 and len(sheets[title]) > 1
    ]
    if len(with_cards) > 1:
        titles = listed(map(quoted, with_cards), "and")
        raise Mistake(f"Cards are on several sheets: {titles}. Put them all on one.")
    return sheets[max(with_cards or fits, key=fits.__getitem__)] if fits else []
