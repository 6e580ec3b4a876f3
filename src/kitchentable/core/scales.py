"""The chance to win, from the signs that a game reads in a position and weights fitted to them."""

import json
from collections.abc import Mapping
from functools import cached_property
from math import exp, fsum
from pathlib import Path
from typing import TypeAlias

Signs: TypeAlias = dict[str, float]

OWN_TURN, OTHERS_TURN = "own turn", "another's turn"
TEMPER = "temper"
EVEN = "even"
"""The weight that every position gets."""
THUMB = "rule of thumb"
"""The sign for a game's own evaluation, in points."""
SUREST = 30.0


class Scales:
    """A logistic model. `python -m kitchentable.lab.fitting` writes its file."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def weights(self) -> Mapping[str, Mapping[str, float]]:
        weights: dict[str, dict[str, float]] = json.loads(self.path.read_text(encoding="utf-8"))
        return weights

    def log_odds(self, signs: Signs, own_turn: bool) -> float:
        weights = self.weights[OWN_TURN if own_turn else OTHERS_TURN]
        return weights[EVEN] + fsum([weights[name] * value for name, value in signs.items()])


def chance_from(log_odds: float, rivals: int = 1) -> float:
    return 1 / (1 + rivals * exp(-max(min(log_odds, SUREST), -SUREST)))


def facing(own: Signs, *foes: Signs) -> Signs:
    """One side's signs beside the mean of its rivals'."""
    signs = {"own " + name: value for name, value in own.items()}
    for name in own:
        signs["foe " + name] = fsum([foe[name] for foe in foes]) / len(foes)
    return signs
