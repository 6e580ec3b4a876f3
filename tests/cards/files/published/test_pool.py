"""Decks and games with a database's cards."""

import json

import pytest

import kitchentable as kt
from kitchentable.cards.files.published.records import hash_of
from kitchentable.cards.files.published.rewordings import Rewording
from kitchentable.games import library_of
from kitchentable.games.inputs import InputFile

from .databases import as_file, berserk, hero, heroes, pool_of, spell

LEADER = hero(text="Регенерация 1.")
PACK = [heroes(f"Хорёк {letter}") for letter in "АБВГДЕЖЗИКЛМН"]
LIST = "".join(f"3 {record['name']}\n" for record in PACK) + "Лесничий\n1 Пиф"


def names_in_save(game):
    return {row["name"] for row in json.loads(kt.dumps(game))["setup"]["cards"]}


@pytest.fixture
def database(tmp_path):
    records = [LEADER, *PACK, heroes("Пиф", attack=9), heroes("Лишний")]
    (tmp_path / "cards.json").write_bytes(as_file(records))
    return tmp_path / "cards.json"


def test_a_published_card_and_a_bundled_one_of_its_name_meet_at_one_table(database):
    game = kt.new_game("heroes", cards=database, decks=[InputFile("", LIST), "mountains"])

    assert {"Пиф", "Pif"} <= names_in_save(game)
    assert "Лишний" not in names_in_save(game)
    assert kt.dumps(kt.loads(kt.dumps(game))) == kt.dumps(game)


def test_a_published_card_with_a_bundled_cards_english_name_replaces_it_in_no_bundled_deck():
    library, pool = library_of("heroes"), pool_of(heroes("Pif", attack=9))

    assert pool.find("Pif").stats == (9, 3)
    assert pool.find("Pif").name != "Pif"
    assert library.bundled.find("Pif") in library.read("mountains", pool).cards()


def test_a_file_of_rewordings_goes_with_a_database(database, tmp_path):
    (tmp_path / "own.csv").write_text(f"id,hash,text\n{PACK[0]['id']},{hash_of('')},Dash.")
    cards = library_of("heroes").cards((database, tmp_path / "own.csv"))

    assert cards.find(PACK[0]["name"]).keywords == {"Dash": 1}
    with pytest.raises(ValueError, match="Rewordings go with a card database"):
        kt.new_game("heroes", cards=(tmp_path / "own.csv", database))


def test_a_list_by_ids_finds_each_card_whatever_its_picture():
    stoat, marten = berserk("Горностай"), berserk("Куница")
    text = f"#Мех\n3 {stoat['id']}\n2 {marten['id']}pf\n1 {marten['id']}\n1 12345"
    deck = library_of("berserk").read_data("", text, pool_of(stoat, marten))

    assert (deck.name, deck.counts()) == ("Мех", {"Горностай": 3, "Куница": 3})
    assert [problem.line for problem in deck.problems] == [5]


def test_two_printings_in_one_deck_are_one_card():
    first, second = berserk(), berserk(life=9, set_id=95)
    text = f"2 {first['id']}\n2 {second['id']}"
    deck = library_of("berserk").read_data("", text, pool_of(first, second))

    assert deck.counts() == {"Хорёк [90]": 4}
    assert [note.code for note in deck.notes] == ["deck.two_printings"]


def test_a_draft_is_from_the_earliest_set_alone():
    early = [berserk(f"Хорёк {number}") for number in range(16)]
    pool = pool_of(berserk("Куница", set_id=95), *early)

    game = kt.new_game("berserk", cards=pool, draft=True)

    assert names_in_save(game) == {record["name"] for record in early}


def test_a_secret_list_is_suspected_of_each_ambush_and_of_nothing_else():
    marten, ambush = heroes("Куница"), "Ambush 3 when an enemy creature attacks."
    rows = [Rewording(str(marten["id"]), hash_of(""), ambush)]
    pool = pool_of(marten, heroes(), spell("Возьмите две карты."), rewordings=rows)
    own = set(pool.possible_answers()) - set(pool.bundled)

    assert [card.name for card in own] == ["Куница"]
