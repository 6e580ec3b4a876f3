"""A program that takes a workbook's bytes and prints JSON: its `sheets`, or a refusal's `code`.

Calamine holds every cell up to a sheet's farthest, and ends the whole process when it runs out of
memory. So it has a process to itself, which imports nothing of ours and starts quickly.
"""

import datetime
import io
import json
import math
import re
import struct
import sys
import zipfile
from collections.abc import Iterator
from itertools import islice

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

MOST_MEMORY = 512 * 1024 * 1024
MOST_COLUMNS = 200
# What stands before a cell that is not just text. No font has these characters.
FORMULA, DATE, SPAN = "\ufdd0", "\ufdd1", "\ufdd2"

XLSX_CELL = re.compile(r"<((?:\w+:)?)c\b([^>]*+)(?<!/)>(.*?)</\1c>", re.DOTALL)
XLSX_FORMULA = re.compile(r"<(?:\w+:)?f\b[^>]*>([^<]*)")
XLSX_RESULT = re.compile(r"<(?:\w+:)?v\b[^>]*>([^<]+)")
XLSX_TYPE = re.compile(r"""\st=["'](\w+)["']""")
ODS_CELL = re.compile(
    r"<table:table-cell\b([^>]*+)(?:(?<=/)>|>(.*?)</table:table-cell>)", re.DOTALL
)
# A formula's record, up to its result, and then a result that is an error.
XLS_ERROR = re.compile(rb"(\x06\x00.[\x00-\x20].{3}\x00..)\x02\x00.\x00\x00\x00\xff\xff", re.DOTALL)

Rows = list[tuple[int, list[str]]]


def main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    try:
        data = _with_errors_as_text(sys.stdin.buffer.read())
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [
            (
                about.name,
                about.visible != SheetVisibleEnum.Visible,
                _rows(book.get_sheet_by_index(place), int(sys.argv[1])),
            )
            for place, about in enumerate(book.sheets_metadata)
        ]
        answer = json.dumps({"sheets": sheets})
    except BaseException as error:  # A panic in Rust is no Exception.
        answer = json.dumps({"code": _code_of(error)})
    sys.stdout.write(answer)


def _code_of(error: BaseException) -> str:
    if isinstance(error, PasswordError):
        return "workbook.has_password"
    # Calamine has no class of error for a sheet that is past its limits.
    too_large = isinstance(error, MemoryError) or "limit exceeded" in str(error)
    return "workbook.too_large" if too_large else "workbook.damaged"


def _with_errors_as_text(data: bytes) -> bytes:
    """Calamine reads an error, or a formula with no result, as empty. Each is made text."""
    if not data.startswith(b"PK"):
        return XLS_ERROR.sub(lambda found: found[1] + struct.pack("<d", math.inf), data)
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    # A program that cannot calculate leaves 0 for each result, and asks Excel to put that right.
    uncalculated = b'fullCalcOnLoad="1"' in parts.get("xl/workbook.xml", b"")
    with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for name, part in parts.items():
            if name == "content.xml":
                part = ODS_CELL.sub(_ods_cell, part.decode()).encode()
            elif b"sheetData" in part and name.endswith(".xml"):
                cells = XLSX_CELL.sub(lambda cell: _xlsx_cell(cell, uncalculated), part.decode())
                part = cells.encode()
            copy.writestr(name, part)
    return file.getvalue()


def _xlsx_cell(cell: re.Match[str], uncalculated: bool) -> str:
    attributes, inside = cell[2], cell[3]
    kind, formula = XLSX_TYPE.search(attributes), XLSX_FORMULA.search(inside)
    result = found[1] if (found := XLSX_RESULT.search(inside)) else ""
    is_text = kind is not None and kind[1] in ("str", "inlineStr")
    if formula and ((not result and not is_text) or (uncalculated and result == "0")):
        result = f"{FORMULA}={formula[1] or '…'}"
    elif not kind or kind[1] != "e":
        return cell[0]
    return f'<c{XLSX_TYPE.sub("", attributes)} t="str"><v>{result}</v></c>'


def _ods_cell(cell: re.Match[str]) -> str:
    """Calamine does not tell of this form's merged cells either."""
    attributes, inside = cell[1], cell[2] or ""
    if span := re.search(r'number-rows-spanned="([2-9]|[0-9]{2,7})"', attributes):
        inside = f"<text:p>{SPAN}{span[1]}</text:p>{inside}"
    elif "table:formula=" in attributes and "value-type=" not in attributes and not inside:
        inside = f"<text:p>{FORMULA}=…</text:p>"
    elif 'value-type="error"' not in attributes:
        return cell[0]
    repeated = "".join(re.findall(r' table:number-columns-repeated="[0-9]+"', attributes))
    return f'<table:table-cell{repeated} office:value-type="string">{inside}</table:table-cell>'


def _rows(sheet: CalamineSheet, most: int) -> Rows:
    """A cell that is merged down a column speaks for each of its rows."""
    rows = list(islice(_filled_rows(sheet), most))
    merged = sheet.merged_cell_ranges or ()
    bottoms = {(top + 1, left): bottom + 1 for (top, left), (bottom, _) in merged}
    shared: dict[int, tuple[str, int]] = {}
    for number, cells in rows:
        for column, cell in enumerate(cells):
            if cell.startswith(SPAN):
                span, _, cells[column] = cell[1:].partition("\n")
                shared[column] = cells[column], number + int(span) - 1
            elif (number, column) in bottoms:
                shared[column] = cell, bottoms[number, column]
            elif column in shared and number <= shared[column][1]:
                cells[column] = shared[column][0]
    return rows


def _filled_rows(sheet: CalamineSheet) -> Iterator[tuple[int, list[str]]]:
    if sheet.start is None:
        return
    margin = [""] * sheet.start[1]
    for number, values in enumerate(sheet.iter_rows(), 1):
        if values.count("") < len(values):
            cells = [*margin, *map(_shown, values[:MOST_COLUMNS])][:MOST_COLUMNS]
            if any(map(str.strip, cells)):
                yield number, cells


def _shown(value: object) -> str:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return f"{DATE}{value}"
    if isinstance(value, float):
        return "#VALUE!" if math.isinf(value) else f"{value:.15g}"
    return str(value)


if __name__ == "__main__":
    main()
