"""Each problem of a file has a code and values, from which either language can word it."""

import re

import pytest

from kitchentable.cards.files.sets import check_set_data, copies_in
from kitchentable.core.errors import Reason
from kitchentable.core.problems import BadFile
from kitchentable.games import library_of
from tests.cards.designer import HEADING, HEROES, TRAGIC, bytes_of, workbook_of

IMP = "Imp,creature,,1,1,1,"


def without_place(reason):
    values = {name: value for name, value in reason.values.items() if name != "where"}
    return Reason(reason.code, **values)


def in_deck(text, game="heroes", format=None):
    library = library_of(game)
    deck = library.read_data("", text.encode(), library.bundled)
    return library.problems(deck, format or library.formats[0])


@pytest.mark.parametrize(
    ("content", "line", "reason"),
    [
        ("", None, Reason("file.empty")),
        (HEADING, None, Reason("set.no_cards")),
        (IMP, 1, Reason("file.no_heading", heading=HEADING)),
        (f"{HEADING}\nI\0mp", None, Reason("file.control_character", line=2)),
        (f"{HEADING},cost\n{IMP}", 1, Reason("file.repeated_column", column="cost", count=2)),
        (f"{HEADING}\n{IMP}\n{IMP}", 3, Reason("set.name_repeated", row=2, name="Imp")),
        (
            f"{HEADING.replace('life', 'lfe')}\n{IMP}",
            1,
            Reason("set.missing_column", column="life").hinting(
                Reason("set.column_guess", guess="lfe")
            ),
        ),
        (
            f"{HEADING}\nImp,creature,,two,1,1,",
            2,
            Reason("card.bad_number", stat="cost", cell="two", most=999),
        ),
        (
            f"{HEADING}\nImp,creature,,=A1,1,1,",
            2,
            Reason("card.formula_without_result", column="cost", cell="=A1"),
        ),
        (b"PK\x03\x04 broken", None, Reason("workbook.damaged")),
        (b"\xd0\xcf\x11\xe0 read by the child process", None, Reason("workbook.damaged")),
    ],
    ids=lambda value: value.code if isinstance(value, Reason) else "",
)
def test_a_problem_of_a_set(content, line, reason):
    (problem,) = check_set_data(bytes_of(content), HEROES).problems

    assert (problem.line, without_place(problem.reason)) == (line, reason)


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("0 Pif", 1, Reason("deck.count_too_low", card="Pif", copies=0)),
        ("1001 Pif", 1, Reason("deck.past_card_limit", most=1000)),
        ("1 Qqqq", 1, Reason("card.unknown", name="Qqqq")),
        ("name,count\nPif,lots", 2, Reason("card.count_not_whole", card="Pif", cell="lots")),
        ('{"deck": 1}', None, Reason("deck.unknown_json")),
        ("<Deck>\n<Cards>", 2, Reason("deck.bad_xml", cause="no element found")),
        ("3 Pif", None, Reason("deck.no_hero")),
        ("Pif\n2 Hrothgar", 2, Reason("deck.several_heroes", heroes=2)),
        (
            "Hrothgar\n3 Pif",
            None,
            Reason("deck.too_small_for_format", format="standard", least=40, size=3, rule="H3"),
        ),
        (
            "Hrothgar\n2 Pif\n38 Pif",
            3,
            Reason("deck.too_many_copies", card="Pif", copies=40, most=3, rule="H4"),
        ),
    ],
    ids=lambda value: value.code if isinstance(value, Reason) else "",
)
def test_the_first_problem_of_a_deck(text, line, reason):
    problem = in_deck(text)[0]

    assert (problem.line, without_place(problem.reason)) == (line, reason)


def test_each_games_rules_give_their_own_numbers():
    *_, element = in_deck("Hrothgar\nPack Wolf")

    assert without_place(element.reason) == Reason(
        "deck.wrong_element", card="Pack Wolf", elements=["forest"], hero="Hrothgar"
    )
    assert in_deck("Jet", "tragic")[0].reason == Reason(
        "deck.too_small", least=40, size=1, rule="T2"
    )
    assert in_deck("Honey Bear", "berserk", "mini")[0].reason == Reason(
        "deck.size_out_of_range", format="mini", least=15, most=50, size=1, rule="B2"
    )


def test_the_place_and_the_hint_are_values_too():
    book = workbook_of(IMP.split(","))
    other = book.create_sheet("More")
    for row in (HEADING, "Eft,craeture,,1,1,1,"):
        other.append(row.split(","))

    (problem,) = check_set_data(bytes_of(book), HEROES).problems

    assert problem.as_json() == {
        "line": 2,
        "message": 'row 2, Eft (More): I don\'t know the type "craeture". Did you mean "creature"?',
        "code": "word.unknown",
        "values": {
            "what": "type",
            "word": "craeture",
            "hints": [{"code": "word.did_you_mean", "values": {"guess": "creature"}}],
            "where": [
                {
                    "code": "place.card_on_sheet",
                    "values": {"row": 2, "card": "Eft", "sheet": "More"},
                }
            ],
        },
    }


def test_english_chooses_its_articles_and_russian_has_none():
    text = "name,type,cost,st,ag,en,text\nЁж,recruit,1,1,,1,\nМеч,equipment,1,2,,,Draw a card."
    missing, surplus, *_ = (each.reason for each in check_set_data(text, TRAGIC).problems)

    assert str(missing) == "row 2, Ёж: A recruit needs an AG, even if it is 0."
    assert str(surplus).startswith("row 3, Меч: An equipment has no ST.")
    assert re.findall("[A-Za-z]+", missing.worded("ru")) == ["recruit", "AG"]


def test_a_users_braces_are_no_slot_and_thousands_are_set_apart_in_each_language():
    rows = [f"{{{{most}}}} {n},creature,,1,1,1,,999" for n in range(6)]
    with pytest.raises(BadFile) as refused:
        copies_in("set", "\n".join([f"{HEADING},count", *rows]), HEROES)
    (total,) = refused.value.problems

    assert total.message == "The counts add up to 5,994. From 1 to 5,000 can be printed."
    assert "5\xa0994" in total.reason.worded("ru")
    assert in_deck("2 {{name}} x")[0].message == 'line 1: There is no card called "{{name}} x".'
