"""Overworld: the order of the bots, and whether games between them are any fun."""

from collections import Counter

import pytest

import kitchentable as kt
from kitchentable.lab.intervals import interval
from tests.soak.rates import GAMES, contest, report

pytestmark = pytest.mark.soak

FIRST_SEED = 5_000_000


@pytest.mark.parametrize(("players", "games"), [(2, GAMES), (4, GAMES // 2)])
def test_medium_beats_random_and_easy_lies_between(players, games):
    def wins(one, others):
        return contest(
            "overworld", (one, *[others] * (players - 1)), games, FIRST_SEED, players=players
        )

    assert wins("medium", "random") >= 0.9 * games
    assert interval(wins("easy", "random"), games)[0] > 1 / players
    assert interval(wins("medium", "easy"), games)[0] > 1 / players


@pytest.mark.parametrize("pace", ["printed", "brisk"])
@pytest.mark.parametrize("players", [2, 4])
def test_attacks_decide_most_games_and_buildings_are_explored(players, pace):
    games, endings, places, explored = GAMES // 2, Counter(), Counter(), 0
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        game, bot = (
            kt.new_game("overworld", seed, players=players, pace=pace),
            kt.bot("medium", seed),
        )
        while not game.over:
            game.apply(bot.choose(game))
        view = game.view(None)
        endings[game.result.reason] += 1
        places.update(view["order"].index(seat) for seat in game.result.winners)
        explored += sum(player["explored"] for player in view["players"]) / players / games

    share = report(f"{players} players, {pace}: decided by an attack", endings["attack"], games)
    print(
        f"; {dict(endings)}; {explored:.1f} buildings each; wins by order {sorted(places.items())}"
    )
    assert share >= 0.5 and explored >= 2
