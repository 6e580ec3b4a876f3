"""Advice for a player: the best few moves, each with its chance to win.

It is `hard`'s search, so it sees only what that player could.
"""

from math import inf
from statistics import fmean
from typing import NamedTuple

from kitchentable.ai.bots import SearchBot, search_of, tuned
from kitchentable.ai.lines import after, is_pass, play_out, win_chance
from kitchentable.ai.race import FEW, worth_comparing
from kitchentable.core.game import Game
from kitchentable.core.steps import Action

WORLDS = 3
HASTY_DEFAULTS = 12  # All that is played after an action, once the time is up.


class Advice(NamedTuple):
    action: Action
    chance: float


class Coach(SearchBot):
    def advise(self, game: Game, deadline: float = inf, also: Action | None = None) -> list[Advice]:
        """The best first. `also` is a legal action that must be among them."""
        world, wanted = self._sample(game), [also] if also else []
        chances = search_of(game).rank(world, self._budget(game, deadline), wanted)
        ranked = _best_first(chances)
        if len(ranked) < min(len(game.actions()), 2) or not chances.keys() >= set(wanted):
            few = list(dict.fromkeys(ranked + worth_comparing(world, deadline)))[:FEW]
            chances = {action: _hasty_chance(world, action) for action in few + wanted}
            ranked = _best_first(chances)
        return [Advice(a, chances[a]) for a in ranked if a in ranked[:FEW] or a in wanted]

    def chance(self, game: Game, seat: int) -> float:
        """As the seat could judge it."""
        if game.over:
            return game.evaluate(seat)
        worlds = [self._sample_for(game, seat) for _ in range(WORLDS)]
        return fmean(win_chance(play_out(tuned(world)), seat) for world in worlds)


def _best_first(chances: dict[Action, float]) -> list[Action]:
    return sorted(chances, key=lambda action: -round(chances[action], 9))


def _hasty_chance(world: Game, action: Action) -> float:
    end = world if is_pass(world, action) else play_out(after(world, action), HASTY_DEFAULTS)
    return win_chance(end, world.to_move)
