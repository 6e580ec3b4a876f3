"""One small deck, in each form that players bring."""

import io
import json

import pytest
from openpyxl import Workbook, load_workbook

from kitchentable.cards.files.decks import NOT_BUNDLED, Deck, deck_in
from kitchentable.games import library_of
from tests.cards.designer import bytes_of

HEROES, TRAGIC = library_of("heroes"), library_of("tragic")
MAIN, SIDE = {"Ian": 2, "Jet": 3, "Vault 13": 1}, {"Moonbiter's Battlecry": 1}


def read(text, library=TRAGIC):
    return library.read_data(
        "", text if isinstance(text, bytes) else text.encode(), library.bundled
    )


def side_of(deck):
    return Deck("", main=deck.side).counts()


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def thing(name, *tags):
    return {"Name": "Card", "Nickname": name, "Tags": ["Card", *tags], "Transform": {"posX": 1}}


PILE = [*map(thing, ["Jet", "Ian", "Jet", "Vault 13", "Ian", "Jet"])]
PILE += [thing("Moonbiter's Battlecry", "Side")]
TITLES = dict.fromkeys(("arena", "forge", "xmage", "cockatrice", "dashes"), "Dusty")
FORMS = {
    "arena": "About\nName Dusty\n\nDeck\n3 Jet (AB1) 7\n2 Ian (AB1) 8a\n1 Vault 13 (AB1) 9\n\n"
    "Sideboard\n1 Moonbiter’s Battlecry (AB1) 10",
    "mtgo": "3 Jet\r\n2 Ian\r\n1 Vault 13\r\n\r\n1 Moonbiter's Battlecry\r\n\r\n",
    "marked": "// Drugs\n3 Jet\n\n// Rest\n2 Ian\nVault 13\nSB: 1 Moonbiter's Battlecry",
    "forge": "[shop]\nCredits=9\n[metadata]\nName=Dusty\n[MAIN]\n3 Jet+|AB1|2\n2 Ian|AB1\n"
    "Vault 13+\n"
    "[sideboard]\n1 Moonbiter's Battlecry|AB1",
    "xmage": "NAME:Dusty\n2 [AB1:7] Jet\n1 [AB2:7] Jet\n2 [AB1:8] Ian\n1 [AB1:9] Vault 13\n"
    "SB: 1 [AB1:10] Moonbiter's Battlecry\nLAYOUT MAIN:(1,1)(NONE,false,50)|([AB1:7])",
    "cockatrice": "\ufeff<?xml version='1.0'?>\r\n<cockatrice_deck><deckname>Dusty</deckname>"
    "<zone name='main'><card number='3' name='Jet'/><card number='2' name='Ian'/>"
    "<card number='1' name='Vault 13'/></zone><zone name='tokens'><card number='1' name='Ant'/>"
    "</zone><zone name='side'><card number='1' name='Moonbiter&apos;s Battlecry'/></zone>"
    "</cockatrice_deck>",
    "dashes": "#Dusty\n#by Olga\n3 JET\n2 Иэн\n1 Vault 13\n---side---\n1 Moonbiter`s Battlecry",
    "russian": "Основная колода:\n3 Jet\n2 Иэн\n1 Vault 13\n\nДополнительная колода:\n"
    "1 Moonbiter's Battlecry",
    "tabletop": json.dumps({"ObjectStates": [{"Name": "Bag", "ContainedObjects": PILE}]}),
    "mtgo xml": '\n<?xml version="1.0"?><Deck><Cards Quantity="3" Sideboard="false" Name="Jet"/>'
    '<Cards Quantity="2" Name="Ian"/><Cards Quantity="1" Name="Vault 13"/>'
    '<Cards Quantity="1" Sideboard="true" Name="Moonbiter&apos;s Battlecry"/></Deck>',
    "side first": "//Sideboard\nMoonbiter's Battlecry\n//Main\n3 Jet\n2 Ian\nVault 13",
    "notes first": "About:\nIt is fast\n\n3 Jet\n2 Ian\nVault 13\nSB: Moonbiter's Battlecry",
    "comments": "# Format: standard\n3 [AB1] Jet # need 4\n2 Ian *F* [Allies] // 1\n"
    "1x Vault 13 (ab1) 9 [Land] ^Have^\n1x Moonbiter's Battlecry [Sideboard]",
    "groups": "Drugs (3)\n3 Jet\n\nOld friends (2)\n2 Ian\n== Power ==\nVault 13\nTotal: 6\n"
    "Sideboard (1 card)\nAnswers:\n1 Moonbiter's Battlecry",
    "beside headings": "Deck: 3 Jet, 2 Ian\nVault 13\nSideboard: 1 Moonbiter's Battlecry",
    "empty sections": "[Main]\n3 Jet\n2 Ian\nVault 13\n[Planes]\n\n[Sideboard]\n"
    "Moonbiter's Battlecry\n[Dungeon]",
    "ticks": "Number,Name,Qty,Sideboarded\n7,Jet,3,No\n8,Ian,2,No\n9,Vault 13,1,\n"
    "10,Moonbiter's Battlecry,1,Yes\n,Total,7,",
    "rows for headings": "name,count\nDrugs,\nJet,3\nIan,2\nVault 13,1\nSideboard,\n"
    "Moonbiter's Battlecry,1",
    "table": "Dusty;;\n\nКол-во;Название;Раздел\n3,0;Jet;\n2E+00; Ian ;\n;Vault 13;\n"
    "1;Moonbiter's Battlecry;side",
    "workbook": workbook(
        ["Card", "Notes", "Qty", "Board"],
        ["Jet", "fast", 3.0],
        ["Ian", None, 2],
        ["Vault 13", None, 1],
        ["Moonbiter's Battlecry", None, 1, "Sideboard"],
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_deck(form):
    deck = read(FORMS[form])

    assert (deck.problems, deck.counts(), side_of(deck)) == ([], MAIN, SIDE)
    assert bool(deck.notes) == (form == "mtgo")
    assert deck.name == TITLES.get(form, "")


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("3 Jet\n\n//Maybeboard\n2 Ian", "Maybeboard"),
        ("Considering (2)\n2 Ian\nDeck\n3 Jet", "Considering"),
        ("3 Jet\n2 Ian [Maybeboard{noDeck}]", "Maybeboard"),
        ("[Main]\n3 Jet\n[Planes]\n1 Far Shore|AB1", "Planes"),
        ("name,count,board\nJet,3,main\nIan,2,maybeboard", "maybeboard"),
    ],
)
def test_cards_that_are_only_listed_with_a_deck_are_left_out_with_a_note(text, heading):
    deck = read(text)

    assert (deck.problems, deck.counts(), deck.side) == ([], {"Jet": 3}, [])
    assert list(map(str, deck.notes)) == [f'The cards under "{heading}" are left out.']


