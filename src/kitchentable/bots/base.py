"""What all bots share."""

from abc import ABC, abstractmethod
from math import inf
from random import Random

from kitchentable.core.chance import checked_seed
from kitchentable.core.game import Game, IllegalAction, state_of
from kitchentable.core.steps import Action

MOST_DEFAULTS = 500


class Bot(ABC):
    """A player. Get one from `bot`."""

    def __init__(self, seed: int | None = None) -> None:
        self._chance = Random(None if seed is None else checked_seed(seed))

    def choose(self, game: Game, deadline: float = inf) -> Action:
        """A legal action for the seat to move. The game is not changed.

        At `deadline`, on the clock of `time.monotonic`, the bot settles for its best so far.
        """
        actions = game.actions()
        if not actions:
            raise IllegalAction("The game is over.")
        return actions[0] if len(actions) == 1 else self._decide(game, actions, deadline)

    @abstractmethod
    def _decide(self, game: Game, actions: list[Action], deadline: float) -> Action: ...

    def _imagine(self, game: Game) -> Game:
        """One of the worlds that the seat to move might be in."""
        return game.resample(game.to_move, self._chance.getrandbits(64))

    def _shortlist(self, world: Game, most: int) -> list[Action]:
        """The default action first, then the other candidates, unless there are too many."""
        default = world.default_action()
        others = [action for action in candidates(world) if action != default]
        return [default, *(others if len(others) < most else self._chance.sample(others, most - 1))]


def candidates(world: Game) -> list[Action]:
    state = state_of(world)
    return state.question.candidates(state)


def weights(world: Game) -> dict[Action, float] | None:
    state = state_of(world)
    return state.question.weights(state)


def heaviest(weights: dict[Action, float]) -> Action:
    return max(weights, key=weights.__getitem__)


def play_out(world: Game) -> Game:
    """Play defaults until nothing is in the air: an attack is worth nothing until it lands."""
    for _ in range(MOST_DEFAULTS):
        if world.settled:
            break
        world.apply(world.default_action())
    return world


def after(world: Game, action: Action) -> Game:
    copy = world.clone()
    copy.apply(action)
    return copy
