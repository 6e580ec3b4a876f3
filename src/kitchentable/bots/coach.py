"""Advice for a player: the best few moves, each with its chance to win.

It is `hard`'s search, so it sees only what that player could.
"""

from math import inf
from statistics import fmean
from typing import NamedTuple

from kitchentable.bots.base import after, candidates, outlook, play_out, weights_until
from kitchentable.bots.greedy import outcomes
from kitchentable.bots.relay import promising, relayed
from kitchentable.bots.replies import trials_of
from kitchentable.bots.search import SearchBot, tempered
from kitchentable.bots.tree import MOST_BRANCHES, Tree, stands_pat
from kitchentable.bots.trials import Trials, contenders
from kitchentable.core.deadlines import mind_the_time, until
from kitchentable.core.game import Game, state_of
from kitchentable.core.steps import Action

FEW = 3
LEAST_COMPARED = 5
SIFTING_WORLDS = 3  # After these, only the best few are played on.
MOST_WORLDS = 40
GLANCES = 3
HASTY_DEFAULTS = 12  # All that is played after an action, once the time is up.


class Advice(NamedTuple):
    action: Action
    chance: float


class Coach(SearchBot):
    def advise(self, game: Game, deadline: float = inf, also: Action | None = None) -> list[Advice]:
        """The best first. `also` is a legal action that must be among them."""
        world, wanted = self._imagine(game), [also] if also else []
        if state_of(world).dicey or len(candidates(world)) < 2:
            trials = Trials(list(dict.fromkeys(_worth_comparing(world, deadline) + wanted)))
            chances = self._average(game, trials, wanted, deadline)
        else:
            chances = self._search(game, world, wanted, deadline)
        ranked = _best_first(chances)
        if len(ranked) < min(len(game.actions()), 2) or not chances.keys() >= set(wanted):
            few = list(dict.fromkeys(ranked + _worth_comparing(world, deadline)))[:FEW]
            chances = {action: _hasty_chance(world, action) for action in few + wanted}
            ranked = _best_first(chances)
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
        """Of the actions that there was time for."""
        actions = list(dict.fromkeys([*self._shortlist(world, MOST_BRANCHES), *wanted]))
        first_look = outcomes(world, actions, deadline)
        if state_of(world).question.serial:
            starts = promising(first_look, self._budget(game), FEW)
            return relayed(world, starts + [o for o in first_look if o.action in wanted], deadline)
        if state_of(world).replied:
            trials = trials_of(world, first_look, self._budget(game), wanted, deadline)
            return self._average(game, trials, wanted, deadline)
        tree = Tree(world, first_look, len(actions))
        # Each action is walked once, however few the iterations.
        with until(deadline):
            for _ in actions:
                mind_the_time()
                tree.walk(self._imagine(game))
        return self._grow(game, tree, deadline).chances()

    def _average(
        self, game: Game, trials: Trials, wanted: list[Action], deadline: float
    ) -> dict[Action, float]:
        left = self._budget(game)
        with until(deadline):
            for worlds in range(1, MOST_WORLDS + 1):
                trials.run(self._imagine(game))
                left -= len(trials.racing)
                if left <= 0 and worlds > SIFTING_WORLDS:
                    break
                if trials.certain and state_of(game).replied:
                    break
                if worlds == SIFTING_WORLDS:
                    chances = trials.chances()
                    best = sorted(chances, key=lambda action: -chances[action])[:FEW]
                    trials.racing = list(dict.fromkeys([trials.usual, *best, *wanted]))
        chances = trials.chances()
        return {action: chances[action] for action in trials.racing if action in chances}


def _best_first(chances: dict[Action, float]) -> list[Action]:
    return sorted(chances, key=lambda action: -round(chances[action], 9))


def _hasty_chance(world: Game, action: Action) -> float:
    end = world if stands_pat(world, action) else play_out(after(world, action), HASTY_DEFAULTS)
    return outlook(end, world.to_move)


def _worth_comparing(world: Game, deadline: float) -> list[Action]:
    """The usual action first. Where the game names few others, some are taken from its list."""
    named, weighed = contenders(world, deadline), weights_until(world, deadline) or {}
    listed = world.actions()
    spread = listed[:: max(len(listed) // LEAST_COMPARED, 1)]
    more = dict.fromkeys([*named, *sorted(weighed, key=lambda action: -weighed[action]), *spread])
    return list(more)[: max(len(named), LEAST_COMPARED)]