@pytest.mark.parametrize("title", ["# Maybe", "# Tokens", "# Deck: Sideboard", "Колода: Горы"])
def test_a_hero_may_stand_beside_its_heading_and_a_title_heads_nothing(title):
    deck = read(f"{title}\nГерой: Хротгар\nСущества (3)\n3 Пиф", HEROES)
    assert (deck.problems, deck.leaders[0].card.name, deck.counts()) == ([], "Hrothgar", {"Pif": 3})


def test_a_sideboard_may_have_its_own_column_of_counts_or_its_own_sheet():
    book = load_workbook(io.BytesIO(workbook(["name", "count"], ["Jet", 3])))
    side = book.create_sheet("Sideboard")
    for row in (["name", "count"], ["Jet", 1], ["Ian", 2]):
        side.append(row)

    for deck in map(read, (bytes_of(book), "name,count,sideboard\nJet,3,1\nIan,,2")):
        assert (deck.counts(), side_of(deck)) == ({"Jet": 3}, {"Jet": 1, "Ian": 2})


def test_json_has_no_place_for_a_hero_so_the_hero_is_the_card_of_that_type():
    cards = [{"name": "Пиф", "count": 3, "id": 7}, {"name": "Хротгар", "count": 1.0}]

    deck = read(json.dumps({"name": "Горы", "cards": cards, "author": "Оля"}), HEROES)

    assert (deck.name, deck.leaders[0].card.name, deck.counts()) == ("Горы", "Hrothgar", {"Pif": 3})


