from itertools import product

import pytest

import kitchentable as kt
from kitchentable.games import spec_of
from tests.conformance import check_game


def every_option():
    for game in kt.game_ids():
        choices = spec_of(game).choices
        for values in product(*choices.values()):
            options = dict(zip(choices, values, strict=True))
            yield pytest.param(game, options, id="-".join(map(str, (game, *values))))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("game", "options"), list(every_option()))
def test_every_decision_of_a_random_game_conforms(game, options, seed):
    assert check_game(kt.new_game(game, seed=seed, **options), seed) > 10


@pytest.mark.soak
@pytest.mark.parametrize(("game", "options"), list(every_option()))
def test_many_random_games_conform(game, options):
    for seed in range(100, 300):
        check_game(kt.new_game(game, seed=seed, **options), seed, probe_rate=0.1)
