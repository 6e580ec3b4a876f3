"""The searches that begin with a greedy look at each action, and go on through the seat's turn."""

from math import isqrt, prod
from random import Random
from statistics import fmean
from typing import Any

from kitchentable.ai.deadlines import mind_the_time, until
from kitchentable.ai.greedy import Outcome, outcomes
from kitchentable.ai.lines import candidates, shortlist
from kitchentable.ai.race import rank_by_rollouts
from kitchentable.ai.replies import after_whole_reply, race_with_replies
from kitchentable.ai.search import Budget, Search
from kitchentable.ai.tree import Tree
from kitchentable.core.game import Game, state_of
from kitchentable.core.steps import Action

MOST_BRANCHES = 80
# A tree stops growing when this share of its iterations in a row has found no new line,
PATIENCE = 0.05
LEAST_PATIENCE = 8
HOPE = 4  # or so many times as many have found no better one.
MOST_LINES = 6
MOST_WORLDS = 8
TIE_BREAK = 2e-4  # For the tree's own choice.


class TreeSearch(Search):
    """Grows a tree of the seat's own decisions."""

    def choose(self, budget: Budget) -> Action:
        world = budget.sample()
        actions = shortlist(world, MOST_BRANCHES, budget.chance)
        if len(actions) == 1:
            return actions[0]
        return self.choose_among(world, outcomes(world, actions, budget.deadline), budget)

    def rank(self, world: Game, budget: Budget, wanted: list[Action]) -> dict[Action, float]:
        if len(candidates(world)) < 2:
            return rank_by_rollouts(world, budget, wanted)
        actions = list(dict.fromkeys([*shortlist(world, MOST_BRANCHES, budget.chance), *wanted]))
        return self.rank_among(world, outcomes(world, actions, budget.deadline), budget, wanted)

    def choose_among(self, world: Game, first_look: list[Outcome], budget: Budget) -> Action:
        return self.grow(world, Tree(world, first_look), budget).best_action()

    def rank_among(
        self, world: Game, first_look: list[Outcome], budget: Budget, wanted: list[Action]
    ) -> dict[Action, float]:
        tree = Tree(world, first_look, len(first_look))
        # Each action is walked once, however few the iterations.
        with until(budget.deadline):
            for _ in first_look:
                mind_the_time()
                tree.walk(budget.sample())
        return self.grow(world, tree, budget).chances()

    def grow(self, world: Game, tree: Tree, budget: Budget) -> Tree:
        patience = max(budget.iterations * PATIENCE, LEAST_PATIENCE)
        with until(budget.deadline):
            for _ in range(self.walks(world, budget)):
                if tree.idle_walks > patience or tree.vain_walks > HOPE * patience:
                    break
                mind_the_time()  # A walk that passes plays nothing.
                tree.walk(budget.sample())
        return tree

    def walks(self, world: Game, budget: Budget) -> int:
        return budget.iterations

    def is_crowded(self, state: Any) -> bool:
        """Whether moves are now too slow to weigh for a line to be played on as `medium` would."""
        return False


class TreeAndReplySearch(TreeSearch):
    """For two seats with quick turns: the tree's best lines are tried against a whole reply."""

    def choose_among(self, world: Game, first_look: list[Outcome], budget: Budget) -> Action:
        tree = self.grow(world, Tree(world, first_look), budget)
        best, (count, worlds) = tree.best_action(), self._replies(world, budget)
        lines = tree.best_lines(count)
        if all(line.action == best for line in lines):
            return best
        chances = _answer(lines, tree.seat, worlds, budget.chance, budget.deadline)
        return _surest(lines, chances, best) if chances[-1] else best

    def walks(self, world: Game, budget: Budget) -> int:
        return budget.iterations - prod(self._replies(world, budget))

    def _replies(self, world: Game, budget: Budget) -> tuple[int, int]:
        """How many lines are answered, and in how many worlds. Each answer is an iteration."""
        spare = 0 if self.is_crowded(state_of(world)) else budget.iterations // 2
        lines = min(spare, MOST_LINES)
        return (lines, min(isqrt(spare // 10) or 1, MOST_WORLDS)) if lines > 1 else (0, 0)


class ReplySearch(TreeSearch):
    """Where default actions make a fair attack: a few lines race through the next seat's turn."""

    def choose_among(self, world: Game, first_look: list[Outcome], budget: Budget) -> Action:
        return race_with_replies(world, first_look, budget, [], self.is_crowded).decide(budget)

    def rank_among(
        self, world: Game, first_look: list[Outcome], budget: Budget, wanted: list[Action]
    ) -> dict[Action, float]:
        race = race_with_replies(world, first_look, budget, wanted, self.is_crowded)
        return race.rank(budget, wanted, stop_when_certain=True)


def _answer(
    lines: list[Outcome], seat: int, worlds: int, chance: Random, deadline: float
) -> list[list[float]]:
    chances: list[list[float]] = [[] for _ in lines]
    with until(deadline):
        for _ in range(worlds):
            seed = chance.getrandbits(64)
            for line, found in zip(lines, chances, strict=True):
                found.append(after_whole_reply(line.world.resample(seat, seed), seat))
    return chances


def _surest(lines: list[Outcome], chances: list[list[float]], usual: Action) -> Action:
    """The line that stands best both before and after the reply, in the worlds that all have."""
    worlds = len(chances[-1])
    values = [
        line.value + fmean(found[:worlds]) + TIE_BREAK * (line.action == usual)
        for line, found in zip(lines, chances, strict=True)
    ]
    return lines[values.index(max(values))].action
