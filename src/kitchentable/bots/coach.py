"""Advice for a player: the best few moves, each with its chance to win.

It is `hard`'s search, so it sees only what that player could.
"""

from math import inf
from statistics import fmean
from time import monotonic
from typing import NamedTuple

from kitchentable.bots.base import candidates, outlook, play_out, weights
from kitchentable.bots.greedy import outcomes
from kitchentable.bots.relay import promising, relayed
from kitchentable.bots.replies import trials_of
from kitchentable.bots.search import SearchBot, tempered
from kitchentable.bots.tree import MOST_BRANCHES, Tree
from kitchentable.bots.trials import Trials, contenders
from kitchentable.core.game import Game, state_of
from kitchentable.core.steps import Action

FEW = 3
LEAST_COMPARED = 5
SIFTING_WORLDS = 3  # After these, only the best few are played on.
MOST_WORLDS = 40
GLANCES = 3


class Advice(NamedTuple):
    action: Action
    chance: float


class Coach(SearchBot):
    def advise(self, game: Game, deadline: float = inf, also: Action | None = None) -> list[Advice]:
        """The best first. `also` is a legal action that must be among them."""
        world, wanted = self._imagine(game), [also] if also else []
        if state_of(world).dicey or len(candidates(world)) < 2:
            trials = Trials(list(dict.fromkeys(_worth_comparing(world) + wanted)))
            chances = self._average(game, trials, wanted, deadline)
        else:
            chances = self._search(game, world, wanted, deadline)
        ranked = sorted(chances, key=lambda action: -round(chances[action], 9))
        return [Advice(a, chances[a]) for a in ranked if a in ranked[:FEW] or a in wanted]

    def chance(self, game: Game, seat: int) -> float:
        """As the seat could judge it."""
        if game.over:
            return game.evaluate(seat)
        worlds = [game.resample(seat, self._chance.getrandbits(64)) for _ in range(GLANCES)]
        return fmean(outlook(play_out(tempered(world)), seat) for world in worlds)

    def _search(
        self, game: Game, world: Game, wanted: list[Action], deadline: float
    ) -> dict[Action, float]:
        actions = list(dict.fromkeys([*self._shortlist(world, MOST_BRANCHES), *wanted]))
        first_look = outcomes(world, actions, inf)
        if state_of(world).question.serial:
            starts = promising(first_look, self._budget(game), FEW)
            return relayed(world, starts + [o for o in first_look if o.action in wanted], deadline)
        if state_of(world).replied:
            trials = trials_of(world, first_look, self._budget(game), wanted)
            return self._average(game, trials, wanted, deadline)
        tree = Tree(world, first_look, len(actions))
        # Each action is walked once, however short the time.
        for _ in actions:
            tree.walk(self._imagine(game))
        return self._grow(game, tree, deadline).chances()

    def _average(
        self, game: Game, trials: Trials, wanted: list[Action], deadline: float
    ) -> dict[Action, float]:
        left = self._budget(game)
        for worlds in range(1, MOST_WORLDS + 1):
            trials.run(self._imagine(game))
            left -= len(trials.racing)
            if monotonic() > deadline or (left <= 0 and worlds > SIFTING_WORLDS):
                break
            if trials.certain and state_of(game).replied:
                break
            if worlds == SIFTING_WORLDS:
                chances = trials.chances()
                best = sorted(chances, key=lambda action: -chances[action])[:FEW]
                trials.racing = list(dict.fromkeys([trials.usual, *best, *wanted]))
        chances = trials.chances()
        return {action: chances[action] for action in trials.racing}


def _worth_comparing(world: Game) -> list[Action]:
    """The usual action first. Where the game names few others, some are taken from its list."""
    named, weighed = contenders(world), weights(world) or {}
    listed = world.actions()
    spread = listed[:: max(len(listed) // LEAST_COMPARED, 1)]
    more = dict.fromkeys([*named, *sorted(weighed, key=lambda action: -weighed[action]), *spread])
    return list(more)[: max(len(named), LEAST_COMPARED)]
