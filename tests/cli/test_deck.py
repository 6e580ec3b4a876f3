"""`kitchentable deck list`, `show` and `check`."""

import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from kitchentable.cli import app
from kitchentable.games.heroes.rules.decks import LIBRARY

HEADING = "name,type,element,cost,strike,life,text\n"


def run(*arguments):
    return CliRunner().invoke(app, ["deck", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def check(tmp_path):
    def check(text, *options):
        (tmp_path / "deck.txt").write_text(text, encoding="utf-8")
        result = run("check", "heroes", tmp_path / "deck.txt", "--json", *options)
        return result.exit_code, json.loads(result.stdout)

    return check


def test_list_names_every_bundled_deck():
    result = run("list", "heroes")
    assert result.exit_code == 0
    assert [line.split()[0] for line in result.stdout.splitlines()] == list(LIBRARY.decks)


@pytest.mark.parametrize("deck", LIBRARY.decks.values(), ids=LIBRARY.decks)
def test_what_show_prints_is_a_legal_deck(check, deck):
    status, answer = check(run("show", "heroes", deck.name).stdout, "--format", deck.format)

    assert (status, answer["ok"], answer["problems"]) == (0, True, [])
    assert run("check", "heroes", deck.name).stdout.startswith(f"A legal {deck.format} deck")


def test_an_illegal_deck_exits_1_and_still_gives_its_main_cards_in_english(check):
    status, answer = check("Хротгар\n4 Пиф\n1 Nobody\nSideboard\n2 Puf\n")

    assert (status, answer["ok"]) == (1, False)
    assert (answer["hero"], answer["cards"]) == ("Hrothgar", {"Pif": 4})
    assert [problem["line"] for problem in answer["problems"]] == [3, None, 2]
    codes = [problem["code"] for problem in answer["problems"]]
    assert codes == ["card.unknown", "deck.too_small_for_format", "deck.too_many_copies"]


def test_a_set_adds_its_cards(check, tmp_path):
    (tmp_path / "set.csv").write_text(f"{HEADING}Newt,creature,,1,1,1,\n")
    _, answer = check("2 Newt", "--set", tmp_path / "set.csv")
    assert (answer["hero"], answer["cards"]) == (None, {"Newt": 2})


def test_a_bad_set_is_reported_in_the_json_too(check, tmp_path):
    (tmp_path / "set.csv").write_text(f"{HEADING}Newt,creature,,1,1,,\n")
    status, answer = check("2 Newt", "--set", tmp_path / "set.csv")

    assert (status, answer["ok"]) == (1, False)
    assert "set.csv: row 2, Newt: " in answer["problems"][0]["message"]
    assert answer["problems"][0]["code"] == "card.stat_too_low"


@pytest.mark.parametrize("command", ["show", "check"])
def test_a_deck_that_is_not_there_exits_1_and_names_the_bundled_ones(command):
    result = run(command, "heroes", "no-such-deck")
    assert result.exit_code == 1
    assert all(name in result.output for name in LIBRARY.decks)


def test_a_folder_exits_1(tmp_path):
    result = run("check", "heroes", tmp_path)
    assert result.exit_code == 1
    assert "cannot be read" in result.stdout


@pytest.mark.parametrize(
    "arguments",
    [("list", "chess"), ("check", "heroes"), ("check", "heroes", "forest", "--format", "vintage")],
)
def test_wrong_usage_exits_2(arguments):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr


def test_a_list_in_another_form_is_shown_as_plain_text_and_its_unknown_cards_become_a_set(tmp_path):
    def run(*arguments):
        return CliRunner().invoke(app, ["deck", *map(str, arguments)])

    (deck := tmp_path / "mine.dck").write_text("[Main]\n3 Jet|AB1\nJet\n[Sideboard]\n1 Ian")
    assert run("show", "tragic", deck).stdout == "# Deck: mine\n4 Jet\n\nSideboard\n1 Ian\n"

    deck.write_text("4 Black Rose\n4 Grey Ogre King\n4 Tall Island")
    assert "not bundled" in run("check", "tragic", deck, "--missing", tmp_path / "set.csv").stdout
    names = [line.split(",")[0] for line in (tmp_path / "set.csv").read_text().splitlines()[1:]]
    assert names == ["Black Rose", "Grey Ogre King", "Tall Island"]
    assert "already there" in run("check", "tragic", deck, "--missing", tmp_path / "set.csv").stderr


def test_redirected_output_keeps_its_russian_on_a_western_windows(tmp_path):
    (tmp_path / "set.csv").write_text(f"{HEADING}Дуб,creature,,1,1,1,", encoding="utf-8")
    (tmp_path / "deck.txt").write_text("2 Дуб", encoding="utf-8")
    words = ["-m", "kitchentable", "deck", "show", "heroes", "deck.txt", "--set", "set.csv"]
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}

    shown = subprocess.check_output([sys.executable, *words], cwd=tmp_path, env=windows)

    assert shown.decode().splitlines() == ["# Deck: deck", "2 Дуб"]
