"""Files that give published cards a text in the card language: `id,hash,text`."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from kitchentable.cards.files.headings import column_names
from kitchentable.cards.files.published.records import HASH_LENGTH, Record
from kitchentable.cards.files.reading import Line
from kitchentable.cards.files.rows import MOST_TEXT
from kitchentable.cards.files.sheets import content_of, guarded, has_heading, read_sheets
from kitchentable.core.errors import Reason
from kitchentable.core.problems import BadFile, Mistake, Problem

COLUMNS = ("id", "hash", "text", "class")
NEEDED = COLUMNS[:3]
HASH = re.compile(f"[0-9a-f]{{{HASH_LENGTH}}}")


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
    try:
        return has_heading(content_of(data), COLUMNS[:2], 2)
    except Mistake:
        return False


def read_rewordings(name: str, data: str | bytes) -> list[Rewording]:
    """Raises `BadFile`. The texts are read only with their cards."""
    try:
        content = content_of(data)
        if not has_heading(content, NEEDED, len(NEEDED)):
            raise Mistake(Reason("rewordings.no_heading"), 1)
        sheet = read_sheets(content, COLUMNS, len(NEEDED))[0]
        columns = column_names(sheet.heading.cells, COLUMNS)
        return [_row(line, columns) for line in sheet.rows]
    except Mistake as mistake:
        raise BadFile(name, [Problem(mistake.line, mistake.reason)]) from None


def _row(line: Line, columns: list[str]) -> Rewording:
    cells = dict(zip(columns, line.cells, strict=False))
    id, hash, text, classes = (cells.get(column, "").strip() for column in COLUMNS)
    row = Rewording(id.removesuffix(".0"), hash.lower(), text, classes)
    stray = any(map(str.strip, line.cells[len(columns) :]))
    if stray or max(map(len, row)) > MOST_TEXT or not (row.id and HASH.fullmatch(row.hash)):
        raise Mistake(Reason("rewordings.bad_row", row=line.number, most=MOST_TEXT), line.number)
    return row


def write_rewordings(rows: Iterable[Rewording]) -> str:
    file = io.StringIO()
    csv.writer(file, lineterminator="\n").writerows([COLUMNS, *(map(guarded, row) for row in rows)])
    return file.getvalue()
