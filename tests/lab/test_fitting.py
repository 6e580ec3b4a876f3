import json
import subprocess
import sys

import numpy as np
import pytest

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.core.scales import EVEN, OTHERS_TURN, OWN_TURN, TEMPER
from kitchentable.lab.fitting import regression, tempering
from kitchentable.lab.fitting.self_play import Moment, Story


@pytest.mark.parametrize("game_id", kt.game_ids())
def test_each_game_ships_a_weight_for_each_sign_and_no_other(game_id):
    game = kt.new_game(game_id, seed=0)
    while not game.settled:
        game.apply(game.default_action())
    state = state_of(game)

    for turn in (OWN_TURN, OTHERS_TURN):
        assert set(state.scales.weights[turn]) == {EVEN, *state.signs(0)}
    assert set(state.scales.weights.get(TEMPER, ())) == set(state.usual_temper)


def made_up_games(chance):
    """A lead wins. Swagger does nothing, but those who lead show it, and it is easier to see."""
    stories = []
    for lead in chance.normal(size=2000):
        signs = np.array([[lead + chance.normal(), lead + 0.3 * chance.normal()]] * 2)
        won = float(chance.random() < 1 / (1 + np.exp(-lead)))
        stories.append(
            Story(["lead", "swagger"], signs, np.array([True, False]), np.ones(2, bool), won)
        )
    return stories


def test_forks_tell_a_cause_from_a_sign_of_being_ahead():
    chance = np.random.default_rng(0)
    stories, end = made_up_games(chance), Moment((), result=0.5)
    forks = [([Moment((x, 1.0)), end], [Moment((x, -1.0)), end]) for x in chance.normal(size=99)]

    plain, forked = (regression.fit(stories, some, 1e-3)[OTHERS_TURN] for some in ([], forks))

    assert plain["swagger"] == pytest.approx(0.85, abs=0.2)
    assert abs(forked["swagger"]) < 0.1
    assert forked["lead"] > plain["lead"]


def test_tuning_moves_the_numbers_that_win():
    def play(duels):
        return [1 if one["pain"] > other["pain"] else -1 for _, _, one, other in duels]

    usual = state_of(kt.new_game("overworld", 0)).usual_temper
    tuned = tempering.tune("overworld", 200, play)

    assert max(tuned, key=lambda name: tuned[name] / usual[name]) == "pain"
    assert tuned["pain"] > 3 * usual["pain"]


def test_the_script_writes_weights_that_a_game_could_use(tmp_path):
    command = [sys.executable, "-m", "kitchentable.lab.fitting", "heroes", "--games", "7"]
    subprocess.run([*command, "--workers", "1", "-o", tmp_path / "weights.json"], check=True)

    fitted = json.loads((tmp_path / "weights.json").read_text())

    shipped = state_of(kt.new_game("heroes", 0)).scales.weights
    assert fitted != shipped
    assert fitted[OWN_TURN].keys() == shipped[OWN_TURN].keys()
    assert fitted[OWN_TURN]["rule of thumb"] > 0
