"""The cells of an xlsx file, as its author sees them."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice, repeat
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.cell import range_boundaries

from kitchentable.cards.files import Formula, Line
from kitchentable.cards.problems import Mistake

MOST_UNZIPPED = 50 * 1024 * 1024
MOST_COLUMNS = 200
MOST_BLANK_ROWS = 1_048_576
MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
ESCAPE = re.compile("_x(00[01][0-9A-F])_")


def read_workbook(data: bytes, most_rows: int) -> dict[str, list[Line]]:
    """The rows that have something in them, by sheet. A formula with no result is itself."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(member.file_size for member in archive.infolist()) > MOST_UNZIPPED:
                raise Mistake(f"The file is larger than {MOST_UNZIPPED // 1024**2} MB unzipped.")
            return dict(_sheets(data, archive, most_rows))
    except Mistake:
        raise
    except Exception:  # A damaged workbook fails in zipfile, the XML parser or openpyxl itself.
        raise Mistake("The file is not a workbook that I can read. Save it as .xlsx.") from None


def _sheets(data: bytes, archive: zipfile.ZipFile, most: int) -> Iterator[tuple[str, list[Line]]]:
    results = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    typed = None
    # A program that cannot calculate leaves 0 for each result, and asks Excel to put that right.
    uncalculated = any(
        b'fullCalcOnLoad="1"' in archive.read(name)
        for name in archive.namelist()
        if name.endswith("workbook.xml")
    )
    for sheet in results.worksheets:
        # In read-only mode, openpyxl tells of neither formulas nor merged cells.
        xml = archive.read(vars(sheet)["_worksheet_path"])
        formulas = None
        if FORMULA.search(xml):
            typed = typed or load_workbook(io.BytesIO(data), read_only=True)
            formulas = typed[sheet.title]
        lines = list(islice(_lines(sheet, formulas, uncalculated), most))
        _fill_merged(lines, xml)
        yield sheet.title, lines


def _lines(sheet: Any, formulas: Any, uncalculated: bool) -> Iterator[Line]:
    typed_rows = _rows(formulas) if formulas else repeat(())
    for number, (row, typed) in enumerate(zip(_rows(sheet), typed_rows, strict=False), 1):
        if number > MOST_BLANK_ROWS:
            raise Mistake("The file has more rows than a spreadsheet can.")
        if not row:
            continue
        cells = [_shown(cell.value) for cell in row[:MOST_COLUMNS]]
        for column, cell in enumerate(typed[:MOST_COLUMNS]):
            missing = not cells[column] and row[column].data_type != "str"
            if cell.data_type == "f" and (missing or (uncalculated and cells[column] == "0")):
                cells[column] = Formula(cell.value if isinstance(cell.value, str) else "=…")
        if any(cell.strip() for cell in cells):
            yield Line(number, cells)


def _rows(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # Some programs state a size that leaves cells out.
    yield from sheet.iter_rows()


def _shown(value: object) -> str:
    return "" if value is None else ESCAPE.sub(lambda found: chr(int(found[1], 16)), str(value))


def _fill_merged(lines: list[Line], xml: bytes) -> None:
    """A cell that is merged down a column speaks for each of its rows."""
    place_of = {line.number: place for place, line in enumerate(lines)}
    for reference in set(MERGED.findall(xml)):
        left, top, _, bottom = (bound or 0 for bound in range_boundaries(reference.decode()))
        if top not in place_of or left > len(lines[place_of[top]].cells):
            continue
        shared = lines[place_of[top]].cells[left - 1]
        for line in islice(lines, place_of[top] + 1, None):
            if line.number > bottom:
                break
            line.cells.extend([""] * (left - len(line.cells)))
            line.cells[left - 1] = shared
