"""A user's bot in a simulation, and what becomes of a game that raises."""

import json
import re

import pytest
from typer.testing import CliRunner

import kitchentable as kt
from kitchentable.cli import app
from kitchentable.games.heroes.rules import turn
from tests.cli.test_simulate import simulate

OWN = "tests.lab.own_bots"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def replay(path):
    return CliRunner().invoke(app, ["replay", str(path)], catch_exceptions=False)


@pytest.mark.parametrize("name", ["First", "Meddler"])
def test_a_bot_plays_from_its_module_and_cannot_touch_the_real_game(name):
    result = simulate("--games", 2, "--bots", f"{OWN}:{name},easy", "--json")
    assert json.loads(result.stdout)["wins"] == [0, 2]


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("genius", "package.module:Class"),
        ("no_such.module:Bot", "folder that holds no_such"),
        (f"{OWN}:Nobody", "needs a class Nobody"),
        (f"{OWN}:signal", "choose(self, game)"),
        (f"{OWN}:Needy", "only seed"),
    ],
)
def test_a_bot_that_cannot_be_had_gets_one_line_of_advice(name, advice):
    result = simulate("--bots", f"{name},random")

    assert (result.exit_code, result.stdout) == (2, "")
    assert advice in result.stderr
    assert result.stderr.count("\n") == 1


def test_only_the_lab_imports_a_bot():
    with pytest.raises(ValueError, match="There is no bot"):
        kt.bot(f"{OWN}:First")


def test_a_game_that_raises_is_told_with_its_seed_and_the_run_goes_on(tmp_path):
    result = simulate("--games", 4, "--bots", f"{OWN}:Unlucky,random", "--json")

    facts = json.loads(result.stdout)
    assert (result.exit_code, facts["games"], facts["failures"]) == (1, 2, 2)
    saved = re.findall(r"Game (\d), seed (\d+), raised ZeroDivisionError: no luck", result.stderr)
    assert [number for number, _ in saved] == ["0", "2"]
    first = next(tmp_path.glob(f"*-1-{saved[0][1]}.json"))
    assert json.loads(first.read_text())["start"] == kt.dumps(
        kt.new_game("heroes", int(saved[0][1]))
    )
    assert f"kitchentable replay {first.name}" in result.stderr
    assert f"{OWN}:Unlucky was to decide next" in replay(first).stdout


def test_an_illegal_action_fails_only_its_game(tmp_path):
    result = simulate("--games", 1, "--bots", f"{OWN}:Lawless,random")

    assert (result.exit_code, result.stdout) == (1, "Games that failed, and are not counted: 1.\n")
    assert "it raises IllegalAction" in replay(next(tmp_path.glob("*.json"))).stdout


@pytest.mark.parametrize("bots", ["random,random", "medium,medium"])
def test_the_file_raises_again_until_the_rules_are_mended(tmp_path, monkeypatch, bots):
    end_turn = turn._end_turn

    def faulty(state, seat):
        end_turn(state, seat if state.turn < 3 else {}["fault"])

    with monkeypatch.context() as patch:
        patch.setattr(turn, "_end_turn", faulty)
        simulate("--games", 1, "--bots", bots)
        (file,) = tmp_path.glob("*.json")
        assert "Played again, it raises KeyError: 'fault'" in replay(file).stdout

    assert "neither the rules nor a bundled bot raises" in replay(file).stdout


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda text: text[:-40], "cut short"),
        (lambda text: text.replace('"format":1', '"format":2', 1), "Upgrade"),
        (lambda text: text.replace('"actions":', '"deeds":', 1), "actions"),
        (lambda text: text.replace(',"options":', '.0,"options":', 1), "seed"),
        (lambda text: text.replace('{"kitchen', '{"format":[],"kitchen', 1)[:-1], "cut short"),
        (lambda text: text.replace('"random"', '"genius"', 1), "no bot 'genius'"),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause(tmp_path, change, complaint):
    simulate("--games", 1, "--bots", f"{OWN}:Lawless,random")
    (file,) = tmp_path.glob("*.json")
    file.write_text(change(file.read_text()))

    result = replay(file)

    assert result.exit_code == 1
    assert complaint in result.stderr
