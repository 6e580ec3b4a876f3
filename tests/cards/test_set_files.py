"""Set files as people and spreadsheets save them."""

import datetime
import io
import zipfile

import pytest

from kitchentable.cards.encodings import decode
from kitchentable.cards.problems import Mistake
from kitchentable.games.heroes.decks import LIBRARY
from tests.cards.designer import HEADING, as_csv, bytes_of, checked, messages, workbook_of

IMP = 'Imp,creature,forest,1,2,12,"Dash, Horde."'
PLAIN = f"{HEADING}\n{IMP}\n"
IMP_CELLS = ["Imp", "creature", "forest", 1, 2, 12, "Dash, Horde."]
FORMS = {
    "byte order mark": PLAIN.encode("utf-8-sig"),
    "utf-16": PLAIN.encode("utf-16"),
    "utf-16 with no mark": PLAIN.encode("utf-16-be"),
    "windows lines": PLAIN.replace("\n", "\r\n"),
    "old mac lines": PLAIN.replace("\n", "\r"),
    "semicolons": f"sep=;\n{HEADING.replace(',', ';')}\nImp;creature;forest;1,0;2;12;Dash, Horde.",
    "tabs": HEADING.replace(",", "\t") + "\nImp\tcreature\tforest\t1\t2\t12\tDash, Horde.",
    "title and gaps": f"My set\n\n{HEADING}\n,,,\n{IMP}\n\n",
    "heading twice": f"{PLAIN}{HEADING}\n",
    "other case": PLAIN.replace(HEADING, HEADING.upper()).replace("creature", " Creature "),
    "other order": "text,life,strike,cost,element,type,name\nDash.Horde,12,2,1,forest,creature,Imp",
    "number formats": PLAIN.replace("1,2,12", "1.0,+2,1.20E+01"),
    "workbook": workbook_of(IMP_CELLS),
}


def rows_of(report):
    assert report.problems == []
    return [card.row() for card in report.cards]


def rewritten(book, old, new):
    """A workbook as another program would have saved it."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(bytes_of(book))) as source, zipfile.ZipFile(out, "w") as copy:
        parts = {name: source.read(name).replace(b"<v />", b"<v/>") for name in source.namelist()}
        assert any(old in part for part in parts.values())
        for name, part in parts.items():
            copy.writestr(name, part.replace(old, new))
    return out.getvalue()


@pytest.mark.parametrize("content", FORMS.values(), ids=FORMS)
def test_the_form_of_a_file_makes_no_difference(tmp_path, content):
    assert rows_of(checked(tmp_path, content)) == rows_of(checked(tmp_path, PLAIN))


def test_the_bundled_set_reads_back_from_its_standard_wording(tmp_path):
    cards = checked(tmp_path, as_csv(card.row() for card in LIBRARY.bundled)).cards
    assert [card.text for card in cards] == [card.text for card in LIBRARY.bundled]


@pytest.mark.parametrize("encoding", ["cp1251", "mac-cyrillic", "cp866", "koi8-r"])
def test_russian_is_read_in_any_code_page(encoding):
    names = [card.name_ru for card in LIBRARY.bundled]
    for name in ["Пиф", "Лёд", "Тень", "Яд", "болотная ведьма", "\n".join(names)]:
        text = PLAIN.replace("Imp", name)
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_windows_russian_is_read_in_one_case_throughout(case):
    text = case("\n".join(card.name_ru for card in LIBRARY.bundled))
    assert decode(text.encode("cp1251")) == text


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
def test_western_accents_and_quotes_are_read_in_any_code_page(encoding):
    for name in ["Café", "Jötun", "Élan", "Señor Müller", "Khan’s Fist", "“Imp”", "A – B", "Ægir"]:
        text = PLAIN.replace("Imp", name)
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "data",
    ["Żółw błotny".encode("cp1250"), "沼の魔女".encode("shift-jis"), "Пиф".encode() + b"\xff"],
)
def test_other_encodings_are_refused(data):
    with pytest.raises(Mistake, match="Save it as UTF-8"):
        decode(data)


def test_other_columns_are_listed_once_as_unread(tmp_path):
    report = checked(tmp_path, f"{HEADING},Notes,Notes,Artist\n{IMP},too strong?,,me\n")
    assert (report.problems, report.unread) == ([], ["Notes", "Artist"])


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("", None, "empty"),
        (HEADING, None, "no cards"),
        (IMP, 1, "The first row should be"),
        (PLAIN.replace("strike", "strke"), 1, 'The column "strike" is missing. Is it "strke"?'),
        (f"{HEADING},cost\n{IMP},2", 1, '2 columns called "cost"'),
        (f"{IMP}\n{HEADING}\nNewt,creature,,1,1,1,", 1, "above the heading"),
        (f'{HEADING}\nNewt,creature,,1,1,1,"Dash.\nEft,creature,,1,1,1,\n', 2, "never closed"),
        (f"{HEADING},notes\nEbb,spell,,1,,,Draw a card, then discard a card.", 2, "double quotes"),
        (f'{HEADING}\nEft,creature,,1,1,1,"Dash\nHorde"\nNewt,,,1,1,1,', 4, "no type"),
        (f"{HEADING},name_ru\n{IMP},??? ????", 2, "lost its letters"),
        (PLAIN.replace("Imp", "I\0mp"), None, "line 2 has a control character"),
        (b"\xd0\xcf\x11\xe0 old", None, "Save it as .xlsx"),
        (b"PK\x03\x04 broken", None, "not a workbook"),
    ],
)
def test_a_file_that_cannot_be_read_as_meant_says_why(tmp_path, content, line, words):
    (problem,) = checked(tmp_path, content).problems
    assert problem.line == line
    assert words in problem.message


@pytest.mark.parametrize(
    ("column", "value", "words"),
    [
        ("G", "=+1/+1", "a formula with no result"),
        ("C", "=Z1", "a formula with no result"),
        ("D", "=1+1", "a formula with no result"),
        ("A", "#REF!", "a formula with no result"),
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


def test_cards_are_found_on_any_one_sheet_but_not_on_two(tmp_path):
    book = workbook_of(IMP_CELLS)
    other = book.create_sheet("Spells", 0)
    other.append(["name", "type", "element", "cost", "text"])
    assert len(checked(tmp_path, book).cards) == 1

    other.append(["Ebb", "spell", None, 1, "Draw a card."])
    assert "several sheets" in messages(checked(tmp_path, book))[0]
