"""The cells of an xlsx, xls or ods file, as its author sees them."""

import io
import json
import subprocess
import sys
import zipfile
from typing import NamedTuple

from kitchentable.cards.files.reading import Date, Formula, Line
from kitchentable.core.problems import Mistake

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MOST_UNZIPPED = 50 * 1024 * 1024
MOST_SECONDS = 60


class Worksheet(NamedTuple):
    title: str
    hidden: bool
    lines: list[Line]
    """Those with something in them."""


def is_workbook(data: bytes) -> bool:
    return data.startswith(SIGNATURES)


def read_workbook(data: bytes, most_rows: int) -> list[Worksheet]:
    # It imports calamine, and most sets are CSV.
    from kitchentable.cards.files import workbook_process as process

    if data.startswith(b"PK") and _unzipped_size(data) > MOST_UNZIPPED:
        raise Mistake("workbook.too_large_unzipped", megabytes=MOST_UNZIPPED // 1024**2)
    command = [sys.executable, "-P", process.__file__, str(most_rows)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise Mistake("workbook.too_large") from None
    if done.returncode or len(done.stdout) > MOST_UNZIPPED:
        raise Mistake("workbook.too_large")
    answer = json.loads(done.stdout)
    if "code" in answer:
        raise Mistake(answer["code"])
    kinds = {process.FORMULA: Formula, process.DATE: Date}

    def typed(cell: str) -> str:
        return kinds[cell[0]](cell[1:]) if cell[:1] in kinds else cell

    return [
        Worksheet(title, hidden, [Line(number, list(map(typed, cells))) for number, cells in rows])
        for title, hidden, rows in answer["sheets"]
    ]


def _unzipped_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(member.file_size for member in archive.infolist())
    except Exception:  # A damaged archive fails in many ways.
        raise Mistake("workbook.damaged") from None
