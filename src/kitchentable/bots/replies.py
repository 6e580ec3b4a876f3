"""Judging a line by what the next seat does about it, which shows what it leaves open."""

from collections import Counter
from math import inf, sqrt
from statistics import fmean

from kitchentable.bots.base import MOST_DEFAULTS, outlook, play
from kitchentable.bots.greedy import GreedyBot, Outcome
from kitchentable.bots.trials import Trials
from kitchentable.core.game import Game, state_of
from kitchentable.core.steps import Action

MARGIN = 0.008  # These lines have little luck in them, so a small lead is real.


class Onlooker(GreedyBot):
    """`medium`, in a world that is imagined already."""

    def _imagine(self, game: Game) -> Game:
        return game

    def pick(self, world: Game, deadline: float = inf) -> Action:
        return self._decide(world, [], deadline)


def trials_of(
    world: Game, first_look: list[Outcome], iterations: int, also: list[Action], deadline: float
) -> Trials:
    """Of `medium`'s choice, the default, and more of the best-looking as iterations allow.

    Each is followed as `medium` would, so the search can only improve on it.
    """
    default, *others = first_look
    others.sort(key=lambda outcome: -outcome.value)
    best = [outcome.action for outcome in others[: int(sqrt(iterations) / 2.5) + 1]]
    actions = [Onlooker(0).pick(world, deadline), default.action, *best, *also]
    return Trials(list(dict.fromkeys(actions)), _plainly_answered, MARGIN)


def _plainly_answered(world: Game, action: Action) -> tuple[float, bool]:
    """The mean of the chances before and after the reply, which plays no card from an unseen hand.

    Also whether a roll or a draw had a part in the line.
    """
    state, seat, onlooker = state_of(world), world.to_move, Onlooker(0)
    active, rolls, held = state.active, state.chance.counter, Counter(state.held(seat))
    replying, drew, chances = None, False, []
    for _ in range(MOST_DEFAULTS):
        play(world, action)
        if world.over:
            break
        if state.active == active and replying is None:
            drew = drew or not Counter(state.held(seat)) <= held
        elif world.settled:
            if state.active == seat or replying not in (None, state.active):
                break
            if replying is None:
                replying = state.active
                chances.append(outlook(world, seat))
        thinks = world.to_move == seat and state.active == active and not state.crowded
        action = onlooker.pick(world) if thinks else world.default_action()
    return fmean([*chances, outlook(world, seat)]), drew or state.chance.counter != rolls


def fully_answered(world: Game, seat: int) -> float:
    """The seat's chance once its rival has made all the moves of a turn. Both play as `medium`."""
    state, onlooker = state_of(world), Onlooker(0)
    for _ in range(MOST_DEFAULTS):
        if world.over:
            break
        action = world.default_action()
        if state.active != seat and (world.settled or world.to_move == seat):
            action, pat = onlooker.pick(world), action
            if world.settled and action == pat:
                break
        play(world, action)
    return outlook(world, seat)
