import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from kitchentable.cli import app

QUICK = ["--games", "6", "--bots", "random,random"]
HEADING = "name,type,element,cost,strike,life,text\n"


def simulate(*arguments, game="heroes"):
    """An exception that would be a traceback fails the test."""
    command = ["simulate", game, *QUICK, *map(str, arguments)]
    return CliRunner().invoke(app, command, catch_exceptions=False)


def test_json_lists_wins_in_the_order_of_the_bots():
    result = simulate("--games", 4, "--bots", "random,medium", "--json")

    assert result.exit_code == 0
    assert json.loads(result.stdout) == {
        "games": 4,
        "bots": ["random", "medium"],
        "wins": [0, 4],
        "draws": 0,
        "reasons": {"hero defeated": 4},
    }


def test_text_names_each_bot_and_deck_with_its_interval():
    result = simulate("--deck", "forest", "--deck", "swamps")

    assert result.exit_code == 0
    assert "6 games of heroes" in result.stdout
    assert "random with forest" in result.stdout
    assert "random with swamps" in result.stdout
    assert result.stdout.count("% to ") == 2


def test_the_result_is_the_same_whatever_the_workers():
    arguments = ["--seed", "3", "--json"]
    command = [sys.executable, "-m", "kitchentable", "simulate", "heroes", *QUICK, *arguments]
    shared = subprocess.run([*command, "--workers", "2"], capture_output=True, check=True)
    assert json.loads(shared.stdout) == json.loads(simulate(*arguments).stdout)


@pytest.mark.parametrize(
    "arguments", [["--deck", "forest"], ["--option", "format=sealed"], ["--seed", "-1"]]
)
def test_good_usage_exits_0(arguments):
    assert simulate(*arguments).exit_code == 0


def test_a_set_file_changes_the_games(tmp_path):
    cards = tmp_path / "set.csv"
    cards.write_text(HEADING + "Hrothgar,hero,mountains,,,1,\n", encoding="utf-8")
    result = simulate("--set", cards, "--deck", "mountains", "--deck", "steppes", "--json")
    assert json.loads(result.stdout)["wins"] == [0, 6]


@pytest.mark.parametrize(
    ("flag", "text", "complaint"),
    [
        ("--set", HEADING + "Zap,spell,,1,,,Deal 2 wonds to target creature.\n", "wonds"),
        ("--deck", "1 Hrothgar\n3 Pif\n", "at least 40"),
        ("--set", None, "file.csv"),
        ("--deck", None, "file.csv"),
    ],
)
def test_a_bad_or_missing_file_exits_1(tmp_path, flag, text, complaint):
    path = tmp_path / "file.csv"
    if text:
        path.write_text(text, encoding="utf-8")
    result = simulate(flag, path, "--json")

    assert (result.exit_code, result.stdout) == (1, "")
    assert complaint in result.stderr


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--bots", "random,genius"], "no bot 'genius'"),
        (["--bots", "random"], "2 seats"),
        (["--bots", ""], "no bot"),
        (["--games", "0"], "--games"),
        (["--workers", "0"], "--workers"),
        (["--seed", "soon"], "--seed"),
        (["--option", "format"], "K=V"),
        (["--option", "seed=1"], "K=V"),
        (["--option", "format=draft"], "standard"),
        (["--option", "colour=red"], "colour"),
        (["--option", "position=[]"], "position"),
        (["--deck", "forest"] * 3, "Name 2 decks"),
    ],
)
def test_wrong_usage_exits_2(arguments, complaint):
    result = simulate(*arguments)

    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr


def test_an_unknown_game_exits_2_and_names_the_games():
    result = simulate(game="chess")
    assert result.exit_code == 2
    assert "heroes" in result.stderr
