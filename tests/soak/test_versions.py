"""The oldest libraries that pyproject.toml allows, and the newest Python, each play every game."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import kitchentable as kt
from tests.postgres import Postgres
from tests.server.auto_player import AutoPlayer
from tests.serving import Server

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")
NEWEST = "3.14"
SEEDED = "berserk medium 10 heroes medium 3 tragic medium 3 overworld medium 3 battles medium 1"
LEARN = "from kitchentable.lab import env; e = env('heroes'); e.reset(seed=1); e.last()"

pytestmark = pytest.mark.soak


def run(*command, **how):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **how)
    assert done.returncode == 0, (command, done.stderr[-2000:])
    return done.stdout


def installed(folder, python, *flags):
    """The folder of an environment's programs. The page is the checkout's own."""
    run(UV, "venv", "--quiet", "--python", python, folder / "venv")
    project = f"{ROOT}[cluster,learning]"
    run(UV, "pip", "install", "--quiet", "--python", folder / "venv", *flags, "-e", project)
    return folder / "venv/bin"


def newest_python(folder):
    """Without micromamba, uv finds it or fetches it."""
    if not shutil.which("micromamba"):
        return NEWEST
    run("micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", f"python={NEWEST}")
    return folder / "bin/python"


def check_all_of_it(programs, folder):
    command = programs / "kitchentable"
    for words in (
        "--help",
        "set export heroes set.xlsx",
        "set check heroes set.xlsx",
        "print heroes forest -o deck.pdf",
        "simulate tragic --games 2 --bots easy,random --report report.html",
        *(f"simulate {game} --games 1 --bots easy,random" for game in kt.game_ids()),
    ):
        run(command, *words.split(), cwd=folder)
    run(programs / "python", "-c", LEARN)
    with Postgres() as postgres:
        for database in (None, postgres.new_database()):
            with Server(folder, [command], database) as server:
                assert "<script" in server.http.get("/").text
                assert server.http.get("/openapi.json").is_success
                for player in (AutoPlayer(server, game) for game in kt.game_ids()):
                    for _ in range(20):
                        player.move()
                    with server.listening(player.id, {"step": 1}) as hear:
                        assert hear()["step"] == 2
                assert "Traceback" not in server.log.read_text()


def test_the_lowest_versions_that_are_allowed_work(tmp_path):
    programs = installed(tmp_path, sys.executable, "--resolution", "lowest-direct")
    check_all_of_it(programs, tmp_path)


def test_the_newest_python_works_and_plays_the_same_games(tmp_path):
    programs = installed(tmp_path, newest_python(tmp_path / "python"))
    check_all_of_it(programs, tmp_path)

    digests = ["-m", "tests.ai.digests", *SEEDED.split()]
    assert run(programs / "python", *digests, cwd=ROOT) == run(sys.executable, *digests, cwd=ROOT)
