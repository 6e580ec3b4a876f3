"""Search without a tree, for a game of dice: a few actions race each other through many worlds.

In each world every action that is still in the race is played, and rolled out to the horizon.
A piece throws the same dice whichever action came first, so luck cancels out of the comparison.
"""

from collections import Counter
from collections.abc import Callable
from math import fsum, sqrt
from statistics import fmean
from zlib import crc32

from kitchentable.ai.deadlines import until
from kitchentable.ai.game_ai import ai_of
from kitchentable.ai.lines import (
    MOST_DEFAULTS,
    is_quiet,
    play,
    rollout_action,
    scores_until,
    win_chance,
)
from kitchentable.ai.search import Budget, Search
from kitchentable.core.game import Game, state_of
from kitchentable.core.steps import Action

FEW = 3  # The actions that the coach shows.
LEAST_COMPARED = 5
SIFTING_WORLDS = 3  # After these, the coach plays on with only the best few.
MOST_WORLDS = 40
LEAST_WORLDS = 2
DROPPED = 1.0  # An action leaves the race when it trails by so many standard errors.
CONVINCING = 1.0  # It displaces the usual one when it leads by so many,
MARGIN = 0.03  # and by this share of what is at stake.
ROLLS_AN_ACTION = 10_000

Follower = Callable[[Game, Action], tuple[float, bool]]
"""Plays a line from its first action. Gives the chance to win, and whether luck had a part."""


class Race:
    def __init__(self, actions: list[Action], follow: Follower, margin: float = MARGIN) -> None:
        """The first action is the usual one."""
        self._follow = follow
        self._least_share = margin
        self.usual = actions[0]
        self.results: dict[Action, list[float]] = {action: [] for action in actions}
        self.racing = list(actions)
        self._chancy: set[Action] = set()
        """Those that have met a roll, or another seat's choice, so that one world says little."""

    def run(self, world: Game) -> None:
        """A world counts for all that are racing or, if the deadline comes first, for none."""
        ends = [self._follow(world.clone(), action) for action in self.racing]
        for action, (chance, chancy) in zip(self.racing, ends, strict=True):
            self.results[action].append(chance)
            if chancy:
                self._chancy.add(action)

    def decide(self, budget: Budget) -> Action:
        left = budget.iterations
        with until(budget.deadline):
            while not self.decided and left >= len(self.racing):
                left -= len(self.racing)
                self.run(budget.sample())
                self.weed()
        return self.best_action()

    def rank(
        self, budget: Budget, wanted: list[Action], stop_when_certain: bool = False
    ) -> dict[Action, float]:
        left = budget.iterations
        with until(budget.deadline):
            for worlds in range(1, MOST_WORLDS + 1):
                self.run(budget.sample())
                left -= len(self.racing)
                if (left <= 0 and worlds > SIFTING_WORLDS) or (stop_when_certain and self.certain):
                    break
                if worlds == SIFTING_WORLDS:
                    chances = self.chances()
                    best = sorted(chances, key=lambda action: -chances[action])[:FEW]
                    self.racing = list(dict.fromkeys([self.usual, *best, *wanted]))
        chances = self.chances()
        return {action: chances[action] for action in self.racing if action in chances}

    def weed(self) -> None:
        """Drop what trails the leader, and what is no different from the usual action."""
        leader = max(self.racing, key=lambda action: fsum(self.results[action]))
        early = len(self.results[self.usual]) < LEAST_WORLDS

        def hopeful(action: Action) -> bool:
            if early and not self._chancy.isdisjoint((action, leader, self.usual)):
                return True
            gain, error = self._lead(action, self.usual)
            behind, its_error = self._lead(leader, action)
            return gain + DROPPED * error > self._margin() and behind <= DROPPED * its_error

        self.racing = [self.usual, *filter(hopeful, self.racing[1:])]

    @property
    def certain(self) -> bool:
        return bool(self.results[self.usual]) and self._chancy.isdisjoint(self.racing)

    @property
    def decided(self) -> bool:
        """Whether one action is left, or one whose lead no further world would overturn."""
        if self.certain:
            return True
        if len(self.racing) != 2 or len(self.results[self.usual]) <= LEAST_WORLDS:
            return len(self.racing) == 1
        gain, error = self._lead(self.racing[1], self.usual)
        return gain - 3 * error > self._margin()

    def best_action(self) -> Action:
        if not self.results[self.usual]:
            return self.usual
        best, to_beat = self.usual, self._margin()
        for action in self.racing[1:]:
            gain, error = self._lead(action, self.usual)
            if gain - CONVINCING * error > to_beat:
                best, to_beat = action, gain - CONVINCING * error
        return best

    def chances(self) -> dict[Action, float]:
        """Each action is compared with the usual one in the worlds that both were played in."""
        if not self.results[self.usual]:
            return {}
        usual = fmean(self.results[self.usual])
        return {
            action: min(max(usual + self._lead(action, self.usual)[0], 0.0), 1.0)
            for action in self.results
        }

    def _margin(self) -> float:
        chance = fmean(self.results[self.usual])
        return self._least_share * chance * (1 - chance)

    def _lead(self, one: Action, other: Action) -> tuple[float, float]:
        """The mean, and its standard error."""
        gaps = [a - b for a, b in zip(self.results[one], self.results[other], strict=False)]
        mean = fmean(gaps)
        spread = fsum((gap - mean) ** 2 for gap in gaps) / max(len(gaps) - 1, 1)
        return mean, sqrt(spread / len(gaps))


