"""What a search is: how `hard` chooses and how the coach ranks. Each game picks one."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from kitchentable.core.game import Game
from kitchentable.core.steps import Action


class Budget(NamedTuple):
    """What one decision has to work with."""

    sample: Callable[[], Game]
    """Gives one more of the worlds that the seat to move might be in."""
    chance: Random
    iterations: int
    """Each is one line of play, followed through one world."""
    deadline: float


class Search(ABC):
    iterations = 200
    """What plain `hard` does in about a second."""

    @abstractmethod
    def choose(self, budget: Budget) -> Action: ...

    @abstractmethod
    def rank(self, world: Game, budget: Budget, wanted: list[Action]) -> dict[Action, float]:
        """The chance to win after each action that there was time for, `wanted` among them."""

    def skips(self, state: Any) -> bool:
        """Whether `hard` should answer this decision as `medium` does."""
        return False

    def horizon(self, state: Any, seat: int) -> int:
        """How many turns a rollout follows to their end, counting the present one."""
        return 1
