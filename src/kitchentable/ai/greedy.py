"""Taking the move whose result looks best. This is `medium`, and every search's first look."""

from math import inf
from random import Random
from typing import NamedTuple

from kitchentable.ai.deadlines import until
from kitchentable.ai.lines import (
    after,
    best_of,
    can_pass,
    candidates,
    is_quiet,
    play_out,
    scores_until,
    shortlist,
)
from kitchentable.core.game import Game
from kitchentable.core.steps import Action

MOST_ACTIONS = 80
MOST_FOLLOW_UPS = 8
MOST_PREPARATIONS = 8
TIE = 1e-9


class Outcome(NamedTuple):
    action: Action
    world: Game
    value: float


def greedy_action(world: Game, chance: Random, deadline: float = inf) -> Action:
    if scored := scores_until(world, deadline):
        return best_of(scored)
    actions = shortlist(world, MOST_ACTIONS, chance)
    if len(actions) == 1:
        return actions[0]
    default, *others = outcomes(world, actions, deadline)
    best = default
    for other in others:
        if other.value > best.value + TIE:
            best = other
    if can_pass(world) and best is not default and is_aimed(best.action):
        return _preparation(world.to_move, best, others, deadline) or best.action
    return best.action


def is_aimed(action: Action) -> bool:
    """Whether a move names both something to act with and something to act on."""
    return len(action) > 2


def outcomes(world: Game, actions: list[Action], deadline: float) -> list[Outcome]:
    """Where each action leads, as far as there is time. The first must be the default."""
    default, *others = actions
    found = []
    with until(deadline):
        found.append(_unplayed(world, default) if can_pass(world) else _outcome(world, default))
        for action in others:
            found.append(_outcome(world, action))
    return found or [_unplayed(world, default)]


def _unplayed(world: Game, default: Action) -> Outcome:
    return Outcome(default, world, world.evaluate(world.to_move))


def _outcome(world: Game, action: Action) -> Outcome:
    seat, result = world.to_move, after(world, action)
    ends = [result]
    if not is_quiet(result):
        # A move that asks its player something more is as good as its best answer.
        if result.to_move == seat and 0 < len(answers := candidates(result)) <= MOST_FOLLOW_UPS:
            ends = [after(result, answer) for answer in answers]
        ends = [play_out(end) for end in ends]
    found = [Outcome(action, end, end.evaluate(seat)) for end in ends]
    return max(found, key=lambda outcome: outcome.value)


def _preparation(seat: int, best: Outcome, others: list[Outcome], deadline: float) -> Action | None:
    """A move of another kind that should come before the best one, as a boost before a blow."""
    candidates = [other for other in others if other.action[0] != best.action[0]]
    candidates.sort(key=lambda other: -other.value)
    choice, to_beat = None, best.value
    with until(deadline):
        for other in candidates[:MOST_PREPARATIONS]:
            value = _value_of_both(seat, other, best)
            if value > to_beat + TIE and value > _value_of_both(seat, best, other) + TIE:
                choice, to_beat = other.action, value
    return choice


def _value_of_both(seat: int, first: Outcome, second: Outcome) -> float:
    if first.world.to_move != seat or second.action not in first.world.actions():
        return -inf
    return _outcome(first.world, second.action).value