class RolloutSearch(Search):
    def choose(self, budget: Budget) -> Action:
        actions = contenders(budget.sample(), budget.deadline)[: budget.iterations]
        return Race(actions, rollout).decide(budget)

    def rank(self, world: Game, budget: Budget, wanted: list[Action]) -> dict[Action, float]:
        return rank_by_rollouts(world, budget, wanted)


def rank_by_rollouts(world: Game, budget: Budget, wanted: list[Action]) -> dict[Action, float]:
    actions = list(dict.fromkeys(worth_comparing(world, budget.deadline) + wanted))
    return Race(actions, rollout).rank(budget, wanted)


def contenders(world: Game, deadline: float) -> list[Action]:
    """The usual action, and then those that the prior would race against it."""
    with until(deadline):
        state, usual = state_of(world), rollout_action(world)
        others = ai_of(world).prior(state.question).contenders(state, state.question, usual)
        return list(dict.fromkeys([usual, *others]))


def worth_comparing(world: Game, deadline: float) -> list[Action]:
    """The usual action first. Where the prior names few others, some are taken from the menu."""
    named, scored = contenders(world, deadline), scores_until(world, deadline) or {}
    listed = world.actions()
    spread = listed[:: max(len(listed) // LEAST_COMPARED, 1)]
    more = dict.fromkeys([*named, *sorted(scored, key=lambda action: -scored[action]), *spread])
    return list(more)[: max(len(named), LEAST_COMPARED)]


def rollout(world: Game, action: Action) -> tuple[float, bool]:
    """The chance to win at the horizon, and whether a roll or another seat had a part in it."""
    state, seat, chancy = state_of(world), world.to_move, False
    search = ai_of(world).search
    horizon = search.horizon(state, seat) if search else 1
    turns, active, done = horizon, state.active, Counter[Action]()
    for _ in range(MOST_DEFAULTS):
        if is_quiet(world):
            move = (active, *action[:2])
            done[move] += 1
            state.chance.counter = crc32(repr((move, done[move])).encode()) * ROLLS_AN_ACTION
        rolls, asked = state.chance.counter, world.to_move
        play(world, action)
        chancy |= state.chance.counter != rolls or asked != seat
        turns -= state.active != active
        active = state.active
        if world.over or (turns <= 0 and is_quiet(world)):
            break
        action = rollout_action(world)
    return win_chance(world, seat), chancy
