"""A tree of one seat's turn, for games in which a turn has little chance in it.

Each walk goes through one sampled world. The tree covers the seat's own run of decisions. Other
seats' answers are their defaults, and a line ends where the seat passes or can only wait.
A greedy first look at each action orders the branches, and finishes the turn at each new leaf.
"""

from __future__ import annotations

from collections.abc import Iterable
from math import log, sqrt

from kitchentable.ai.greedy import TIE, Outcome
from kitchentable.ai.lines import (
    MOST_DEFAULTS,
    after,
    candidates,
    is_pass,
    is_quiet,
    play,
    play_out,
    win_chance,
)
from kitchentable.core.game import Game
from kitchentable.core.steps import Action

EXPLORATION = 0.03
MOST_DEPTH = 40
MOST_TRIES = 5
WIDENING = 1.2
NEWS = 1e-3  # A line that is better by less is no discovery.
LUCKY = 0.01
HOPELESS = 0.06
SAME_ENDING = 4  # Lines whose values agree to so many digits have come to one position.
DIGITS = 9  # Values that agree so far are a tie.


class Node:
    __slots__ = ("children", "stops", "total", "value", "visits")

    def __init__(self) -> None:
        self.children: dict[Action, Node] = {}
        self.visits = 0
        self.stops = 0  # The visits that went no deeper.
        self.total = 0.0  # The sum of their evaluations.
        self.value = 0.0

    @property
    def own(self) -> float:
        return self.total / self.stops if self.stops else 0.0

    def update(self) -> None:
        """A seat chooses its own line, so a node is worth its best child, not their average.

        A child's lead counts in step with how often it was tried, since it may owe it to one
        lucky world, or be legal in few.
        """
        if not self.children:
            self.value = self.own
            return
        best = max(self.children.values(), key=lambda child: child.value)
        trust = best.visits / (best.visits + 1) if self.stops else 1.0
        self.value = self.own + trust * max(best.value - self.own, 0.0)


class Tree:
    def __init__(self, world: Game, first_look: list[Outcome], least_width: int = 2) -> None:
        self.seat = world.to_move
        self.root = Node()
        self.default = first_look[0].action
        self.least_width = least_width
        self.idle_walks = 0  # Since the tree last grew.
        self.vain_walks = 0  # Since it last found a better line.
        self._record = 0.0
        self._endings: dict[float, dict[Action, Game]] = {}  # By their value and first action.
        self.gains = _gains(first_look)
        self.good = [action for action, gain in self.gains.items() if gain > TIE]

    def chances(self) -> dict[Action, float]:
        """The best first. Of lines that end equally well, the one that begins best."""
        # A walk that the deadline cut short leaves a child that was never judged.
        children = {action: child for action, child in self.root.children.items() if child.visits}
        ranked = sorted(children, key=lambda action: -round(children[action].value, DIGITS))
        return {action: children[action].value for action in ranked}

    def best_action(self) -> Action:
        return next(iter(self.chances() or self.gains))

    def best_lines(self, most: int) -> list[Outcome]:
        """The best that end differently, but for those that only a lucky world allowed."""
        chances = self.chances()
        order, top, lines = list(chances), max(chances.values(), default=0), []
        for value in sorted(self._endings, reverse=True):
            action = min(self._endings[value], key=order.index)
            if top - HOPELESS < value <= chances[action] + LUCKY:
                world = self._endings[value][action]
                lines.append(Outcome(action, world, min(value, chances[action])))
        return lines[:most]

    def walk(self, world: Game) -> None:
        path, line = [self.root], []
        passed = False
        while len(path) <= MOST_DEPTH:
            action = self._pick(path[-1], world)
            node = path[-1].children.setdefault(action, Node())
            path.append(node)
            line.append(action)
            if passed := is_pass(world, action):
                break
            play(world, action)
            if not node.visits or not _back_to(self.seat, world):
                break
        if not passed:
            # Lines compare fairly once each has had the moves that looked good.
            world = _improved(play_out(world), self.seat, self.good, MOST_TRIES)
        leaf = path[-1]
        self.idle_walks = self.idle_walks + 1 if leaf.visits else 0
        leaf.stops += 1
        value = win_chance(world, self.seat)
        leaf.total += value
        self._endings.setdefault(round(value, SAME_ENDING), {}).setdefault(line[0], world)
        self.vain_walks = 0 if leaf.own > self._record + NEWS else self.vain_walks + 1
        self._record = max(self._record, leaf.own)
        for node in reversed(path):
            node.visits += 1
            node.update()

    def _pick(self, node: Node, world: Game) -> Action:
        children = node.children
        if node is self.root and len(children) == 1 and self.default not in children:
            return self.default  # However poor it looks, every other line must beat it.
        actions = list(self.gains) if node is self.root else candidates(world) or world.actions()
        tried = [action for action in actions if action in children]
        # A node widens slowly, so that the walks go on down the better lines.
        room = WIDENING * sqrt(node.visits) + self.least_width * (node is self.root)
        if not tried or len(tried) < min(len(actions), room):
            untried = [action for action in actions if action not in children]
            return max(untried, key=lambda action: self.gains.get(action, TIE))
        doubt = EXPLORATION * sqrt(log(node.visits))
        return max(tried, key=lambda a: children[a].value + doubt / sqrt(children[a].visits))


def _gains(first_look: list[Outcome]) -> dict[Action, float]:
    """What each action gains over the default when played at once, the best first."""
    ranked = sorted(first_look, key=lambda outcome: -round(outcome.value, DIGITS))
    return {outcome.action: outcome.value - first_look[0].value for outcome in ranked}


def _improved(world: Game, seat: int, actions: Iterable[Action], most_tries: int) -> Game:
    """After those of the actions that are still legal, and still do good."""
    value = None
    for action in actions:
        if not most_tries or world.over or world.to_move != seat:
            break
        if action in world.actions():
            most_tries -= 1
            value = world.evaluate(seat) if value is None else value
            trial = play_out(after(world, action))
            if (trial_value := trial.evaluate(seat)) > value:
                world, value = trial, trial_value
    return world


def _back_to(seat: int, world: Game) -> bool:
    """Play others' defaults, and say whether the decision has come back to the seat."""
    for _ in range(MOST_DEFAULTS):
        if world.over or world.to_move == seat or is_quiet(world):
            break
        play(world, world.default_action())
    return not world.over and world.to_move == seat
