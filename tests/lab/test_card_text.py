"""The lab, on a set with a keyword of its own, X, and the questions that card text asks."""

import csv
import json

import pytest

from kitchentable.lab import env
from tests.cli.test_simulate import HEADING, simulate
from tests.lab.test_environment import steps

CARDS = HEADING + (
    'Greed N,keyword,,,,,"When this arrives, scry N."\n'
    "Miser,creature,,1,2,2,Greed 2.\n"
    "Volley,spell,,X,,,Deal X wounds divided as you choose among any number of targets.\n"
    'Ogre,creature,,2,5,5,"When this arrives, sacrifice a creature."\n'
    'Scout,creature,,1,2,1,"When this arrives, search your deck for a card, and put it on top."\n'
    "Bat,creature,,1,2,1,Flying.\n"
)
OWN = ("Miser", "Volley", "Ogre", "Scout", "Bat")
DECK = "\n".join(["Khan Temir", *(f"3 {name}" for name in (*OWN, "Pif")), "2 Puf"])


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.csv").write_text(CARDS, encoding="utf-8")
    (tmp_path / "own.txt").write_text(DECK, encoding="utf-8")


def test_a_playtest_reports_on_each_card_and_on_no_keyword(tmp_path):
    match = ("--set", "own.csv", "--deck", "own.txt", "--deck", "outlaws", "--bots", "easy,random")
    result = simulate(*match, "--option", "format=training", "--report", "out.html", "--json")

    assert result.exit_code == 0, result.stderr
    assert json.loads(result.stdout)["games"] == 6
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
        reported = {row["card"] for row in csv.DictReader(file)}
    assert reported >= set(OWN)
    assert not any(name.startswith("Greed") for name in reported)
    assert "Volley" in (tmp_path / "out.html").read_text("utf-8")


def test_the_environment_encodes_each_question_and_its_actions():
    table = env("heroes", format="training", cards="own.csv", decks=["own.txt"] * 2)
    asked = set()

    for seed in range(3):
        for agent, observation in steps(table, seed, 150):
            actions = table.game.actions()
            rows = observation["action_features"][: len(actions)]
            assert table.observation_space(agent).contains(observation)
            assert len({tuple(row) for row in rows}) == len(actions)
            asked.add(table.game.view(None)["asking"]["kind"])

    assert asked >= {"number", "share", "cards", "sacrifice"}
