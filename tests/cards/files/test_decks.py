"""Deck lists in plain text, and the library that finds them."""

import pytest

from kitchentable.cards.files.decks import parse_deck, read_deck
from kitchentable.cards.files.encodings import decode
from kitchentable.core.problems import BadFile
from kitchentable.games.heroes.rules.decks import LIBRARY
from tests.cards.designer import HEADING


def deck_of(text):
    return parse_deck("mine", text, LIBRARY.bundled)


@pytest.mark.parametrize(
    "text",
    [
        "1 Hrothgar\n3 Pif\n1 Cave Echo",
        "Hrothgar\r\n3x Pif\r\nCave Echo\r\n",
        "Pif x3\ncave  echo\nHROTHGAR",
        "# Mine\nHero:\nHrothgar\n\n// cheap\nDeck:\n2\tPif\n1 Cave Echo\n1 Pif\nSideboard\n2 Puf",
        "Хротгар\n3 х Пиф\n1 пещерное эхо",
    ],
)
def test_the_form_of_a_list_makes_no_difference(text):
    deck = deck_of(text)

    assert deck.problems == []
    assert [entry.card.name for entry in deck.leaders] == ["Hrothgar"]
    assert deck.counts() == {"Cave Echo": 1, "Pif": 3}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251", "mac-cyrillic", "koi8-r"])
def test_a_russian_list_is_read_in_any_encoding(tmp_path, encoding):
    path = tmp_path / "deck.txt"
    path.write_text("3 Пиф\n2 Мастер теней\n", encoding=encoding)
    assert read_deck(path, LIBRARY.bundled).counts() == {"Master of Shadows": 2, "Pif": 3}


def test_a_list_in_ascii_is_never_taken_for_russian():
    numbers = (747, 423, 951, 376, 804, 933, 212, 471)
    text = "\n".join([*(f"4 Card {n}" for n in numbers), "4 Src 10", "4 Src 11", "4 Src 12"])

    assert decode(text.encode()) == text


def test_colours_copied_from_a_terminal_are_dropped(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("\x1b[32m3 Pif\x1b[0m\n")
    assert read_deck(path, LIBRARY.bundled).counts() == {"Pif": 3}


def test_every_bad_line_is_reported_by_its_own_number():
    problems = deck_of("3 Pif\x0c\n2 Cave Ecko\n\n-1 Puf").problems

    assert [(problem.line, problem.message) for problem in problems] == [
        (2, 'line 2: There is no card called "Cave Ecko". Did you mean "Cave Echo"?'),
        (4, "line 4: Puf has a count of -1. Use 1 or more."),
    ]


def test_a_row_replaces_the_bundled_card_of_its_name_and_an_edit_is_noticed(tmp_path):
    path = tmp_path / "set.csv"
    for life in (7, 77):
        path.write_text(f"{HEADING}\nPif,creature,,1,1,{life},\n")
        cards = LIBRARY.cards(path)

        assert len(cards) == len(LIBRARY.bundled)
        assert cards.find("Пиф").stats == (1, life)


@pytest.mark.parametrize("path", ["no such set.csv", "a\0b", "."])
def test_a_set_that_cannot_be_opened_is_a_bad_file(path):
    with pytest.raises(BadFile, match="cannot be read"):
        LIBRARY.cards(path)
