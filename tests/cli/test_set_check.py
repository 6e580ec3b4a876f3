"""`kitchentable set check`."""

import json

import pytest
from typer.testing import CliRunner

from kitchentable.cli import app

HEADING = "name,type,element,cost,strike,life,text,notes\n"
IMP = "Imp,creature,forest,1,2,3,dash. armor two,too strong?\n"
WITCH = "Bog Witch,spell,,1,,,Deal 2 wonds to target creature.\n"
COMPLAINT = 'row 3, Bog Witch: I don\'t know "wonds". Did you mean "wounds"?'


def run(*arguments):
    return CliRunner().invoke(app, ["set", "check", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def check(tmp_path):
    def check(text, *options):
        (tmp_path / "set.csv").write_text(text)
        return run("heroes", tmp_path / "set.csv", *options)

    return check


def test_a_sound_set_exits_0_and_lists_its_unread_columns(check):
    result = check(HEADING + IMP)
    assert result.exit_code == 0
    assert result.stdout == "Columns not read: notes.\n1 card, and no problems.\n"


def test_show_prints_how_each_card_was_read(check):
    assert check(HEADING + IMP, "--show").stdout.startswith("Imp\n  Dash, Armour 2.\n")


def test_show_can_print_the_russian(check):
    shown = check(HEADING + IMP, "--show", "--language", "ru").stdout

    assert shown.startswith("Imp\n  Рывок, Броня 2.\n")


def test_json_gives_the_cards_in_standard_wording(check):
    answer = json.loads(check(HEADING + IMP, "--json").stdout)

    assert (answer["ok"], answer["problems"], answer["unread"]) == (True, [], ["notes"])
    (card,) = answer["cards"]
    assert (card["name"], card["cost"], card["text"]) == ("Imp", 1, "Dash, Armour 2.")


def test_a_problem_exits_1(check):
    result = check(HEADING + IMP + WITCH)
    assert result.exit_code == 1
    assert result.stdout.endswith(f"{COMPLAINT}\n1 problem.\n")


def test_json_gives_each_problem_with_its_line(check):
    result = check(HEADING + IMP + WITCH, "--json")
    answer = json.loads(result.stdout)

    assert (result.exit_code, answer["ok"]) == (1, False)
    (problem,) = answer["problems"]
    assert (problem["line"], problem["message"]) == (3, COMPLAINT)


def test_json_gives_the_code_and_values_of_each_problem_and_note(check):
    answer = json.loads(check(f"{HEADING}CREATURES\n{IMP}{IMP}", "--json").stdout)
    (problem,), (note,) = answer["problems"], answer["coded_notes"]

    assert (problem["code"], problem["values"]["row"]) == ("set.name_repeated", 3)
    assert (note["code"], note["values"]) == ("set.title_row", {"row": 2, "title": "CREATURES"})
    assert answer["notes"] == ['Row 2 has only "CREATURES", so is no card.']


@pytest.mark.parametrize("name", ["missing.csv", ".", "picture.png"])
def test_a_file_that_is_no_set_exits_1_with_json(tmp_path, name):
    (tmp_path / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    result = run("heroes", tmp_path / name, "--json")

    assert result.exit_code == 1
    assert json.loads(result.stdout)["problems"][0]["line"] is None


@pytest.mark.parametrize("arguments", [(), ("heroes",), ("chess", "a.csv"), ("heroes", "a", "--x")])
def test_wrong_usage_exits_2(arguments):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr
