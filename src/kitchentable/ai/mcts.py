"""Information-set Monte Carlo tree search, for a game that picks no search of its own.

Each walk goes through one sampled world, in which every seat chooses for itself by UCB1.
"""

from __future__ import annotations

from math import log, sqrt

from kitchentable.ai.deadlines import mind_the_time, until
from kitchentable.ai.evaluator import Evaluator, random_playout
from kitchentable.ai.game_ai import ai_of
from kitchentable.ai.lines import candidates, play, play_out, win_chance
from kitchentable.ai.search import Budget, Search
from kitchentable.core.game import Game, state_of
from kitchentable.core.state import score
from kitchentable.core.steps import Action

EXPLORATION = 0.7


class Node:
    def __init__(self) -> None:
        self.children: dict[tuple[int, Action], Node] = {}  # By who chose what.
        self.visits = 0
        self.offers = 0  # The walks in which it could have been chosen.
        self.total = 0.0  # For the seat that chose it.

    def promise(self) -> float:
        return self.total / self.visits + EXPLORATION * sqrt(log(self.offers) / self.visits)


class MonteCarloSearch(Search):
    iterations = 2000

    def choose(self, budget: Budget) -> Action:
        tried = self._grow(budget, [])
        if not tried:
            return budget.sample().default_action()
        return max(tried, key=lambda action: (tried[action].visits, tried[action].total))

    def rank(self, world: Game, budget: Budget, wanted: list[Action]) -> dict[Action, float]:
        return {action: n.total / n.visits for action, n in self._grow(budget, wanted).items()}

    def _grow(self, budget: Budget, wanted: list[Action]) -> dict[Action, Node]:
        root = Node()
        with until(budget.deadline):
            for _ in range(budget.iterations):
                mind_the_time()
                _walk(root, budget, wanted)
        return {action: node for (_, action), node in root.children.items() if node.visits}


def _walk(root: Node, budget: Budget, wanted: list[Action]) -> None:
    world, node, path = budget.sample(), root, list[tuple[int, Node]]()
    while not world.over and (node is root or node.visits):
        seat = world.to_move
        actions = dict.fromkeys([*candidates(world), *(wanted if node is root else ())])
        options = {action: node.children.setdefault((seat, action), Node()) for action in actions}
        for option in options.values():
            option.offers += 1
        untried = [action for action, option in options.items() if not option.visits]
        action = (
            budget.chance.choice(untried)
            if untried
            else max(options, key=lambda action: options[action].promise())
        )
        node = options[action]
        path.append((seat, node))
        play(world, action)
    values = _leaf_values(world, budget)
    for seat, node in path:
        node.visits += 1
        node.total += values[seat]


def _leaf_values(world: Game, budget: Budget) -> list[float]:
    seats = range(world.players)
    if type(ai_of(world).evaluator) is Evaluator:
        # The tree does the averaging, so one playout serves for the evaluator's many.
        result = random_playout(state_of(world), budget.chance)
        return [score(result, seat, world.players) for seat in seats]
    play_out(world)
    return [win_chance(world, seat) for seat in seats]
