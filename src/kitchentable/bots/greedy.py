"""Bots that take the move whose result looks best."""

from math import inf
from typing import NamedTuple

from kitchentable.bots.base import Bot, after, candidates, heaviest, play_out, weights_until
from kitchentable.core.deadlines import until
from kitchentable.core.game import Game, state_of
from kitchentable.core.steps import Action

MOST_ACTIONS = 80
MOST_FOLLOW_UPS = 8
MOST_PREPARATIONS = 8
MOST_NOTICED = 3  # The aimed moves that `easy` looks at in one decision.
TIE = 1e-9


class Outcome(NamedTuple):
    action: Action
    world: Game
    value: float


class GreedyBot(Bot):
    """`medium`. Where nothing is in the air, the default action means standing pat."""

    def _decide(self, game: Game, actions: list[Action], deadline: float) -> Action:
        world = self._imagine(game)
        if weighed := weights_until(world, deadline):
            return heaviest(weighed)
        shortlist = self._shortlist(world, MOST_ACTIONS)
        if len(shortlist) == 1:
            return shortlist[0]
        default, *others = outcomes(world, shortlist, deadline)
        best = default
        for other in others:
            if other.value > best.value + TIE:
                best = other
        if world.settled and best is not default and is_aimed(best.action):
            return _preparation(world.to_move, best, others, deadline) or best.action
        return best.action


class EasyBot(Bot):
    """`easy`. Like a beginner, it overlooks chances, and takes any move that does some good.

    It never makes a move that looks worse than the default, so it is weak without being absurd.
    """

    def _decide(self, game: Game, actions: list[Action], deadline: float) -> Action:
        world = self._imagine(game)
        question = state_of(world).question
        oversight = question.oversight(state_of(world))
        if oversight and self._chance.random() < question.overlooked:
            return oversight
        if weighed := weights_until(world, deadline):
            plain = world.default_action()
            good = [action for action, gain in weighed.items() if gain > weighed[plain] + TIE]
            return self._chance.choice(good) if good else plain
        plain, *rest = self._shortlist(world, MOST_ACTIONS)
        if not rest:
            return plain
        aimed = [action for action in rest if is_aimed(action)]
        noticed = self._chance.sample(aimed, min(len(aimed), MOST_NOTICED))
        noticed += [action for action in rest if not is_aimed(action)]
        default, *others = outcomes(world, [plain, *noticed], deadline)
        good = [other.action for other in others if other.value > default.value + TIE]
        return self._chance.choice(good) if good else plain


def is_aimed(action: Action) -> bool:
    """Whether a move names both something to act with and something to act on."""
    return len(action) > 2


def outcomes(world: Game, actions: list[Action], deadline: float) -> list[Outcome]:
    """Where each action leads, as far as there is time. The first must be the default."""
    default, *others = actions
    found = []
    with until(deadline):
        found.append(_unplayed(world, default) if world.settled else _outcome(world, default))
        for action in others:
            found.append(_outcome(world, action))
    return found or [_unplayed(world, default)]


def _unplayed(world: Game, default: Action) -> Outcome:
    return Outcome(default, world, world.evaluate(world.to_move))


def _outcome(world: Game, action: Action) -> Outcome:
    seat, result = world.to_move, after(world, action)
    ends = [result]
    if not result.settled:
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
