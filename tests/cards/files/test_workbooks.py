"""Sets in xlsx, xls and ods."""

import datetime
import io
import random
import sys
import zipfile
from pathlib import Path

import pytest

from tests.cards.designer import HEADING, bytes_of, checked, messages, workbook_of
from tests.cards.files.test_set_files import IMP_CELLS, PLAIN, rows_of

# Бес and Eft share a merged element, and Newt's text is =1/0.
XLS = (Path(__file__).parent / "workbooks/imps.xls").read_bytes()
COVERED = "<table:covered-table-cell/>"


def ods_cell(value, attributes=""):
    if str(value).startswith("<"):
        return value
    kind = f'float" office:value="{value}' if isinstance(value, int) else "string"
    opening = f'<table:table-cell office:value-type="{kind}" {attributes}>'
    return f"{opening}<text:p>{value}</text:p></table:table-cell>"


def ods_row(cells, times=1):
    opening = f'<table:table-row table:number-rows-repeated="{times}">'
    return f"{opening}{''.join(map(ods_cell, cells))}</table:table-row>"


def ods_of(*rows):
    table = f'<table:table table:name="Cards">{ods_row(HEADING.split(","))}{"".join(rows)}'
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f"<office:body>{table}</table:table></office:body>")
    return file.getvalue()


ERROR = ods_cell("#DIV/0!", 'office:string-value="" calcext:value-type="error"')
ODS = ods_of(
    ods_row(
        ["Бес", "creature", ods_cell("forest", 'table:number-rows-spanned="2"'), *IMP_CELLS[3:]]
    ),
    ods_row(["Eft", "creature", COVERED, 1, 1, 1]),
    ods_row(["Newt", "creature", "<table:table-cell/>", 1, 1, 1, ERROR]),
    ods_row(['<table:table-cell table:number-columns-repeated="1024"/>'], 1_048_572),
)


def rewritten(book, old, new):
    """A workbook as another program would have saved it."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(bytes_of(book))) as source, zipfile.ZipFile(out, "w") as copy:
        parts = {name: source.read(name).replace(b"<v />", b"<v/>") for name in source.namelist()}
        assert any(old in part for part in parts.values())
        for name, part in parts.items():
            copy.writestr(name, part.replace(old, new))
    return out.getvalue()


@pytest.mark.parametrize("data", [XLS, ODS], ids=["xls", "ods"])
def test_the_other_forms_are_read_with_their_merged_cells_and_errors(tmp_path, data):
    report = checked(tmp_path, data)

    assert [(card.name, card.elements, card.stats) for card in report.cards] == [
        ("Бес", ("forest",), (2, 12)),
        ("Eft", ("forest",), (1, 1)),
    ]
    (problem,) = report.problems
    assert (problem.line, "a formula with no result" in problem.message) == (4, True)


@pytest.mark.parametrize(
    ("column", "value", "words"),
    [
        ("G", "=+1/+1", "a formula with no result"),
        ("C", "=Z1", "a formula with no result"),
        ("D", "=1+1", "a formula with no result"),
        ("A", "#REF!", "a formula with no result"),
        ("G", "#NAME?", "a formula with no result"),
        ("A", datetime.datetime(2026, 5, 9), "The name is the date"),
        ("A", datetime.time(12, 30), "The name is the date"),
        ("G", 1, "turns +1/+1 into a number"),
        ("G", datetime.date(2025, 1, 1), "1/1 into a date"),
    ],
)
def test_a_cell_that_a_spreadsheet_mangled_is_never_read_as_empty(tmp_path, column, value, words):
    book = workbook_of(IMP_CELLS)
    book.active[f"{column}2"] = value

    (problem,) = checked(tmp_path, book).problems
    assert problem.line == 2
    assert words in problem.message


def test_a_formula_is_read_by_its_result(tmp_path):
    book = workbook_of(["Imp", "creature", None, "=1+1", 1, 1])

    assert checked(tmp_path, rewritten(book, b"<v/>", b"<v>2</v>")).cards[0].cost == 2
    assert "no result" in messages(checked(tmp_path, rewritten(book, b"<v/>", b"<v>0</v>")))[0]


def test_a_formula_may_give_an_empty_text(tmp_path):
    book = workbook_of(["Imp", "creature", None, 1, 1, 1, '=""'])
    assert checked(tmp_path, rewritten(book, b'r="G2"', b'r="G2" t="str"')).problems == []


def test_a_cell_merged_down_a_column_is_read_for_each_row(tmp_path):
    book = workbook_of(
        IMP_CELLS, ["Eft", "creature", None, 1, 1, 1], ["Newt", "creature", "", 1, 1, 1]
    )
    book.active.merge_cells("C2:C3")

    assert [card.elements for card in checked(tmp_path, book).cards] == [
        ("forest",),
        ("forest",),
        (),
    ]


def test_a_line_break_that_excel_escaped_is_a_line_break(tmp_path):
    book = workbook_of([*IMP_CELLS[:-1], "Dash_x000D_\nHorde"])
    assert rows_of(checked(tmp_path, book)) == rows_of(checked(tmp_path, PLAIN))


def with_sheet(book, title, *rows):
    sheet = book.create_sheet(title)
    for row in rows:
        sheet.append(row)
    return book


def test_cards_are_read_from_every_sheet_that_has_them_and_the_rest_are_named(tmp_path):
    book, ebb = workbook_of(IMP_CELLS), ["Ebb", "spell", 1, "Draw a card."]
    with_sheet(book, "Spells", [], [None, "Name", "Type", "Cost", "Text"], [None, *ebb])
    with_sheet(book, "Deck", ["name", "type", "cost", "count"], ["Imp", "creature", 1, 3])
    with_sheet(book, "Old", HEADING.split(","), IMP_CELLS)["Old"].sheet_state = "hidden"

    report = checked(tmp_path, book)

    assert [row["name"] for row in rows_of(report)] == ["Imp", "Ebb"]
    assert list(map(str, report.notes)) == [
        'The sheet "Deck" is not read.',
        'The sheet "Old" is not read.',
    ]


@pytest.mark.parametrize(
    ("heading", "name", "message"),
    [
        ("text", "Imp", 'row 2, Imp (More): The sheet "Sheet" already has the name "Imp".'),
        ("txet", "Ebb", 'row 1, (More): The column "text" is missing. Is it "txet"?'),
    ],
)
def test_a_problem_among_several_sheets_names_its_sheet(tmp_path, heading, name, message):
    rows = ["name", "type", "cost", heading], [name, "spell", 1, "Draw a card."]
    book = with_sheet(workbook_of(IMP_CELLS), "More", *rows)
    assert messages(checked(tmp_path, book)) == [message]


@pytest.mark.parametrize("cell", ["XFD1048576", "CA1048576"])
def test_one_far_cell_is_refused_and_takes_no_memory_of_ours(tmp_path, cell):
    if cell.startswith("CA") and sys.platform != "linux":
        pytest.skip("Only Linux limits the reader's memory.")
    book = workbook_of(IMP_CELLS)
    book.active[cell] = "stray"

    (message,) = messages(checked(tmp_path, book))
    assert "far from its table" in message


@pytest.mark.parametrize("data", [XLS, ODS, workbook_of(IMP_CELLS)], ids=["xls", "ods", "xlsx"])
def test_a_damaged_workbook_is_refused_quietly(tmp_path, capfd, data):
    data = bytes_of(data)
    for damaged in (data[: len(data) // 3], data[:8] + random.Random(1).randbytes(4000)):
        (message,) = messages(checked(tmp_path, damaged))
        assert "damaged" in message
    assert capfd.readouterr() == ("", "")
