"""`hard`: information-set tree search, with the game's evaluation at the leaves.

Each iteration walks one imagined world. The tree covers the seat's own run of decisions. Other
seats' answers are their defaults, and a line ends where the seat stands pat or can only wait.
"""

from __future__ import annotations

from math import log, sqrt
from time import monotonic

from kitchentable.bots.base import MOST_DEFAULTS, Bot, play_out
from kitchentable.core.game import Game, state_of
from kitchentable.core.steps import Action

EXPLORATION = 0.03
MOST_BRANCHES = 80
MOST_DEPTH = 40


class Node:
    __slots__ = ("children", "stops", "total", "value", "visits")

    def __init__(self) -> None:
        self.children: dict[Action, Node] = {}
        self.visits = 0
        self.stops = 0  # The visits that went no deeper.
        self.total = 0.0  # The sum of their evaluations.
        self.value = 0.0

    def update(self) -> None:
        """A seat chooses its own line, so a node is worth its best child, not their average.

        A child's lead counts in step with how often it was tried, since it may owe it to one
        lucky world, or be legal in few.
        """
        own = self.total / self.stops if self.stops else 0.0
        if not self.children:
            self.value = own
            return
        best = max(self.children.values(), key=lambda child: child.value)
        mean = sum(child.value * child.visits for child in self.children.values()) + self.total
        mean /= self.visits
        trust = best.visits / (best.visits + 1)
        self.value = max(own, trust * best.value + (1 - trust) * mean)


class SearchBot(Bot):
    def __init__(self, seed: int | None = None, iterations: int | None = None) -> None:
        super().__init__(seed)
        self._iterations = iterations

    def _decide(self, game: Game, actions: list[Action], deadline: float) -> Action:
        root = Node()
        for _ in range(self._iterations or state_of(game).search_iterations):
            self._walk(root, self._imagine(game), game.to_move)
            if monotonic() > deadline:
                break
        return max(root.children, key=lambda action: round(root.children[action].value, 9))

    def _walk(self, root: Node, world: Game, seat: int) -> None:
        path = [root]
        while len(path) <= MOST_DEPTH:
            action = self._pick(path[-1], world)
            node = path[-1].children.setdefault(action, Node())
            path.append(node)
            if world.settled and action == world.default_action():
                break
            world.apply(action)
            if not node.visits or not _back_to(seat, world):
                play_out(world)
                break
        path[-1].stops += 1
        path[-1].total += world.evaluate(seat)
        for node in reversed(path):
            node.visits += 1
            node.update()

    def _pick(self, node: Node, world: Game) -> Action:
        children = node.children
        if not children:
            return world.default_action()
        actions = world.actions()
        tried = [action for action in actions if action in children]
        if not tried or (len(tried) < len(actions) and len(tried) < MOST_BRANCHES):
            return self._chance.choice([action for action in actions if action not in children])
        doubt = EXPLORATION * sqrt(log(node.visits))
        return max(tried, key=lambda a: children[a].value + doubt / sqrt(children[a].visits))


def _back_to(seat: int, world: Game) -> bool:
    """Play others' defaults, and say whether the decision has come back to the seat."""
    for _ in range(MOST_DEFAULTS):
        if world.over or world.to_move == seat or world.settled:
            break
        world.apply(world.default_action())
    return not world.over and world.to_move == seat
