"""The cells of a CSV file or a workbook, under their headings."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kitchentable.cards.files.encodings import decode, plain_text
from kitchentable.cards.files.headings import column_named
from kitchentable.cards.files.reading import MOST_ROWS, BrokenLine, Line, within_limit
from kitchentable.cards.files.workbooks import Worksheet, is_workbook, read_workbook
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt

MOST_COLUMNS = 200
MOST_LINES = 20 * MOST_ROWS  # Blank ones, and those inside cells, are not rows.
TOO_MANY_ROWS = Reason("file.too_many_rows", most=MOST_ROWS)
HEADING_WITHIN = 30
DELIMITERS = ",;\t|"
FORMULA_SIGNS = re.compile(r"'*[=+@-]")

Content = str | list[Worksheet]


class Sheet(NamedTuple):
    heading: Line
    rows: list[Line]
    titles: list[Line]
    """What stands above the heading."""
    delimiter: str
    title: str = ""
    """Its name in a workbook."""


def content_of(source: str | bytes) -> Content:
    """What is text already has no encoding to tell."""
    if isinstance(source, str):
        return plain_text(within_limit(source))
    if is_workbook(within_limit(source)):
        return read_workbook(source, HEADING_WITHIN + MOST_ROWS + 1)
    return decode(source)


def read_sheet(text: str, columns: Sequence[str]) -> Sheet:
    """The table whose heading has most of the columns. Titles may stand above it."""
    text = text.rstrip(f"{DELIMITERS} \r\n")
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise Mistake(TOO_MANY_ROWS)
    tops = {delimiter: _top(text, delimiter) for delimiter in DELIMITERS}
    delimiter = max(tops, key=lambda delimiter: _best_fit(tops[delimiter], columns))
    return _under_heading(_csv_lines(text, delimiter), columns, delimiter)


def read_sheets(content: Content, columns: Sequence[str], least: int) -> list[Sheet]:
    """Each table that has names, and so many of the columns; or else the likeliest one."""
    if isinstance(content, str):
        return [read_sheet(content, columns)]
    tops = {tab.title: tab.lines[:HEADING_WITHIN] for tab in content}
    fits = {title: _best_fit(top, columns) for title, top in tops.items()}
    named = [tab for tab in content if _best_fit(tops[tab.title], ["name"]) and tab.lines[1:]]
    tables = [tab for tab in named if fits[tab.title] >= least]
    likeliest = sorted(content, key=lambda tab: (-fits[tab.title], not tab.lines))[:1]
    chosen = [tab for tab in tables if not tab.hidden] or tables or likeliest
    sheets = [_under_heading(tab.lines, columns, "")._replace(title=tab.title) for tab in chosen]
    if sum(len(sheet.rows) for sheet in sheets) > MOST_ROWS:
        raise Mistake(TOO_MANY_ROWS)
    return sheets or [_under_heading((), columns, "")]


def sheets_left_out(content: Content, read: Iterable[Sheet]) -> list[Reason]:
    """A note for each sheet of a workbook that has something in it."""
    titles = {sheet.title for sheet in read}
    tabs = () if isinstance(content, str) else content
    left = [tab.title for tab in tabs if tab.lines[1:] and tab.title not in titles]
    return [Reason("workbook.sheet_not_read", sheet=excerpt(title)) for title in left]


def has_heading(content: Content, columns: Sequence[str], least: int) -> bool:
    """Whether a file is a table with so many of the columns."""
    if isinstance(content, str):
        return any(_best_fit(_top(content, mark), columns) >= least for mark in DELIMITERS)
    return any(_best_fit(tab.lines[:HEADING_WITHIN], columns) >= least for tab in content)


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
        raise Mistake("file.empty")
    heading = max(kept[:HEADING_WITHIN], key=lambda line: _fit(line, columns))
    if _fit(heading, columns) < 2:
        raise BrokenLine(Reason("file.no_heading", heading=",".join(columns)), kept[0].number)
    rows = [line for line in kept if line.number > heading.number]
    if len(rows) > MOST_ROWS:
        raise Mistake(TOO_MANY_ROWS)
    return Sheet(heading, rows, kept[: kept.index(heading)], delimiter)


def _csv_lines(text: str, delimiter: str) -> Iterator[Line]:
    source = io.StringIO(_requoted(text, delimiter), newline=None).readlines()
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
        raise BrokenLine(Reason("file.unclosed_quote"), start) from None


def _requoted(text: str, delimiter: str) -> str:
    """Quotes round only the start of a cell, as in `"Lucky" Jim`, are part of it."""
    ends = rf"{re.escape(delimiter)}\r\n"
    enclosed = rf'"(?:[^"]++|"")*+"(?=[^\S\t\r\n]*+(?![^{ends}]))'
    begun = rf'"[^"\r\n]*+"[^{ends}]++'
    return re.sub(
        rf"(?<![^{ends}]) *+(?:{enclosed}|({begun}))",
        lambda found: '"{}"'.format(found[1].replace('"', '""')) if found[1] else found[0],
        text,
    )


def guarded(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running a cell, and our reader takes it off again."""
    return "'" * bool(FORMULA_SIGNS.match(cell)) + cell


def _unguarded(cell: str) -> str:
    """An apostrophe before a formula's sign only tells a spreadsheet that the cell is text."""
    return cell[1:] if cell.startswith("'") and FORMULA_SIGNS.match(cell) else cell
