"""Decks with cards of their own: at one table, and in a file."""

import json

import pytest

import kitchentable as kt
from kitchentable.games import library_of
from kitchentable.games.inputs import InputFile
from kitchentable.workshop import decks, sets
from kitchentable.workshop.merging import compare_deck, merge_decks

HEROES = library_of("heroes")
PIF = HEROES.bundled.find("Pif").row()
MOUNTAINS = HEROES.decks["mountains"].text


def with_cards(*rows):
    return HEROES.cards(InputFile("", sets.check_rows("heroes", rows)[1]))


def text_of(listed):
    return "\n".join(f"{stack['count']} {stack['name']}" for stack in listed["main"])


def test_each_deck_at_a_table_plays_its_own_version_of_a_name():
    brought = [(MOUNTAINS, with_cards(PIF | {"strike": strike})) for strike in "898"]

    text, lists = merge_decks("heroes", with_cards(PIF | {"strike": "7"}), brought)

    files = [*(InputFile("", text_of(listed)) for listed in lists), "mountains"]
    cards = HEROES.cards(InputFile("", text))
    held = [HEROES.legal(file, cards, "standard").cards for file in files]
    pifs = [{(c.name, c.name_ru, c.stats[0]) for c in deck if "Pif" in c.name} for deck in held]
    eight, nine = {("Pif (2)", "Пиф (2)", 8)}, {("Pif (3)", "Пиф (3)", 9)}
    assert pifs == [eight, nine, eight, {("Pif", "Пиф", 7)}]
    assert kt.new_game("heroes", cards=cards, decks=files[:2]).actions()


def test_a_card_keeps_a_name_that_is_free_and_the_longest_name_takes_a_number():
    long, mine = (PIF | {"name": name, "name_ru": ""} for name in ("x" * 100, "Mine"))
    deck = f"1 Mine\n1 {long['name']}\n1 Nobody", with_cards(mine, long | {"life": "9"})

    _, [listed] = merge_decks("heroes", with_cards(long), [deck])

    assert [stack["name"] for stack in listed["main"]] == ["Mine", "x" * 96 + " (2)", "Nobody"]


def test_a_guest_is_told_which_cards_the_table_lacks_or_has_otherwise():
    def card(name, life):
        return PIF | {"name": name, "name_ru": "", "life": life}

    table = with_cards(card("Pif (2)", "8"), card("Twin", "1"), card("Host's", "1"))
    own = with_cards(card("Pif", "8"), card("Twin", "2"), card("Mine", "1"), card("Spare", "1"))

    found = compare_deck(table, "1 Pif\n1 Twin\n1 Mine\n1 Puf\n1 Host's\nSideboard\n1 Spare", own)

    assert text_of(found) == "1 Pif (2)\n1 Twin\n1 Mine\n1 Puf\n1 Host's"
    assert (found["other"], found["missing"], found["side"]) == (["Twin"], ["Mine"], [])


def test_renamed_copies_all_play_and_leave_the_original_its_russian_name():
    rows = [PIF | {"name": name} for name in ("Junior", "Senior", "Pif")]

    assert [verdict["mistakes"] for verdict in sets.check_rows("heroes", rows)[0]] == [[], [], []]
    assert with_cards(rows[0]).find("Пиф").name == "Pif"
    assert sets.draft("heroes", rows[0], 0)["face"]["name_ru"] == ""
    assert sets.write("heroes", rows, "csv").decode().count("Пиф") == 1
    [read] = sets.read_file("heroes", sets.as_csv(rows[:1], HEROES.vocabulary).encode())["rows"]
    assert "name_ru" not in read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_keeps_its_format_and_its_cards(encoding):
    row = PIF | {"name": "Ёж", "name_ru": ""}
    card = f"# Card, text format 2: {json.dumps(row, ensure_ascii=False)}"
    text = f"# Deck: Mine\r\n# Format: training\r\n3 Ёж\r\n{card}\r\n"

    found = decks.read_file(HEROES, text.encode(encoding), HEROES.bundled)

    assert (found["title"], found["format"], found["rows"]) == ("Mine", "training", [row])
    assert (text_of(found), found["unread"]) == ("3 Ёж", [])


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("# Format: vintage", 'line 2: This game has no format "vintage"'),
        ('# Card, text format 2: {"name": "Cut', "line 2: The card on this line is damaged"),
        ('# Card, text format 2: {"name": 1}', "line 2: The card on this line is damaged"),
        ('# Card, text format 99: {"name": "X"}', "from a later version"),
    ],
)
def test_a_comment_that_cannot_be_used_is_reported(line, said):
    [fault] = decks.read_file(HEROES, f"3 Pif\n{line}".encode(), HEROES.bundled)["unread"]

    assert said in fault["message"]


def test_a_note_has_its_code_beside_its_english():
    found = decks.read_file(HEROES, b"3 Pif\nMaybeboard\n1 Puf", HEROES.bundled)

    (note,) = found["coded_notes"]
    assert (note["code"], note["values"]) == ("deck.section_left_out", {"heading": "Maybeboard"})
    assert found["notes"] == ['The cards under "Maybeboard" are left out.']


def test_a_format_is_no_title():
    found = decks.read_file(HEROES, b"# format: Training\n3 Pif", HEROES.bundled)

    assert (found["title"], found["format"]) == ("", "training")
