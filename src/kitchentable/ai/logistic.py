"""The chance to win, from a position's features and weights that were fitted to self-play."""

import json
from collections.abc import Mapping
from functools import cached_property
from math import exp, fsum
from pathlib import Path

from kitchentable.ai.evaluator import Features, Parameters

OWN_TURN, OTHERS_TURN = "own turn", "another's turn"
PARAMETERS = "parameters"
BIAS = "bias"
HEURISTIC = "heuristic"
"""The feature that is a game's own evaluation, in points."""
MOST_LOG_ODDS = 30.0


class LogisticModel:
    """`python -m kitchentable.lab.fitting` writes its file."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def weights(self) -> Mapping[str, Mapping[str, float]]:
        weights: dict[str, dict[str, float]] = json.loads(self.path.read_text(encoding="utf-8"))
        return weights

    @property
    def parameters(self) -> Parameters | None:
        """Those that were tuned with it, if any."""
        return self.weights.get(PARAMETERS)

    def log_odds(self, features: Features, own_turn: bool) -> float:
        weights = self.weights[OWN_TURN if own_turn else OTHERS_TURN]
        return weights[BIAS] + fsum([weights[name] * value for name, value in features.items()])


def chance_from(log_odds: float, rivals: int = 1) -> float:
    return 1 / (1 + rivals * exp(-max(min(log_odds, MOST_LOG_ODDS), -MOST_LOG_ODDS)))


def facing(own: Features, *foes: Features) -> Features:
    """One side's features beside the mean of its rivals'."""
    features = {"own " + name: value for name, value in own.items()}
    for name in own:
        features["foe " + name] = fsum([foe[name] for foe in foes]) / len(foes)
    return features
