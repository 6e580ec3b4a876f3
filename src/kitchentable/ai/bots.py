"""The four levels of bot. Each looks only at resampled copies of the game, so none can cheat."""

from abc import ABC, abstractmethod
from math import inf
from random import Random

from kitchentable.ai.game_ai import ai_of
from kitchentable.ai.greedy import MOST_ACTIONS, TIE, greedy_action, is_aimed, outcomes
from kitchentable.ai.lines import scores_until, shortlist
from kitchentable.ai.mcts import MonteCarloSearch
from kitchentable.ai.search import Budget, Search
from kitchentable.core.chance import checked_seed
from kitchentable.core.errors import IllegalAction
from kitchentable.core.game import Game, set_adviser, state_of
from kitchentable.core.steps import Action

MOST_NOTICED = 3  # The aimed moves that `easy` looks at in one decision.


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
            raise IllegalAction("game.over")
        return actions[0] if len(actions) == 1 else self._decide(game, actions, deadline)

    @abstractmethod
    def _decide(self, game: Game, actions: list[Action], deadline: float) -> Action: ...

    def _sample(self, game: Game) -> Game:
        """One of the worlds that the seat to move might be in."""
        return self._sample_for(game, game.to_move)

    def _sample_for(self, game: Game, seat: int) -> Game:
        world = game.resample(seat, self._chance.getrandbits(64))
        state_of(world).stop_pausing()
        return world


class RandomBot(Bot):
    def _decide(self, game: Game, actions: list[Action], deadline: float) -> Action:
        return self._chance.choice(actions)


class EasyBot(Bot):
    """`easy`. Like a beginner, it overlooks chances, and takes any move that does some good.

    It never makes a move that looks worse than the default, so it is weak without being absurd.
    """

    def _decide(self, game: Game, actions: list[Action], deadline: float) -> Action:
        world = self._sample(game)
        question = state_of(world).question
        prior = ai_of(world).prior(question)
        blunder = prior.blunder(state_of(world), question)
        if blunder and self._chance.random() < prior.blunder_rate:
            return blunder
        if scored := scores_until(world, deadline):
            plain = world.default_action()
            good = [action for action, gain in scored.items() if gain > scored[plain] + TIE]
            return self._chance.choice(good) if good else plain
        plain, *rest = shortlist(world, MOST_ACTIONS, self._chance)
        if not rest:
            return plain
        aimed = [action for action in rest if is_aimed(action)]
        noticed = self._chance.sample(aimed, min(len(aimed), MOST_NOTICED))
        noticed += [action for action in rest if not is_aimed(action)]
        default, *others = outcomes(world, [plain, *noticed], deadline)
        good = [other.action for other in others if other.value > default.value + TIE]
        return self._chance.choice(good) if good else plain


class GreedyBot(Bot):
    """`medium`."""

    def _decide(self, game: Game, actions: list[Action], deadline: float) -> Action:
        return greedy_action(self._sample(game), self._chance, deadline)


class SearchBot(GreedyBot):
    """`hard`."""

    def __init__(self, seed: int | None = None, iterations: int | None = None) -> None:
        super().__init__(seed)
        self._iterations = iterations

    def _decide(self, game: Game, actions: list[Action], deadline: float) -> Action:
        if search_of(game).skips(state_of(game)):
            return super()._decide(game, actions, deadline)
        return search_of(game).choose(self._budget(game, deadline))

    def _sample(self, game: Game) -> Game:
        return tuned(super()._sample(game))

    def _budget(self, game: Game, deadline: float) -> Budget:
        iterations = self._iterations or search_of(game).iterations
        return Budget(lambda: self._sample(game), self._chance, iterations, deadline)


def search_of(game: Game) -> Search:
    return ai_of(game).search or MonteCarloSearch()


def tuned(world: Game) -> Game:
    set_adviser(world, ai_of(world).tuned)
    return world
