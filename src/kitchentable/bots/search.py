"""`hard`: information-set tree search, with the game's evaluation at the leaves.

Each iteration walks one imagined world. The tree covers the seat's own run of decisions. Other
seats' answers are their defaults, and a line ends where the seat stands pat or can only wait.
A greedy first look at each action orders the branches, and finishes the turn at each new leaf.
"""

from __future__ import annotations

from math import log, sqrt
from time import monotonic

from kitchentable.bots.base import (
    MOST_DEFAULTS,
    Bot,
    after,
    candidates,
    heaviest,
    play_out,
    weights,
)
from kitchentable.bots.greedy import TIE, Outcome, outcomes
from kitchentable.core.game import Game, state_of
from kitchentable.core.steps import Action

EXPLORATION = 0.03
MOST_BRANCHES = 80
MOST_DEPTH = 40
MOST_TRIES = 5
WIDENING = 2.0
# The search ends early when this share of its iterations in a row has found no new line.
PATIENCE = 0.1
LEAST_PATIENCE = 20
DIGITS = 9  # Values that agree so far are a tie.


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
        world = self._imagine(game)
        if weighed := weights(world):
            return heaviest(weighed)
        tree = Tree(world, outcomes(world, self._shortlist(world, MOST_BRANCHES), deadline))
        iterations = self._iterations or state_of(game).search_iterations
        patience = max(iterations * PATIENCE, LEAST_PATIENCE)
        for _ in range(iterations):
            if monotonic() > deadline or tree.idle_walks > patience:
                break
            tree.walk(self._imagine(game))
        return tree.best_action()


class Tree:
    def __init__(self, world: Game, first_look: list[Outcome]) -> None:
        self.seat = world.to_move
        self.root = Node()
        self.idle_walks = 0  # Since the tree last grew.
        # What each action gains over the default when played at once, the best first.
        ranked = sorted(first_look, key=lambda outcome: -round(outcome.value, DIGITS))
        self.gains = {outcome.action: outcome.value - first_look[0].value for outcome in ranked}
        self.good = [action for action, gain in self.gains.items() if gain > TIE]

    def best_action(self) -> Action:
        """Of lines that end equally well, the one that begins best."""
        children = self.root.children
        if not children:
            return next(iter(self.gains))
        return max(children, key=lambda action: round(children[action].value, DIGITS))

    def walk(self, world: Game) -> None:
        path = [self.root]
        stood_pat = False
        while len(path) <= MOST_DEPTH:
            action = self._pick(path[-1], world)
            node = path[-1].children.setdefault(action, Node())
            path.append(node)
            if stood_pat := world.settled and action == world.default_action():
                break
            world.apply(action)
            if not node.visits or not _back_to(self.seat, world):
                play_out(world)
                break
        leaf = path[-1]
        self.idle_walks = self.idle_walks + 1 if leaf.visits else 0
        leaf.stops += 1
        leaf.total += world.evaluate(self.seat) if stood_pat else self._finish(world)
        for node in reversed(path):
            node.visits += 1
            node.update()

    def _pick(self, node: Node, world: Game) -> Action:
        children = node.children
        actions = list(self.gains) if node is self.root else candidates(world) or world.actions()
        tried = [action for action in actions if action in children]
        # Below the root a node widens slowly, so that the walks go on down the better lines.
        room = MOST_BRANCHES if node is self.root else WIDENING * sqrt(node.visits)
        if not tried or len(tried) < min(len(actions), room):
            untried = [action for action in actions if action not in children]
            return max(untried, key=lambda action: self.gains.get(action, TIE))
        doubt = EXPLORATION * sqrt(log(node.visits))
        return max(tried, key=lambda a: children[a].value + doubt / sqrt(children[a].visits))

    def _finish(self, world: Game) -> float:
        """Add the moves that looked good at first and still are, so that lines compare fairly."""
        value = world.evaluate(self.seat)
        tries = 0
        for action in self.good:
            if tries == MOST_TRIES or world.over or world.to_move != self.seat:
                break
            if action in world.actions():
                tries += 1
                trial = play_out(after(world, action))
                if (trial_value := trial.evaluate(self.seat)) > value:
                    world, value = trial, trial_value
        return value


def _back_to(seat: int, world: Game) -> bool:
    """Play others' defaults, and say whether the decision has come back to the seat."""
    for _ in range(MOST_DEFAULTS):
        if world.over or world.to_move == seat or world.settled:
            break
        world.apply(world.default_action())
    return not world.over and world.to_move == seat
