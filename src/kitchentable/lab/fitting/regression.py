"""Fitting the chance to win, by logistic regression.

Each position is valued by a mix of its game's result and of the positions that followed it, TD(λ).
Weights fitted to those alone foretell well, but mistake a sign of being ahead for a way to get
there: only a winner dares to attack with everything, so doing it looks good. Forks put that right.
The weights must also tell what two moves from one position were worth beside each other, as it
turned out some turns later.
"""

from typing import NamedTuple

import numpy as np

from kitchentable.core.scales import EVEN, OTHERS_TURN, OWN_TURN, SUREST, THUMB
from kitchentable.lab.fitting.self_play import Fork, Moment, Numbers, Story

Weights = dict[str, dict[str, float]]

TRACE = 0.7  # λ, for each turn.
FREE = 1e-6
ROUNDS = 25
FORKS_COUNT = 60.0  # All of them together, beside all the positions.
FORKS_RIDGE = 0.1
COMPARED = 2  # The turns after a fork whose beginnings a search judges.


class Pairs(NamedTuple):
    one: Numbers
    other: Numbers
    gaps: Numbers


def fit(stories: list[Story], forks: list[Fork], ridge: float) -> Weights:
    """`ridge` holds the weights to zero, but for the rule of thumb's."""
    names = [*stories[0].names, EVEN]
    signs = np.vstack([story.signs for story in stories])
    own = np.concatenate([story.own_turn for story in stories])
    mean, spread = signs.mean(axis=0), signs.std(axis=0) + 1e-9

    def rows_of(signs: Numbers) -> Numbers:
        rows: Numbers = np.c_[(signs - mean) / spread, np.ones(len(signs))]
        return rows

    def restraint(ridge: float) -> Numbers:
        return np.array([FREE if name in (THUMB, EVEN) else ridge for name in names])

    rows, chances = rows_of(signs), np.zeros(len(signs))
    weights = {turn: np.zeros(len(names)) for turn in (True, False)}
    for round in range(ROUNDS):
        targets = _returns(stories, chances, TRACE if round > 2 else 1.0)
        for turn, old in weights.items():
            weights[turn] = _newton(rows[own == turn], targets[own == turn], old, restraint(ridge))
            chances[own == turn] = _logistic(rows[own == turn] @ weights[turn])

    def value(moment: Moment) -> float:
        if not moment.signs:
            return moment.result
        return float(_logistic(rows_of(np.array([moment.signs])) @ weights[moment.own_turn])[0])

    gaps = [value(one[-1]) - value(other[-1]) for one, other in forks]
    for turn in weights:
        if compared := _compared(forks, gaps, turn):
            one, other, gap = map(np.array, zip(*compared, strict=True))
            pairs = Pairs(rows_of(one), rows_of(other), gap)
            for _ in range(ROUNDS):
                among = rows[own == turn], targets[own == turn]
                weights[turn] = _newton(*among, weights[turn], restraint(FORKS_RIDGE), pairs)

    fitted = {}
    for turn, (*scaled, even) in weights.items():
        plain = np.array(scaled) / spread
        named = zip(names, [*plain, even - plain @ mean], strict=True)
        fitted[OWN_TURN if turn else OTHERS_TURN] = {n: float(f"{w:.5g}") for n, w in named}
    return fitted


def brier(stories: list[Story], weights: Weights) -> float:
    """The mean squared error of the chances. Always saying 50% scores 0.25."""
    errors = []
    for story in stories:
        own, other = (
            story.signs @ [weights[part][name] for name in story.names] + weights[part][EVEN]
            for part in (OWN_TURN, OTHERS_TURN)
        )
        errors.append((_logistic(np.where(story.own_turn, own, other)) - story.result) ** 2)
    return float(np.concatenate(errors).mean())


def _compared(
    forks: list[Fork], gaps: list[float], own_turn: bool
) -> list[tuple[tuple[float, ...], tuple[float, ...], float]]:
    return [
        (one.signs, other.signs, gap)
        for (ones, others), gap in zip(forks, gaps, strict=True)
        for one, other in zip(ones[:COMPARED], others, strict=False)
        if one.signs and other.signs and one.own_turn == other.own_turn == own_turn
    ]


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


def _newton(
    rows: Numbers, targets: Numbers, weights: Numbers, ridge: Numbers, pairs: Pairs | None = None
) -> Numbers:
    chances = _logistic(rows @ weights)
    slope = rows.T @ (chances - targets) / len(rows) + ridge * weights
    curve = (rows.T * (chances * (1 - chances))) @ rows / len(rows) + np.diag(ridge)
    if pairs:
        one, other = _logistic(pairs.one @ weights), _logistic(pairs.other @ weights)
        change = (pairs.one.T * (one * (1 - one)) - pairs.other.T * (other * (1 - other))).T
        slope += FORKS_COUNT * change.T @ (one - other - pairs.gaps) / len(change)
        curve += FORKS_COUNT * change.T @ change / len(change)
    return weights - np.linalg.solve(curve, slope)


def _logistic(log_odds: Numbers) -> Numbers:
    chances: Numbers = 1 / (1 + np.exp(-np.clip(log_odds, -SUREST, SUREST)))
    return chances
