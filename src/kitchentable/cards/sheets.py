"""The cells of a CSV or xlsx file, under their headings."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kitchentable.cards.files import MOST_ROWS, decode
from kitchentable.cards.problems import Mistake

MOST_UNZIPPED = 50 * 1024 * 1024
MOST_COLUMNS = 200
HEADING_WITHIN = 30
DELIMITERS = ",;\t|"
OLD_EXCEL = b"\xd0\xcf\x11\xe0"


class Line(NamedTuple):
    number: int
    cells: list[str]


class Sheet(NamedTuple):
    heading: Line
    rows: list[Line]


class BrokenLine(Mistake):
    def __init__(self, number: int, message: str) -> None:
        super().__init__(message)
        self.number = number


def heading_key(cell: str) -> str:
    return re.sub(r"[\s_-]+", "_", cell.strip().casefold())


def read_sheet(data: bytes, columns: Sequence[str]) -> Sheet:
    """The table whose heading has most of the columns. Titles may stand above it."""
    if data.startswith(OLD_EXCEL):
        raise Mistake("This is an old or locked Excel file. Save it as .xlsx or CSV.")
    if data.startswith(b"PK"):
        return _read_workbook(data, columns)
    text = decode(data)
    tops = {delimiter: _top(text, delimiter) for delimiter in DELIMITERS}
    delimiter = max(tops, key=lambda delimiter: _best_fit(tops[delimiter], columns))
    return _under_heading(_csv_lines(text, delimiter), columns)


def _top(text: str, delimiter: str) -> list[Line]:
    lines = islice(filter(str.strip, io.StringIO(text, newline=None)), HEADING_WITHIN)
    return [Line(0, [cell.strip('" \n') for cell in line.split(delimiter)]) for line in lines]


def _fit(line: Line, columns: Sequence[str]) -> int:
    return len({heading_key(cell) for cell in line.cells[:MOST_COLUMNS]} & set(columns))


def _best_fit(lines: Iterable[Line], columns: Sequence[str]) -> int:
    return max((_fit(line, columns) for line in lines), default=0)


def _under_heading(lines: Iterable[Line], columns: Sequence[str]) -> Sheet:
    filled = (line for line in lines if any(cell.strip() for cell in line.cells))
    kept = list(islice(filled, HEADING_WITHIN + MOST_ROWS + 1))
    if not kept:
        raise Mistake("The file is empty.")
    heading = max(kept[:HEADING_WITHIN], key=lambda line: _fit(line, columns))
    if _fit(heading, columns) < 2:
        raise BrokenLine(kept[0].number, f"The first row should be: {','.join(columns)}")
    rows = [line for line in kept if line.number > heading.number]
    if len(rows) > MOST_ROWS:
        raise Mistake(f"The file has more than {MOST_ROWS:,} rows.")
    return Sheet(heading, rows)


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
            yield Line(start, cells)
            start = reader.line_num + 1
    except csv.Error:
        raise BrokenLine(start, "A quote is never closed, or a cell is far too long.") from None


def _read_workbook(data: bytes, columns: Sequence[str]) -> Sheet:
    from openpyxl import load_workbook  # Slow to import, and most sets are CSV.

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_UNZIPPED:
                raise Mistake(f"The file is larger than {MOST_UNZIPPED // 1024**2} MB unzipped.")
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {}
            for sheet in book.worksheets:
                sheet.reset_dimensions()
                lines = _cell_lines(sheet.iter_rows(values_only=True))
                sheets[sheet.title] = list(islice(lines, HEADING_WITHIN + MOST_ROWS + 1))
    except Mistake:
        raise
    except Exception:  # A damaged workbook fails in zipfile, the XML parser or openpyxl itself.
        raise Mistake("The file is not a workbook that I can read. Save it as .xlsx.") from None
    fits = {title: _best_fit(lines[:HEADING_WITHIN], columns) for title, lines in sheets.items()}
    whole = [title for title, fit in fits.items() if fit == len(columns)]
    if len(whole) > 1:
        raise Mistake(f"Cards are on several sheets ({', '.join(whole)}). Put them all on one.")
    return _under_heading(sheets[max(fits, key=fits.__getitem__)] if fits else [], columns)


def _cell_lines(rows: Iterable[Sequence[object]]) -> Iterator[Line]:
    for number, values in enumerate(rows, 1):
        cells = ["" if value is None else str(value) for value in values[:MOST_COLUMNS]]
        if any(cell.strip() for cell in cells):
            yield Line(number, cells)
