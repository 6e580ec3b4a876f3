"""Fitting the chance to win, by logistic regression on self-play.

Each position is valued by a mix of its game's result and of the positions that followed it, TD(λ).
Such weights predict well, but can take a symptom of being ahead for a way to get there: fitted to
the cards in a hand, they make a bot hoard. So what a bot can freely choose belongs in its
parameters, which are tuned by wins alone.
"""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kitchentable.ai import bot
from kitchentable.ai.game_ai import ai_of
from kitchentable.ai.lines import is_quiet
from kitchentable.ai.logistic import BIAS, HEURISTIC, MOST_LOG_ODDS, OTHERS_TURN, OWN_TURN
from kitchentable.core.game import set_adviser, state_of
from kitchentable.games import new_game

Numbers = NDArray[np.float64]
Weights = dict[str, dict[str, float]]

RANDOM_MOVES = 0.04  # The share of moves that are made at random, to show what bad moves lead to.
MOST_DECISIONS = 1500
MID_TURN_SHARE = 0.15  # Of the positions within a turn, those kept. Each turn's first always is.
TRACE = 0.7  # λ, for each turn.
NO_RIDGE = 1e-6
ROUNDS = 25


class Trajectory(NamedTuple):
    """One seat's side of a game."""

    names: list[str]
    features: Numbers
    own_turn: NDArray[np.bool_]
    opens_turn: NDArray[np.bool_]
    result: float


def self_play(game_id: str, parameters: Mapping[str, float], seed: int) -> list[Trajectory]:
    game, chance = new_game(game_id, seed), Random(seed)
    bots = [bot("medium", chance.getrandbits(32)) for _ in range(game.players)]
    state, seats = state_of(game), range(game.players)
    ai = ai_of(game).with_parameters(parameters)
    set_adviser(game, ai)
    seen: list[list[dict[str, float]]] = []
    actives: list[int] = []
    for _ in range(MOST_DECISIONS):
        if game.over:
            break
        if is_quiet(game) and (actives[-1:] != [state.active] or chance.random() < MID_TURN_SHARE):
            seen.append([ai.evaluator.features(state, seat) for seat in seats])
            actives.append(state.active)
        explores = is_quiet(game) and chance.random() < RANDOM_MOVES
        game.apply(chance.choice(game.actions()) if explores else bots[game.to_move].choose(game))
    if not (game.over and seen):
        return []
    active = np.array(actives)
    opens = np.r_[True, active[1:] != active[:-1]]
    return [
        Trajectory(
            list(seen[0][seat]),
            np.array([list(features[seat].values()) for features in seen], float),
            active == seat,
            opens,
            game.evaluate(seat),
        )
        for seat in seats
    ]


def fit(trajectories: list[Trajectory], ridge: float) -> Weights:
    """`ridge` holds the weights to zero, but for the heuristic's."""
    names = [*trajectories[0].names, BIAS]
    features = np.vstack([trajectory.features for trajectory in trajectories])
    own = np.concatenate([trajectory.own_turn for trajectory in trajectories])
    mean, spread = features.mean(axis=0), features.std(axis=0) + 1e-9
    rows = np.c_[(features - mean) / spread, np.ones(len(features))]
    penalties = np.array([NO_RIDGE if name in (HEURISTIC, BIAS) else ridge for name in names])
    parts = {OWN_TURN: own, OTHERS_TURN: ~own}
    weights, chances = {part: np.zeros(len(names)) for part in parts}, np.zeros(len(rows))
    for round in range(ROUNDS):
        targets = _returns(trajectories, chances, TRACE if round > 2 else 1.0)
        for part, among in parts.items():
            weights[part] = _newton(rows[among], targets[among], weights[part], penalties)
            chances[among] = _logistic(rows[among] @ weights[part])
    fitted = {}
    for part, (*scaled, even) in weights.items():
        plain = np.array(scaled) / spread
        named = zip(names, [*plain, even - plain @ mean], strict=True)
        fitted[part] = {name: float(f"{weight:.5g}") for name, weight in named}
    return fitted


def brier(trajectories: list[Trajectory], weights: Weights) -> float:
    """The mean squared error of the chances. Always saying 50% scores 0.25."""
    errors = []
    for trajectory in trajectories:
        own, other = (
            trajectory.features @ [weights[part][name] for name in trajectory.names]
            + weights[part][BIAS]
            for part in (OWN_TURN, OTHERS_TURN)
        )
        errors.append(
            (_logistic(np.where(trajectory.own_turn, own, other)) - trajectory.result) ** 2
        )
    return float(np.concatenate(errors).mean())


def _returns(trajectories: list[Trajectory], chances: Numbers, trace: float) -> Numbers:
    targets: list[float] = []
    later = iter(reversed(chances.tolist()))
    for trajectory in reversed(trajectories):
        value = trajectory.result
        for opens_turn in reversed(trajectory.opens_turn.tolist()):
            targets.append(value)
            chance = next(later)
            if opens_turn:
                value = trace * value + (1 - trace) * chance
    return np.array(targets[::-1])


def _newton(rows: Numbers, targets: Numbers, weights: Numbers, ridge: Numbers) -> Numbers:
    chances = _logistic(rows @ weights)
    slope = rows.T @ (chances - targets) / len(rows) + ridge * weights
    curve = (rows.T * (chances * (1 - chances))) @ rows / len(rows) + np.diag(ridge)
    return weights - np.linalg.solve(curve, slope)


def _logistic(log_odds: Numbers) -> Numbers:
    chances: Numbers = 1 / (1 + np.exp(-np.clip(log_odds, -MOST_LOG_ODDS, MOST_LOG_ODDS)))
    return chances
