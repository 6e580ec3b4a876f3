"""Fit a game's weights by self-play, in the way that its bundled ones were."""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from kitchentable.ai.logistic import PARAMETERS
from kitchentable.games import game_ids, spec_of
from kitchentable.lab.fitting import regression, spsa

HELD_OUT = 10  # One game in so many only checks the fit.


class Recipe(NamedTuple):
    tuning: int
    """The games that tune its parameters, if it has any."""
    fitting: int
    """Those that its chance to win is then fitted to."""
    ridge: float = 1e-2


RECIPES = {
    # Parameters that win without search made the search no stronger here.
    "heroes": Recipe(0, 150),
    "tragic": Recipe(1200, 120),
    "berserk": Recipe(0, 700, 3e-4),
    "overworld": Recipe(2000, 400),
    "battles": Recipe(0, 60),
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m kitchentable.lab.fitting", description=__doc__)
    parser.add_argument("game", choices=game_ids())
    parser.add_argument("--share", type=float, default=1, help="Of the usual number of games.")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--output", "-o", type=Path, help="In place of the game's weights.json.")
    asked = parser.parse_args()
    recipe, model = RECIPES.get(asked.game, Recipe(1000, 400)), spec_of(asked.game).ai.model
    if model is None:
        parser.error(f"{asked.game} has no model to fit. Give its GameAI one.")
    if not 0 < asked.share < 1000 or asked.workers < 1:
        parser.error("--share is a number above 0, and --workers at least 1.")
    tuning, fitting = int(asked.share * recipe.tuning), max(int(asked.share * recipe.fitting), 2)

    with ProcessPoolExecutor(asked.workers, get_context("spawn")) as pool:
        parameters = spsa.tune(asked.game, tuning, partial(pool.map, spsa.duel))
        games = list(
            pool.map(partial(regression.self_play, asked.game, parameters), range(fitting))
        )
    known = [each for number, game in enumerate(games) if number % HELD_OUT for each in game]
    weights = regression.fit(known, recipe.ridge) | ({PARAMETERS: parameters} if parameters else {})
    unseen = [each for game in games[::HELD_OUT] for each in game]
    path = asked.output or model.path
    path.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")
    print(
        f"Wrote {path}. Brier score on the games held out: {regression.brier(unseen, weights):.3f}"
    )


if __name__ == "__main__":
    main()
