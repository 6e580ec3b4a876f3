"""The commands that take a card database."""

import json

import pytest
from typer.testing import CliRunner

from kitchentable.cards.files.published.records import hash_of
from kitchentable.cli import app
from kitchentable.games import library_of
from kitchentable.server.storage.collections import Collections
from kitchentable.server.storage.database import open_database
from tests.cards.files.published.databases import as_file, berserk, hero, heroes

SINGER = heroes("Певец", "Рывок. Пение 2.")
RECORDS = [
    heroes(text="Рывок."),
    SINGER,
    heroes("Бард", "Пение 3."),
    heroes("Шут", "Пляс."),
    hero(),
]
ROW = f"id,hash,text\n{SINGER['id']},{hash_of(SINGER['text'])},"


def run(command):
    return CliRunner().invoke(app, command.split(), catch_exceptions=False)


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cards.json").write_bytes(as_file(RECORDS))
    (tmp_path / "own.csv").write_text(f"{ROW}Horde.")
    (tmp_path / "bad.csv").write_text(f"{ROW}Sing.")


def test_a_database_with_unread_text_is_ok():
    result = run("set check heroes cards.json --json")
    report = json.loads(result.stdout)

    assert (result.exit_code, report["ok"]) == (0, True)
    assert [(card["enforced"], card["unread"]) for card in report["cards"][:2]] == [
        (True, []),
        (False, ["Пение 2."]),
    ]
    assert [card["lacks_text"] for card in report["cards"]] == [False] * 4 + [True]


def test_the_plain_report_ranks_the_unread_phrases_and_gives_the_shares():
    assert run("set check heroes cards.json").stdout.splitlines()[1:4] == [
        "    2  Пение",
        "    1  Пляс",
        "Enforced: 1 of 4 (25%). The rest are played by hand.",
    ]
    assert "Enforced: 2 of 4" in run("set check heroes cards.json --rewordings own.csv").stdout


def test_a_rewording_with_a_mistake_is_a_problem():
    result = run("set check heroes cards.json --rewordings bad.csv")

    assert (result.exit_code, "the rewording of Певец" in result.stdout) == (1, True)


def test_a_deck_by_ids_is_checked_played_and_printed(tmp_path):
    records = [berserk(f"Хорёк {letter}") for letter in "АБВГДЕЖЗИК"]
    # Larger than a set file may be.
    (tmp_path / "b.json").write_bytes(as_file(records) + b" " * 6 * 2**20)
    (tmp_path / "d.brsd").write_text("".join(f"3 {record['id']}\n" for record in records))
    played = run(
        "simulate berserk --set b.json --deck d.brsd --games 1 --bots random,random --json"
    )

    assert "A legal" in run("deck check berserk d.brsd --set b.json").stdout
    assert json.loads(played.stdout)["games"] == 1
    assert run("print berserk b.json -o all.pdf").exit_code == 0


def test_a_decks_check_names_its_cards_that_are_played_by_hand(tmp_path):
    (tmp_path / "deck.txt").write_text("Лесничий\n3 Хорёк\n3 Шут", encoding="utf-8")

    assert "by hand: Лесничий, Шут." in run("deck check heroes deck.txt --set cards.json").stdout


def test_a_collection_is_added_reworded_listed_and_removed():
    assert run("collection add heroes own.csv --db t.db").exit_code == 1
    assert run("collection add berserk cards.json --db t.db").exit_code == 1
    assert "Cards: 5" in run("collection add heroes cards.json --db t.db").stdout
    assert run("collection add heroes bad.csv --db t.db").exit_code == 1
    assert run("collection add heroes own.csv --db t.db").stdout.endswith("cards: 1.\n")

    library, collections = library_of("heroes"), Collections(engine := open_database("t.db"))
    [stored] = collections.installed()
    pool = library.pool(library.database("", collections.data("heroes", stored.id)))
    engine.dispose()
    assert pool.find("Певец").keywords == {"Horde": 1}

    assert run("collection list --db t.db").stdout.split() == ["heroes", "cards"]
    assert run("collection remove heroes cards --db t.db").exit_code == 0
    assert run("collection remove heroes cards --db t.db").exit_code == 1
