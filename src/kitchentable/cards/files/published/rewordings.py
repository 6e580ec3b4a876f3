"""Files that give published cards a text in the card language: `id,hash,text`."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from kitchentable.cards.files.encodings import decode, plain_text
from kitchentable.cards.files.published.records import HASH_LENGTH, MOST_RECORDS, Record
from kitchentable.cards.files.reading import within_limit
from kitchentable.cards.files.rows import MOST_TEXT
from kitchentable.core.errors import Reason
from kitchentable.core.problems import BadFile, Mistake, Problem

COLUMNS = ("id", "hash", "text", "class")
HEADING = re.compile(r'(?i)\ufeff?"?id"?([,;\t])"?hash"?\1"?text\b')
HASH = re.compile(f"[0-9a-f]{{{HASH_LENGTH}}}")
# A spreadsheet would take such a cell for a formula, unless an apostrophe came first.
FORMULA = re.compile("'*[-+=@]")


class Rewording(NamedTuple):
    id: str
    hash: str
    """That of the printed text, so that an erratum unsets the row."""
    text: str
    classes: str = ""
    """Any that the database leaves off the card, with commas between them."""


Rewordings: TypeAlias = Mapping[tuple[str, str], Rewording]
"""By id and hash."""


def by_card(rows: Iterable[Rewording]) -> dict[tuple[str, str], Rewording]:
    """A later row wins, but leaves the earlier one's classes if it has none."""
    found: dict[tuple[str, str], Rewording] = {}
    for row in rows:
        earlier = found.pop((row.id, row.hash), row)
        found[row.id, row.hash] = row._replace(classes=row.classes or earlier.classes)
    return found


def rewording_of(record: Record, *files: Rewordings) -> Rewording | None:
    """A later file's wins. A row for one printing serves every other with the same text."""
    hash = record.hash
    rows = [file[id, hash] for file in files for id in record.ids[::-1] if (id, hash) in file]
    return next(iter(by_card(row._replace(id=record.id) for row in rows).values()), None)


def is_rewordings(data: str | bytes) -> bool:
    start = data[:100]
    return bool(HEADING.match(start if isinstance(start, str) else start.decode(errors="ignore")))


def read_rewordings(name: str, data: str | bytes) -> list[Rewording]:
    """Raises `BadFile`. The texts are read only with their cards."""
    try:
        within_limit(data)
        text = decode(data) if isinstance(data, bytes) else plain_text(data)
        if not (heading := HEADING.match(text)):
            raise Mistake(Reason("rewordings.no_heading"), 1)
        return _rows(text, heading[1])
    except Mistake as mistake:
        raise BadFile(name, [Problem(mistake.line, mistake.reason)]) from None


def _rows(text: str, delimiter: str) -> list[Rewording]:
    reader, rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter), []
    try:
        columns = len(next(reader))
        for cells in filter(any, reader):
            row = Rewording(*[*map(_typed, cells), "", "", ""][: len(COLUMNS)])
            too_long = max(map(len, row)) > MOST_TEXT
            if too_long or any(cells[columns:]) or not (row.id and HASH.fullmatch(row.hash)):
                raise csv.Error
            rows.append(row)
    except csv.Error:
        line = reader.line_num
        raise Mistake(Reason("rewordings.bad_row", row=line, most=MOST_TEXT), line) from None
    if len(rows) > MOST_RECORDS:
        raise Mistake("database.too_many_records", most=MOST_RECORDS)
    return rows


def write_rewordings(rows: Iterable[Rewording]) -> str:
    file = io.StringIO()
    cells = (["'" * bool(FORMULA.match(cell)) + cell for cell in row] for row in rows)
    csv.writer(file, lineterminator="\n").writerows([COLUMNS, *cells])
    return file.getvalue()


def _typed(cell: str) -> str:
    cell = cell.strip()
    return cell.removeprefix("'") if FORMULA.match(cell) else cell
