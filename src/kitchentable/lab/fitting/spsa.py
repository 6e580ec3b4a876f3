"""Tuning a game's parameters by simultaneous perturbation (SPSA).

All the numbers are nudged at once, up or down at random. That set plays its opposite from both
seats, and the numbers move a little towards the winner.
"""

from collections.abc import Callable, Iterable
from math import exp
from random import Random
from statistics import fmean

from kitchentable.ai import bot
from kitchentable.ai.evaluator import Parameters
from kitchentable.core.game import set_adviser
from kitchentable.games import new_game, spec_of

Duel = tuple[str, int, Parameters, Parameters]

NUDGE = 0.6  # Of a number's logarithm.
STEP = 0.018
DUELS_A_STEP = 8


def duel(pairing: Duel) -> float:
    """The first set's wins less the second's, in one deal played from both seats."""
    game_id, seed, *rivals = pairing
    lead, ais = 0.0, [spec_of(game_id).ai.with_parameters(own) for own in rivals]
    for seat in (0, 1):
        game, player = new_game(game_id, seed), bot("medium", seed)
        while not game.over:
            set_adviser(game, ais[game.to_move != seat])
            game.apply(player.choose(game))
        lead += game.evaluate(seat) - game.evaluate(1 - seat)
    return lead


def tune(
    game_id: str, games: int, play: Callable[[list[Duel]], Iterable[float]]
) -> dict[str, float]:
    usual, chance = spec_of(game_id).ai.parameters, Random(0)
    path = [dict.fromkeys(usual, 0.0)]

    def nudged(logs: Parameters, nudges: Parameters, size: float) -> Parameters:
        return {name: usual[name] * exp(logs[name] + size * nudges[name]) for name in usual}

    for first in range(0, games // 2, DUELS_A_STEP):
        logs = path[-1].copy()
        trials = [{name: chance.choice((-1, 1)) for name in usual} for _ in range(DUELS_A_STEP)]
        duels = [
            (game_id, seed, nudged(logs, nudges, NUDGE), nudged(logs, nudges, -NUDGE))
            for seed, nudges in enumerate(trials, first)
        ]
        for nudges, lead in zip(trials, play(duels), strict=True):
            for name in logs:
                logs[name] += STEP * lead * nudges[name]
        path.append(logs)
    # The last steps wander about the best place, so their mean is nearer to it than the last is.
    late = path[2 * len(path) // 3 :]
    return {n: float(f"{usual[n] * exp(fmean(logs[n] for logs in late)):.3g}") for n in usual}
