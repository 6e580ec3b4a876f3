"""Fit a game's weights by self-play. Each game's defaults give the weights that it ships with."""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from kitchentable.core.game import state_of
from kitchentable.core.scales import TEMPER
from kitchentable.games import game_ids, new_game
from kitchentable.lab.fitting import regression, self_play, tempering

HELD_OUT = 10  # One game in so many only checks the fit.


class Recipe(NamedTuple):
    games: int
    forked: int = 0
    """The further games that are played for their forks."""
    ridge: float = 3e-3


RECIPES = {
    "heroes": Recipe(700, 100),
    "tragic": Recipe(600, 170),
    "berserk": Recipe(700, ridge=3e-4),
    "overworld": Recipe(1000),
    "battles": Recipe(60),
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m kitchentable.lab.fitting", description=__doc__)
    parser.add_argument("game", choices=game_ids())
    parser.add_argument("--games", type=int, help="How many to play.")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--output", "-o", type=Path, help="In place of the game's weights.json.")
    asked = parser.parse_args()
    recipe, state = RECIPES.get(asked.game, Recipe(500, 200)), state_of(new_game(asked.game, 0))
    count = recipe.games if asked.games is None else asked.games
    if count < 2 or asked.workers < 1:
        parser.error("It takes at least two games, and one worker.")

    with ProcessPoolExecutor(asked.workers, get_context("spawn")) as pool:
        games = list(pool.map(partial(self_play.stories, asked.game), range(count)))
        known = [story for number, game in enumerate(games) if number % HELD_OUT for story in game]
        seeds = range(recipe.forked * count // recipe.games)
        forks = chain.from_iterable(pool.map(partial(self_play.forks, asked.game), seeds))
        weights = regression.fit(known, list(forks), recipe.ridge)
        if state.usual_temper:
            play = partial(pool.map, tempering.duel)
            weights[TEMPER] = tempering.tune(asked.game, 2 * count, play)
    unseen = [story for game in games[::HELD_OUT] for story in game]
    path = asked.output or state.scales.path
    path.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")
    print(
        f"Wrote {path}. Brier score on the games held out: {regression.brier(unseen, weights):.3f}"
    )


if __name__ == "__main__":
    main()
