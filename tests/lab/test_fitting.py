import json
import subprocess
import sys

import numpy as np
import pytest

import kitchentable as kt
from kitchentable.ai.logistic import BIAS, OTHERS_TURN, OWN_TURN, PARAMETERS
from kitchentable.core.game import state_of
from kitchentable.games import spec_of
from kitchentable.lab.fitting import regression, spsa
from kitchentable.lab.fitting.regression import Trajectory
from tests.games.large import LARGE_GAMES


@pytest.mark.parametrize(
    "game_id", [g for g in kt.game_ids() if g in LARGE_GAMES or spec_of(g).ai.model]
)
def test_each_model_has_a_weight_for_each_feature_and_no_other(game_id):
    game = kt.new_game(game_id, seed=0)
    while not game.settled:
        game.apply(game.default_action())
    state, ai = state_of(game), spec_of(game_id).ai

    for turn in (OWN_TURN, OTHERS_TURN):
        assert set(ai.model.weights[turn]) == {BIAS, *ai.evaluator.features(state, 0)}
    assert set(ai.model.weights.get(PARAMETERS, ())) == set(ai.parameters)


def test_the_fit_finds_the_weight_that_decided_the_games():
    chance, trajectories = np.random.default_rng(0), []
    for lead, noise in chance.normal(size=(3000, 2)):
        won = float(chance.random() < 1 / (1 + np.exp(-2 * lead)))
        turns = np.array([True, False])
        trajectories.append(
            Trajectory(["lead", "noise"], np.array([[lead, noise]] * 2), turns, turns, won)
        )

    weights = regression.fit(trajectories, 1e-4)

    assert weights[OWN_TURN] == pytest.approx({"lead": 2, "noise": 0, BIAS: 0}, abs=0.2)
    assert regression.brier(trajectories, weights) < 0.17


def test_tuning_moves_the_numbers_that_win():
    def play(duels):
        return [
            1 if one["damage cost"] > other["damage cost"] else -1 for _, _, one, other in duels
        ]

    usual = spec_of("overworld").ai.parameters
    tuned = spsa.tune("overworld", 200, play)

    assert max(tuned, key=lambda name: tuned[name] / usual[name]) == "damage cost"
    assert tuned["damage cost"] > 3 * usual["damage cost"]


def test_the_script_writes_weights_that_a_game_could_use(tmp_path):
    command = [sys.executable, "-m", "kitchentable.lab.fitting", "berserk", "--share", "0.002"]
    subprocess.run([*command, "--workers", "1", "-o", tmp_path / "weights.json"], check=True)

    fitted = json.loads((tmp_path / "weights.json").read_text())

    shipped = spec_of("berserk").ai.model.weights
    assert fitted != shipped
    assert fitted[OWN_TURN].keys() == shipped[OWN_TURN].keys()
