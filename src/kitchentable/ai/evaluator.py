"""The value of a position: one of the two things that a game may tell the bots."""

from collections.abc import Mapping
from math import fsum
from random import Random
from typing import Generic, TypeAlias, TypeVar

from kitchentable.ai.deadlines import is_late
from kitchentable.core.chance import Chance
from kitchentable.core.state import Result, State, score

S = TypeVar("S", bound=State)

Features: TypeAlias = dict[str, float]
Parameters: TypeAlias = Mapping[str, float]

PLAYOUTS = 24
LONGEST_PLAYOUT = 300


class Evaluator(Generic[S]):
    """As it stands it suits any game, by playing on at random."""

    def __init__(self, parameters: Parameters) -> None:
        self.parameters = parameters

    def value(self, state: S, seat: int) -> float:
        """How well a live game stands for the seat, between 0 and 1."""
        chance, scores = Random(0), list[float]()
        while len(scores) < PLAYOUTS and not (scores and is_late()):
            scores.append(score(random_playout(state.clone(), chance), seat, state.players))
        return fsum(scores) / len(scores)

    def features(self, state: S, seat: int) -> Features:
        """What a fitted model weighs, in a live game and for a seat that is still in it."""
        return {"value": self.value(state, seat)}

    def is_quiet(self, state: S) -> bool:
        """Whether `value` can be trusted. If not, the bots first play default actions."""
        return state.settled()


def random_playout(state: State, chance: Random) -> Result | None:
    """It changes the state. None if the game goes on too long."""
    state.chance = Chance.from_seed(chance.getrandbits(64))
    for _ in range(LONGEST_PLAYOUT):
        if state.result:
            break
        state.play(chance.choice(state.question.actions(state)))
    return state.result
