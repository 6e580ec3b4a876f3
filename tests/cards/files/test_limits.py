"""Up to a limit a file is read, and past it the refusal says which."""

import io
import zipfile

import pytest

from kitchentable.cards.files.decks import parse_deck, read_deck
from kitchentable.games.heroes.rules.decks import LIBRARY
from tests.cards.designer import (
    HEADING,
    as_csv,
    bytes_of,
    checked,
    messages,
    mistakes_in,
    row_of,
    workbook_of,
)

MB = 1024 * 1024


def frogs(count):
    return [[f"Frog {number}", "creature", "", "1", "1", "1", ""] for number in range(count)]


def test_a_file_may_be_5_mb(tmp_path):
    assert messages(checked(tmp_path, b"x" * (5 * MB + 1))) == ["The file is larger than 5 MB."]
    assert "5 MB" in read_deck(tmp_path / "set", LIBRARY.bundled).problems[0].message


@pytest.mark.parametrize("filler", [b"x", b",", b"\xe9"])
def test_a_file_that_is_one_long_line_gets_a_short_answer(tmp_path, filler):
    (in_set,) = checked(tmp_path, filler * MB).problems
    (in_deck,) = read_deck(tmp_path / "set", LIBRARY.bundled).problems
    assert len(in_set.message + in_deck.message) < 300


def test_a_workbook_may_be_50_mb_unzipped(tmp_path):
    data = io.BytesIO(bytes_of(workbook_of(*frogs(1))))
    with zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/media/picture.bmp", bytes(50 * MB))

    report = checked(tmp_path, data.getvalue())
    assert messages(report) == ["The file is larger than 50 MB unzipped."]


def test_a_set_may_have_5000_rows(tmp_path):
    lines = [HEADING, *map(",".join, frogs(5001))]
    refusal = ["The file has more than 5,000 rows."]

    assert len(checked(tmp_path, "\n".join(lines[:-1])).cards) == 5000
    assert messages(checked(tmp_path, "\n".join(lines))) == refusal
    assert messages(checked(tmp_path, workbook_of(*(row[:1] for row in frogs(5001))))) == refusal


def test_a_name_may_have_100_characters(tmp_path):
    report = checked(tmp_path, as_csv([row_of("", name="a" * 100), row_of("", name="b" * 101)]))

    (problem,) = report.problems
    assert problem.line == 3
    assert "longer than 100 characters" in problem.message


def test_a_text_may_have_1000_characters():
    assert mistakes_in("Dash" + " " * 995 + ".") == []
    assert mistakes_in("Dash" + " " * 996 + ".") == ["The text is longer than 1,000 characters."]


@pytest.mark.parametrize(
    "text",
    [
        "You may " * 120 + "draw a card.",
        "Draw a card" + " and draw a card" * 60,
        "You may draw a card." + " If you do, draw a card." * 40,
        "Close target creature" + " and cure it" * 38,
    ],
    ids=["nested", "chained", "joined by if you do", "longer in standard wording"],
)
def test_a_sentence_too_long_to_save_is_refused(text):
    (mistake,) = mistakes_in(text, "spell")
    assert "more than 120 words" in mistake


def test_the_deepest_nesting_that_fits_is_read():
    assert mistakes_in("You may " * 57 + "draw a card.", "spell") == []


def test_huge_numbers_are_refused(tmp_path):
    (in_text,) = mistakes_in(f"Draw {'9' * 900} cards.", "spell")
    (in_cell,) = messages(checked(tmp_path, f"{HEADING}\nImp,creature,,{'9' * 5000},1,1,"))

    assert mistakes_in("Draw 999 cards.", "spell") == []
    assert "Numbers go up to 999" in in_text
    assert "from 0 to 999" in in_cell


def test_a_deck_may_have_1000_cards():
    assert len(parse_deck("big", "1000 Pif", LIBRARY.bundled).cards()) == 1000
    for text in ("1001 Pif", "1000 Pif\n1 Puf", f"{'9' * 50} Pif", "2000 Hrothgar"):
        (problem,) = parse_deck("big", text, LIBRARY.bundled).problems
        assert "at most 1,000 cards" in problem.message


def test_a_deck_may_have_5000_lines(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("# a note\n" * 5000)
    assert read_deck(path, LIBRARY.bundled).problems == []
    path.write_text("# a note\n" * 5001)
    assert "more than 5,000 lines" in read_deck(path, LIBRARY.bundled).problems[0].message