@pytest.mark.parametrize(
    "line",
    [
        "3 {}",
        "3x {}",
        "3 X {}",
        "3×{}",
        "x3 {}",
        "(3) {}",
        "3.0 {}",
        "3,{}",
        "3;{};;",
        "3\t{}",
        "3 - {}",
        "- 3 {}",
        "3 шт. {}",
        '"3","{}"',
        "{} x3",
        "{} × 3",
        "{} 3",
        "{} (3)",
        "{} (x3)",
        "{}: 3",
        "{}, 3",
        "{};3.0",
        "{} - 3 шт",
        "{} 3x",
    ],
)
@pytest.mark.parametrize("name", ["Jet", "Vault 13", "Moonbiter's Battlecry"])
def test_a_count_may_be_written_in_any_usual_way(line, name):
    assert read(line.format(name)).counts() == {name: 3}


@pytest.mark.parametrize(
    "text", ["3 Jet\n\n2 Ian\n\n1 Vault 13", "Deck\n3 Jet\n\n2 Ian\n1 Vault 13", "Jet\n\n16 Ian"]
)
def test_blank_lines_that_only_group_cards_start_no_sideboard(text):
    assert (read(text).side, read(text).notes) == ([], [])


def test_nor_does_one_after_the_hero_or_one_that_would_spoil_a_legal_deck():
    lines = [f"4 {card.name}" for card in list(TRAGIC.bundled)[:10]]

    whole = read("\n".join([*lines[:-3], "", *lines[-3:]]))

    assert (whole.side, TRAGIC.problems(whole, "standard")) == ([], [])
    assert read("Hrothgar\n\n3 Pif", HEROES).counts() == {"Pif": 3}


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("3 Jet\n2 Vault 31 (AB1) 9", 2),
        ("3 Jet\nVault 31", 2),
        ('{"cards": [\n{"name": "Jet"},\n{"name": "Vault 31"}]}', 3),
        ("<cockatrice_deck>\n\n\n<card name='Vault 31'/></cockatrice_deck>", 4),
    ],
)
def test_an_unknown_card_is_reported_with_its_line_and_the_nearest_name(text, line):
    deck = read(text)

    [problem] = deck.problems
    assert problem.line == line
    assert 'no card called "Vault 31". Did you mean "Vault 13"' in problem.message
    assert ([item.name for item in deck.unknown], deck.notes) == (["Vault 31"], [])


@pytest.mark.parametrize(
    "text",
    ["**Jet**", "Jet:", "About:\n2 Jett", "- 2 Jett [Fast drugs]", "type,name,qty\ndrug,Jett,2"],
)
def test_a_card_that_is_written_wrongly_is_not_passed_over_as_a_heading(text):
    (problem,) = read(text).problems
    assert "There is no card called" in problem.message


def test_a_list_of_the_publishers_cards_is_said_to_be_one():
    deck = read("Герой:\nТарна\n\nОсновная колода:\n3 Кочевник\n2 Гном-бурильщик\n3 Пиф", HEROES)

    assert (deck.notes, len(deck.unknown)) == ([NOT_BUNDLED], 3)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("#Deck\n1 20001\n3 10123f", "Choose the card database"),
        ("999999999 Jet", "at most 1,000 cards"),
        ('{"cards": [{"name": "Jet", "count": 2.5}]}', "not a whole number"),
        ('{"cards": [7]}', 'needs a "name"'),
        ('{"deck": 1}', "no deck"),
        ('{\n"cards": [}', "line 2: This begins as JSON"),
        ('{"a":' * 100_000, "nested too deeply"),
        ('{"ObjectStates": [{"Name": "Card", "Nickname": ""}]}', "only a picture"),
        ("<!DOCTYPE a [<!ENTITY b 'c'>]><cockatrice_deck/>", "DOCTYPE"),
        ("<?xml version='1.0'?><html/>", "not a deck from Cockatrice"),
        ("<cockatrice_deck>" + "<a>" * 100_000, "more than 5,000"),
        ("<cockatrice_deck><zone></cockatrice_deck>", "line 1: This begins as XML"),
        ("#,name\n1,Jet\n2,Ian\n3,Jet\n4,Ian", "only numbers the rows"),
        ("name,count\nJet,many", 'line 2: The count of "Jet" is "many"'),
        (workbook(["Jet", 3]), "The first row should be: name,count"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_list_is_refused_with_its_cause(data, words):
    deck = deck_in("", data if isinstance(data, bytes) else data.encode(), TRAGIC.bundled)

    assert (deck.main, words in deck.problems[0].message) == ([], True), deck.problems
