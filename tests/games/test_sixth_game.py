"""The game of docs/adding-a-game.md, in a process of its own. The browser's tests play it too."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.games.sixth import DOC, with_the_docs_game

ROOT = Path(__file__).parents[2]
CHOICES = """
import json, kitchentable as kt
from kitchentable.ai.coach import Coach
from kitchentable.core.game import state_of

def heap_of(size):
    game = kt.new_game("matches", seed=1)
    state_of(game).heap = size
    return game

choosers = {name: kt.bot(name, seed=1).choose for name in ("easy", "medium", "hard:1000")}
choosers["coach"] = lambda game: Coach(1, 1000).advise(game)[0].action
games = [heap_of(size) for size in HEAPS]
print(json.dumps({name: [choose(game)[1] for game in games] for name, choose in choosers.items()}))
"""
CONFORMS = """
import kitchentable as kt
from kitchentable.lab import env
from pettingzoo.test import api_test
from tests.conformance import check_game

api_test(env("matches"))
print(sum(check_game(kt.new_game("matches", seed=n, heap=21), n, 1, 0.05) for n in range(5)))
"""


def python(path, *words):
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([path, str(ROOT)])}
    return subprocess.check_output([sys.executable, *words], env=environment, cwd=path, text=True)


def takes(path, heaps):
    return json.loads(python(path, "-c", f"HEAPS = {heaps}\n{CHOICES}"))


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return with_the_docs_game(tmp_path_factory.mktemp("sixth"))


def test_with_rules_alone_the_bots_find_the_winning_move(plain):
    taken = takes(plain, [2, 3, 5, 6, 7])

    assert taken["medium"] == taken["hard:1000"] == taken["coach"] == [2, 3, 1, 2, 3]
    assert taken["easy"][:2] == [2, 3]


def test_with_its_evaluator_they_play_perfectly(tmp_path):
    heaps = [size for size in range(2, 12) if size % 4]

    taken = takes(with_the_docs_game(tmp_path, evaluator=True), heaps)

    assert taken["medium"] == taken["hard:1000"] == [size % 4 for size in heaps]


def test_it_conforms_and_is_an_environment_for_learning(plain):
    assert int(python(plain, "-c", CONFORMS).split()[-1]) > 20


def test_the_lab_runs_it_by_the_docs_command(plain):
    [command] = [line for line in DOC.read_text("utf-8").splitlines() if line.startswith("kitchen")]

    said = python(plain, "-m", *shlex.split(command), "--json", "--report", "report.html")

    assert json.loads(said)["wins"][0] >= 18
    page = (Path(plain) / "report.html").read_text(encoding="utf-8").split("</style>")[1]
    assert "Balance report · Matches" in page
    assert "card" not in page.lower()
    assert not (Path(plain) / "report.csv").exists()
