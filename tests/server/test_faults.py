"""What must not lose a game, and what must stop the server with one clear line."""

import asyncio
import os
import signal
import socket
import sqlite3
import subprocess
from contextlib import closing

import pytest

import kitchentable as kt
from kitchentable.server.bot_pool import POKER_FACE_SECONDS, BotPool
from tests.positions import position
from tests.serving import COMMAND, Server, wait_for


def test_a_killed_server_comes_back_to_the_same_question_in_the_middle_of_an_attack(tmp_path):
    with Server(tmp_path) as server:
        game = position({"creatures": ["Knight"]}, {"creatures": ["Pawn"]})
        id, token = server.lay(game, ["me", "me"])
        move = {"step": 1, "action": ["attack", 2, 1]}
        acknowledged = server.call(f"/tables/{id}/moves", move, token).json()

        server.kill()
        waiting_on_a_bot, _ = server.lay(position({}, {}, active=1), ["me", "bot:medium"])
        server.start()

        assert server.call(f"/tables/{id}", token=token).json() == acknowledged
        assert acknowledged["view"]["asking"]["kind"] == "defend"
        wait_for(lambda: server.call(f"/tables/{waiting_on_a_bot}").json()["step"] > 1, "the bot")


def test_a_move_that_cannot_be_written_is_refused_and_can_be_sent_again(server):
    id, token = server.lay(position({}, {}), ["me", "me"])
    move = {"step": 1, "action": ["end"]}
    overflow = f"SELECT abs({-(2**63)})"  # It fails as a full disk does, in the middle of a write.
    full = f"CREATE TRIGGER full BEFORE INSERT ON steps BEGIN {overflow}; END"

    with closing(sqlite3.connect(server.database, isolation_level=None)) as database:
        database.execute(full)
        refused = server.call(f"/tables/{id}/moves", move, token)
        database.execute("DROP TRIGGER full")

    assert (refused.status_code, "Nothing has changed" in refused.text) == (503, True)
    assert server.call(f"/tables/{id}/moves", move, token).json()["step"] == 2


def test_a_bot_whose_process_dies_plays_its_default_and_then_thinks_again():
    game = position({"hand": ["Knight"]}, {})

    async def three_choices():
        pool = BotPool()
        first = await pool.choose("medium", game)
        for process in list(pool._pool._processes.values()):
            os.kill(process.pid, signal.SIGKILL)
        choices = [first, await pool.choose("medium", game), await pool.choose("medium", game)]
        pool.close()
        return choices

    assert asyncio.run(three_choices()) == [("play", "Knight"), ("end",), ("play", "Knight")]


def test_a_bot_with_no_ambush_in_hand_waits_as_long_as_one_that_has(monkeypatch):
    game = position({"creatures": ["Knight"]}, {"hand": ["Pawn"], "deck": ["Trap"]})
    game.apply(("attack", 2, 1))
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(asyncio, "sleep", sleep)

    assert asyncio.run(BotPool().choose("hard", game)) == ("pass",)
    assert waits == [POKER_FACE_SECONDS]


def refusal_to_serve(*flags):
    run = subprocess.run(
        [*COMMAND, "serve", "--no-browser", *map(str, flags)],
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert run.returncode == 1
    [line] = run.stderr.splitlines()
    return line


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        line = refusal_to_serve("--port", busy.getsockname()[1], "--db", tmp_path / "tables.db")

    assert "is in use" in line
    assert "--port" in line


@pytest.mark.parametrize("place", ["notes.txt", "notes.txt/tables.db", "."])
def test_an_unwritable_database_gets_one_line(tmp_path, place):
    (tmp_path / "notes.txt").write_text("These are my notes. " * 20)

    line = refusal_to_serve("--port", 0, "--db", tmp_path / place)

    assert "Cannot write to the database" in line
    assert "--db" in line


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("CREATE TABLE recipes (name)", "another program"),
        ("CREATE TABLE alembic_version AS SELECT 'later' AS version_num", "newer"),
    ],
)
def test_a_database_that_is_not_this_versions_is_refused_untouched(tmp_path, script, words):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)
    before = path.read_bytes()

    assert words in refusal_to_serve("--port", 0, "--db", path)
    assert path.read_bytes() == before


def test_ctrl_c_stops_the_server_quietly(tmp_path):
    with Server(tmp_path) as server:
        id, _ = server.lay(kt.new_game("heroes", seed=1), ["bot:hard", "bot:hard"])
        wait_for(lambda: server.call(f"/tables/{id}").json()["step"] > 1, "a bot to be thinking")

        server.process.send_signal(signal.SIGINT)

        assert server.process.wait(30) == 0
        assert len(server.log.read_text().splitlines()) == 1
