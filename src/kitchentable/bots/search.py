"""`hard`: search through imagined worlds, with the fitted chance to win at the leaves."""

from math import isqrt, prod
from statistics import fmean

from kitchentable.bots.base import heaviest
from kitchentable.bots.greedy import GreedyBot, Outcome, outcomes
from kitchentable.bots.relay import promising, relayed
from kitchentable.bots.replies import fully_answered, trials_of
from kitchentable.bots.tree import MOST_BRANCHES, Tree
from kitchentable.bots.trials import Trials, contenders
from kitchentable.core.deadlines import mind_the_time, until
from kitchentable.core.game import Game, state_of
from kitchentable.core.scales import TEMPER
from kitchentable.core.steps import Action

# A tree stops growing when this share of its iterations in a row has found no new line,
PATIENCE = 0.05
LEAST_PATIENCE = 8
HOPE = 4  # or so many times as many have found no better one.
MOST_LINES = 6
MOST_WORLDS = 8
HABIT = 2e-4


class SearchBot(GreedyBot):
    """An iteration is one line of play, followed through one world."""

    def __init__(self, seed: int | None = None, iterations: int | None = None) -> None:
        super().__init__(seed)
        self._iterations = iterations

    def _decide(self, game: Game, actions: list[Action], deadline: float) -> Action:
        if not state_of(game).question.searched or state_of(game).spinning:
            return super()._decide(game, actions, deadline)
        world = self._imagine(game)
        if state_of(world).dicey:
            trials = Trials(contenders(world, deadline)[: self._budget(game)])
            return self._race(game, trials, deadline).best_action()
        shortlist = self._shortlist(world, MOST_BRANCHES)
        if len(shortlist) == 1:
            return shortlist[0]
        first_look = outcomes(world, shortlist, deadline)
        if state_of(world).question.serial:
            return heaviest(relayed(world, promising(first_look, self._budget(game)), deadline))
        if state_of(world).replied:
            trials = trials_of(world, first_look, self._budget(game), [], deadline)
            return self._race(game, trials, deadline).best_action()
        tree = self._grow(game, Tree(world, first_look), deadline)
        return self._forestall(game, tree, deadline)

    def _imagine(self, game: Game) -> Game:
        return tempered(super()._imagine(game))

    def _budget(self, game: Game) -> int:
        return self._iterations or state_of(game).search_iterations

    def _grow(self, game: Game, tree: Tree, deadline: float) -> Tree:
        iterations = self._budget(game)
        patience = max(iterations * PATIENCE, LEAST_PATIENCE)
        with until(deadline):
            for _ in range(iterations - prod(self._replies(game))):
                if tree.idle_walks > patience or tree.vain_walks > HOPE * patience:
                    break
                mind_the_time()  # A walk that stands pat plays nothing.
                tree.walk(self._imagine(game))
        return tree

    def _forestall(self, game: Game, tree: Tree, deadline: float) -> Action:
        """Of the tree's best lines, the one that stands best both before and after the reply."""
        best, (count, worlds) = tree.best_action(), self._replies(game)
        lines = tree.best_lines(count)
        if all(line.action == best for line in lines):
            return best
        chances: list[list[float]] = [[] for _ in lines]
        with until(deadline):
            for _ in range(worlds):
                seed = self._chance.getrandbits(64)
                for line, found in zip(lines, chances, strict=True):
                    found.append(fully_answered(line.world.resample(tree.seat, seed), tree.seat))
        return _surest(lines, chances, best) if chances[-1] else best

    def _replies(self, game: Game) -> tuple[int, int]:
        """How many lines are answered, and in how many worlds. Each answer is an iteration."""
        state = state_of(game)
        spare = self._budget(game) // 2 if state.foreseen and not state.crowded else 0
        lines = min(spare, MOST_LINES)
        return (lines, min(isqrt(spare // 10) or 1, MOST_WORLDS)) if lines > 1 else (0, 0)

    def _race(self, game: Game, trials: Trials, deadline: float) -> Trials:
        left = self._budget(game)
        with until(deadline):
            while not trials.decided and left >= len(trials.racing):
                left -= len(trials.racing)
                trials.run(self._imagine(game))
                trials.weed()
        return trials


def _surest(lines: list[Outcome], chances: list[list[float]], usual: Action) -> Action:
    """By the worlds that all were answered in."""
    worlds = len(chances[-1])
    values = [
        line.value + fmean(found[:worlds]) + HABIT * (line.action == usual)
        for line, found in zip(lines, chances, strict=True)
    ]
    return lines[values.index(max(values))].action


def tempered(world: Game) -> Game:
    state = state_of(world)
    state.temper = state.scales.weights.get(TEMPER, state.usual_temper)
    return world
