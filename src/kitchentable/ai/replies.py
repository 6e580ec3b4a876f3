"""Judging a line by what the next seat does about it, which shows what it leaves open."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean

from kitchentable.ai.greedy import Outcome, greedy_action
from kitchentable.ai.lines import MOST_DEFAULTS, is_quiet, play, win_chance
from kitchentable.ai.race import Race
from kitchentable.ai.search import Budget
from kitchentable.core.game import Game, state_of
from kitchentable.core.state import State
from kitchentable.core.steps import Action

MARGIN = 0.008  # These lines have little luck in them, so a small lead is real.


def race_with_replies(
    world: Game,
    first_look: list[Outcome],
    budget: Budget,
    also: list[Action],
    is_crowded: Callable[[State], bool],
) -> Race:
    """Of `medium`'s choice, the default, and more of the best-looking as iterations allow.

    Each is followed as `medium` would, so the search can only improve on it.
    """
    default, *others = first_look
    others.sort(key=lambda outcome: -outcome.value)
    best = [outcome.action for outcome in others[: int(sqrt(budget.iterations) / 2.5) + 1]]
    actions = [greedy_action(world, Random(0), budget.deadline), default.action, *best, *also]
    return Race(list(dict.fromkeys(actions)), partial(_after_default_reply, is_crowded), MARGIN)


def _after_default_reply(
    is_crowded: Callable[[State], bool], world: Game, action: Action
) -> tuple[float, bool]:
    """The mean of the chances before and after the reply, which plays no card from an unseen hand.

    Also whether a roll or a draw had a part in the line.
    """
    state, seat, chance = state_of(world), world.to_move, Random(0)
    active, rolls, held = state.active, state.chance.counter, Counter(state.hand(seat))
    replying, drew, chances = None, False, []
    for _ in range(MOST_DEFAULTS):
        play(world, action)
        if world.over:
            break
        if state.active == active and replying is None:
            drew = drew or not Counter(state.hand(seat)) <= held
        elif is_quiet(world):
            if state.active == seat or replying not in (None, state.active):
                break
            if replying is None:
                replying = state.active
                chances.append(win_chance(world, seat))
        thinks = world.to_move == seat and state.active == active and not is_crowded(state)
        action = greedy_action(world, chance) if thinks else world.default_action()
    return fmean([*chances, win_chance(world, seat)]), drew or state.chance.counter != rolls


def after_whole_reply(world: Game, seat: int) -> float:
    """The seat's chance once its rival has made all the moves of a turn. Both play as `medium`."""
    state, chance = state_of(world), Random(0)
    for _ in range(MOST_DEFAULTS):
        if world.over:
            break
        action = world.default_action()
        if state.active != seat and (is_quiet(world) or world.to_move == seat):
            action, default = greedy_action(world, chance), action
            if is_quiet(world) and action == default:
                break
        play(world, action)
    return win_chance(world, seat)
