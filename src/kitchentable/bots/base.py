"""What all bots share."""

from abc import ABC, abstractmethod
from math import inf
from random import Random

from kitchentable.core.chance import checked_seed
from kitchentable.core.deadlines import mind_the_time, until
from kitchentable.core.game import Game, IllegalAction, play_unchecked, state_of
from kitchentable.core.scales import chance_from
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
        listed = candidates(world)
        default = (
            listed[0] if len(listed) == 1 and state_of(world).dicey else world.default_action()
        )
        others = [action for action in listed if action != default]
        return [default, *(others if len(others) < most else self._chance.sample(others, most - 1))]


def candidates(world: Game) -> list[Action]:
    state = state_of(world)
    return state.question.candidates(state)


def weights(world: Game) -> dict[Action, float] | None:
    state = state_of(world)
    return state.question.weights(state)


def weights_until(world: Game, deadline: float) -> dict[Action, float] | None:
    """When time is short, a game leaves out the actions that take long to weigh."""
    with until(deadline):
        return weights(world)


def heaviest(weights: dict[Action, float]) -> Action:
    return max(weights, key=weights.__getitem__)


def habit(world: Game) -> Action:
    """The best action by the game's own reckoning, with no look ahead."""
    weighed = weights(world)
    return heaviest(weighed) if weighed else world.default_action()


def outlook(world: Game, seat: int) -> float:
    """The seat's chance to win a settled game, by the weights that were fitted to self-play."""
    state = state_of(world)
    if state.result or state.is_out(seat):
        return world.evaluate(seat)
    rivals = sum(not state.is_out(other) for other in range(state.players)) - 1
    return chance_from(state.scales.log_odds(state.signs(seat), state.active == seat), rivals)


def play(world: Game, action: Action) -> None:
    """Every line is played through here, so none can run on past the deadline."""
    mind_the_time()
    play_unchecked(world, action)


def play_out(world: Game, most: int = MOST_DEFAULTS) -> Game:
    """Play defaults until nothing is in the air: an attack is worth nothing until it lands."""
    for _ in range(most):
        if world.settled:
            break
        play(world, world.default_action())
    return world


def after(world: Game, action: Action) -> Game:
    copy = world.clone()
    play(copy, action)
    return copy
