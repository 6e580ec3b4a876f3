import pytest

import kitchentable as kt
from kitchentable.games import spec_of
from tests.conformance import check_game


def every_option():
    for game in kt.game_ids():
        choices = spec_of(game).choices
        # Each value of each option, though not in every combination.
        for place in range(max(map(len, choices.values()))):
            values = [offered[place % len(offered)] for offered in choices.values()]
            options = dict(zip(choices, values, strict=True))
            yield pytest.param(game, options, id="-".join(map(str, (game, *values))))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("game", "options"), list(every_option()))
def test_a_random_game_conforms(game, options, seed):
    # A larger table has a longer game, and more views to compare at each decision.
    probe_rate = (2 / options.get("players", 2)) ** 3
    assert check_game(kt.new_game(game, seed=seed, **options), seed, probe_rate) > 10


@pytest.mark.soak
@pytest.mark.parametrize(("game", "options"), list(every_option()))
def test_many_random_games_conform(game, options):
    for seed in range(100, 100 + 800 // options.get("players", 2) ** 2):
        check_game(kt.new_game(game, seed=seed, **options), seed, probe_rate=0.1)
