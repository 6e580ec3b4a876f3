"""MuJoCo is not made for every computer. Here it is hidden."""

import sys

import pytest
from typer.testing import CliRunner

import kitchentable as kt
from kitchentable.cli import app
from tests.serving import Server, serve_command

REFUSAL = "Guns in Fantasy Battles need MuJoCo"


def without_mujoco():
    *python, script = serve_command()
    return [*python, f"import sys; sys.modules['mujoco'] = None; {script}"]


@pytest.fixture
def hide(monkeypatch):
    return lambda module="mujoco": monkeypatch.setitem(sys.modules, module, None)


@pytest.mark.parametrize("rules", ["tradition", "classic", "ultra", "empire"])
def test_a_battle_with_guns_is_neither_started_nor_loaded(hide, rules):
    saved = kt.dumps(kt.new_game("battles", seed=1, rules=rules))
    hide()

    with pytest.raises(ValueError, match=f"^{REFUSAL}"):
        kt.new_game("battles", rules=rules)
    with pytest.raises(ValueError, match=f"^{REFUSAL}"):
        kt.loads(saved)


@pytest.mark.parametrize("game_id", kt.game_ids())
def test_castle_and_the_other_games_are_played(hide, game_id):
    hide()
    game = kt.new_game(game_id, seed=1, **({"rules": "castle"} if game_id == "battles" else {}))
    opening, bot = kt.dumps(game), kt.bot("random", seed=1)

    for _ in range(20):
        if not game.over:
            game.apply(bot.choose(game))

    assert kt.dumps(kt.loads(kt.dumps(game))) == kt.dumps(game) != opening


@pytest.mark.parametrize(
    ("module", "words", "refusal"),
    [
        ("mujoco", ["simulate", "battles", "--games", "1"], REFUSAL),
        ("typst", ["print", "heroes", "forest", "-o", "out.pdf"], "Printing needs Typst"),
    ],
)
def test_the_command_line_says_what_is_missing(hide, monkeypatch, tmp_path, module, words, refusal):
    hide(module)
    monkeypatch.chdir(tmp_path)

    run = CliRunner().invoke(app, words, catch_exceptions=False)

    assert run.exit_code == 2 and run.stderr.startswith(refusal)


def test_a_server_says_so_on_its_shelf_at_a_new_table_and_at_an_old_one(tmp_path):
    with Server(tmp_path, without_mujoco()) as server:
        old, token = server.create_table(kt.new_game("battles", seed=1), ["me", "me"])
        table = {"game": "battles", "options": {}, "seats": ["me", "me"]}

        shelf = {game["id"]: game["barred"] for game in server.call("/games").json()}
        refused = [
            server.call("/tables", table),
            server.call(f"/tables/{old}"),
            server.call(f"/tables/{old}/moves", {"step": 0, "action": ["done"]}, token),
        ]
        castle = server.call("/tables", table | {"options": {"rules": "castle"}})

        assert shelf.pop("battles") == {"rules": ["tradition", "classic", "ultra", "empire"]}
        assert not any(shelf.values())
        assert [answer.status_code for answer in refused] == [422] * 3
        assert all(answer.json()["detail"].startswith(REFUSAL) for answer in refused)
        assert castle.status_code == 201
        assert "Traceback" not in server.log.read_text()
