"""`set check` and `deck check` for Tragic."""

import json

import pytest
from typer.testing import CliRunner

from kitchentable.cli import app
from tests.games.scenario import deck_file

SET = (
    "name,type,cost,st,ag,en,text,legendary\n"
    "Old Dam,powersource,,,,,tap: gain two ap,yes\n"
    + "".join(f"Grunt {letter},recruit,1,2,3,4,,\n" for letter in "ABCDEFGHI")
)


@pytest.fixture
def cards(tmp_path):
    (tmp_path / "set.csv").write_text(SET)
    return tmp_path / "set.csv"


def check(what, *arguments):
    command = [what, "check", "tragic", *map(str, arguments), "--json"]
    result = CliRunner().invoke(app, command, catch_exceptions=False)
    return result.exit_code, json.loads(result.stdout)


def test_a_set_comes_back_with_its_columns_in_standard_wording(cards):
    status, answer = check("set", cards)
    dam, grunt, *_ = answer["cards"]

    assert (status, answer["ok"], answer["unread"]) == (0, True, [])
    assert (dam["text"], dam["legendary"], grunt["legendary"]) == ("Tap: Gain 2 AP.", True, False)
    assert [grunt[column] for column in ("cost", "st", "ag", "en")] == [1, 2, 3, 4]


def test_each_problem_of_a_set_has_its_row(cards):
    cards.write_text(SET + "Jab,drug,1,,,,Deal 2 damge to target unit.,\nPup,critter,1,1,1,,,\n")

    status, answer = check("set", cards)

    assert (status, [problem["line"] for problem in answer["problems"]]) == (1, [12, 13])
    assert answer["problems"][0]["message"].endswith('Did you mean "damage"?')


def test_a_legal_deck_has_no_hero(cards):
    deck = deck_file("4 Old Dam", *(f"4 Grunt {letter}" for letter in "ABCDEFGHI"))

    status, answer = check("deck", deck, "--set", cards)

    assert (status, answer["hero"], sum(answer["cards"].values())) == (0, None, 40)


def test_an_illegal_deck_gives_its_cards_and_each_reason(cards):
    status, answer = check("deck", deck_file("5 Old Dam", "2 Old Damn"), "--set", cards)

    assert (status, answer["cards"]) == (1, {"Old Dam": 5})
    assert [problem["line"] for problem in answer["problems"]] == [2, None, 1]
