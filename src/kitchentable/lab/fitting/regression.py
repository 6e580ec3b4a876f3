"""Fitting the chance to win, by logistic regression on self-play.

Each position is valued by a mix of its game's result and of the positions that followed it, TD(λ).
Such weights foretell well, but can take a sign of being ahead for a way to get there: fitted to the
cards in a hand, they make a bot hoard. So what a bot can freely choose belongs in its parameters,
which is tuned by wins alone.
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

SLIPS = 0.04  # The share of moves that are made at random, to show what bad moves lead to.
MOST_DECISIONS = 1500
MIDDLES = 0.15  # The share of positions within a turn that are kept. Each turn's first always is.
TRACE = 0.7  # λ, for each turn.
FREE = 1e-6
ROUNDS = 25


class Story(NamedTuple):
    """One seat's side of a game."""

    names: list[str]
    features: Numbers
    own_turn: NDArray[np.bool_]
    opens_turn: NDArray[np.bool_]
    result: float


def self_play(game_id: str, parameters: Mapping[str, float], seed: int) -> list[Story]:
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
        if is_quiet(game) and (actives[-1:] != [state.active] or chance.random() < MIDDLES):
            seen.append([ai.evaluator.features(state, seat) for seat in seats])
            actives.append(state.active)
        slips = is_quiet(game) and chance.random() < SLIPS
        game.apply(chance.choice(game.actions()) if slips else bots[game.to_move].choose(game))
    if not (game.over and seen):
        return []
    active = np.array(actives)
    opens = np.r_[True, active[1:] != active[:-1]]
    return [
        Story(
            list(seen[0][seat]),
            np.array([list(features[seat].values()) for features in seen], float),
            active == seat,
            opens,
            game.evaluate(seat),
        )
        for seat in seats
    ]


def fit(stories: list[Story], ridge: float) -> Weights:
    """`ridge` holds the weights to zero, but for the heuristic's."""
    names = [*stories[0].names, BIAS]
    features = np.vstack([story.features for story in stories])
    own = np.concatenate([story.own_turn for story in stories])
    mean, spread = features.mean(axis=0), features.std(axis=0) + 1e-9
    rows = np.c_[(features - mean) / spread, np.ones(len(features))]
    restraint = np.array([FREE if name in (HEURISTIC, BIAS) else ridge for name in names])
    parts = {OWN_TURN: own, OTHERS_TURN: ~own}
    weights, chances = {part: np.zeros(len(names)) for part in parts}, np.zeros(len(rows))
    for round in range(ROUNDS):
        targets = _returns(stories, chances, TRACE if round > 2 else 1.0)
        for part, among in parts.items():
            weights[part] = _newton(rows[among], targets[among], weights[part], restraint)
            chances[among] = _logistic(rows[among] @ weights[part])
    fitted = {}
    for part, (*scaled, even) in weights.items():
        plain = np.array(scaled) / spread
        named = zip(names, [*plain, even - plain @ mean], strict=True)
        fitted[part] = {name: float(f"{weight:.5g}") for name, weight in named}
    return fitted


def brier(stories: list[Story], weights: Weights) -> float:
    """The mean squared error of the chances. Always saying 50% scores 0.25."""
    errors = []
    for story in stories:
        own, other = (
            story.features @ [weights[part][name] for name in story.names] + weights[part][BIAS]
            for part in (OWN_TURN, OTHERS_TURN)
        )
        errors.append((_logistic(np.where(story.own_turn, own, other)) - story.result) ** 2)
    return float(np.concatenate(errors).mean())


def _returns(stories: list[Story], chances: Numbers, trace: float) -> Numbers:
    targets: list[float] = []
    later = iter(reversed(chances.tolist()))
    for story in reversed(stories):
        value = story.result
        for opens_turn in reversed(story.opens_turn.tolist()):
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
