"""Set files as people and spreadsheets save them."""

import pytest

from kitchentable.cards.files.encodings import decode
from kitchentable.cards.files.sets import copies_in, is_set_file
from kitchentable.core.problems import Mistake
from kitchentable.games.heroes.rules.decks import LIBRARY
from kitchentable.games.inputs import InputFile
from tests.cards.designer import HEADING, HEROES, TRAGIC, as_csv, checked, row_of, workbook_of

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
    "synonyms": f"Card Name,Card Type,Colour,Cost (coins),Attack,Health:,Rules Text\n{IMP}",
    "a synonym beside the word": f"{HEADING},Description,Rarity (old)\n{IMP},Small and red,Sir",
    "begins like a zip": f"PK,{HEADING}\n1,{IMP}",
    "in a code fence": f"```csv\n{PLAIN}```\n",
    "a row of totals": f"{PLAIN}Total,,,1,2,12,",
    "workbook": workbook_of(IMP_CELLS),
}


def rows_of(report):
    assert report.problems == []
    return [card.row() for card in report.cards]


@pytest.mark.parametrize("content", FORMS.values(), ids=FORMS)
def test_the_form_of_a_file_makes_no_difference(tmp_path, content):
    assert rows_of(checked(tmp_path, content)) == rows_of(checked(tmp_path, PLAIN))


def test_the_bundled_set_reads_back_from_its_standard_wording(tmp_path):
    cards = checked(tmp_path, as_csv(card.row() for card in LIBRARY.bundled)).cards
    assert [card.text for card in cards] == [card.text for card in LIBRARY.bundled]


@pytest.mark.parametrize("encoding", ["cp1251", "mac-cyrillic", "cp866", "koi8-r"])
def test_russian_is_read_in_any_code_page(encoding):
    names = "\n".join(card.name_ru for card in LIBRARY.bundled)
    # KOI8-R with no capital at all is refused, since it looks like Windows' capitals.
    small = [] if encoding == "koi8-r" else ["болотная ведьма", names.lower()]
    for name in ["Мастер теней", names, *small]:
        text = PLAIN.replace("Imp", name)
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("name", ["Šárka", "Señor Müller", "Khan’s Fist", "Jötun"])
def test_windows_accents_and_quotes_are_read(name):
    text = PLAIN.replace("Imp", name)
    assert decode(text.encode("cp1252")) == text


WESTERN = ["Café", "Jötun", "Élan", "Señor Müller", "Khan’s Fist", "“Imp”", "A – B", "Ægir"]
RUSSIAN = ["Пиф", "Лёд", "Тень", "Яд"]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *((encoding, RUSSIAN) for encoding in ("cp1251", "mac-cyrillic", "cp866", "koi8-r")),
        *((encoding, WESTERN) for encoding in ("cp1252", "mac-roman")),
        ("cp1250", ["Żółw błotny"]),
        ("shift-jis", ["沼の魔女"]),
    ],
)
def test_a_lone_name_is_read_rightly_or_else_reported_by_its_line(tmp_path, encoding, names):
    for name in names:
        report = checked(tmp_path, PLAIN.replace("Imp", name).encode(encoding))
        lines = [problem.line for problem in report.problems]
        assert ([card.name for card in report.cards], lines) in (([name], []), ([], [2]))


def test_a_word_that_mixes_alphabets_is_reported_but_a_count_is_no_part_of_one(tmp_path):
    data = "3xМастер теней\n2 Пещерное эхо\n1 Бoлотная ведьма".encode("cp1251")

    assert [(p.line, p.message) for p in checked(tmp_path, data).problems] == [
        (3, 'On line 3, "Бoлотная" mixes Latin and Russian letters. Save the file as UTF-8.')
    ]


@pytest.mark.parametrize("data", ["Пиф".encode() + b"\xff", "Пиф".encode()[:-1], b"\0\1\2" * 9])
def test_what_is_not_whole_text_is_refused(data):
    with pytest.raises(Mistake, match="as UTF-8"):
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
    "row", ["CREATURES", "Little ones", "--- Forest ---", ",,,,,,,,7", ",,,,,,,FALSE", "-,—,-"]
)
def test_a_row_with_only_a_title_a_note_or_an_unticked_box_is_no_card(tmp_path, row):
    text = f"name,type,cost,st,ag,en,text,legendary,notes\n{row}\nScout,recruit,2,2,2,1"
    report = checked(tmp_path, text, TRAGIC)

    assert [row["name"] for row in rows_of(report)] == ["Scout"]
    assert len(report.notes) == (row[0].isalpha() or "Forest" in row)


def test_names_that_wait_to_be_filled_in_are_kept_and_are_problems(tmp_path):
    report = checked(tmp_path, f"{HEADING}\nEft\nNewt\n{IMP}\nToad")

    assert [row["name"] for row in report.rows] == ["Eft", "Newt", "Imp", "Toad"]
    assert {problem.line for problem in report.problems} == {2, 3, 5}


def test_a_dash_is_no_russian_name(tmp_path):
    report = checked(tmp_path, f"{HEADING},name_ru\n{IMP},—\nEft,creature,–,1,1,1,-,—")
    assert [row.get("name_ru") for row in rows_of(report)] == [None, None]


@pytest.mark.parametrize("mark", ",\t")
@pytest.mark.parametrize("cell", ['"Old" Tom', '"""Old"" Tom"'])
def test_quotes_round_a_part_of_a_name_are_kept(tmp_path, mark, cell):
    report = checked(tmp_path, f"{HEADING}\n{cell},creature,,1,1,1,".replace(",", mark))
    assert rows_of(report)[0]["name"] == '"Old" Tom'


@pytest.mark.parametrize(("heading", "copies"), [("count", 3), ("Qty", 3), ("Number", 1)])
def test_a_set_with_counts_is_still_a_set(heading, copies):
    text = f"{HEADING},{heading}\n{IMP},3"

    assert is_set_file(text, HEROES)
    assert not is_set_file(f"name,type,cost,strike,life,{heading}\nPif,,,,,3", HEROES)
    assert [card.name for card in copies_in("", text, HEROES)] == ["Imp"] * copies


@pytest.mark.parametrize("name", ["Dйjа Vu", "Ïèô", "¨æ", "2026-05-09 00:00:00", "-"])
def test_a_name_that_a_file_may_not_have_still_opens_from_a_stored_text(tmp_path, name):
    text = "\ufeff" + PLAIN.replace("Imp", name)
    cards = LIBRARY.cards(InputFile("The set", text))

    assert [problem.line for problem in checked(tmp_path, text).problems] == [2]
    assert LIBRARY.read(InputFile("The list", f"2 {name}"), cards).counts() == {name: 2}


def test_windows_russian_in_capitals_is_not_taken_for_koi8_in_small_letters():
    text = "\n".join(card.name_ru for card in LIBRARY.bundled)

    assert decode(text.lower().encode("cp1251")) == text.lower()
    with pytest.raises(Mistake, match="Save it as UTF-8"):
        decode(text.upper().encode("cp1251"))


def test_a_text_with_quotes_and_commas_inside_it_is_one_cell(tmp_path):
    text = 'Your creatures have "When this dies, draw a card".'
    report = checked(tmp_path, as_csv([row_of(text), row_of("", name="Imp")]))

    assert report.problems == []
    assert '"When this dies, draw a card"' in report.cards[0].row()["text"]
