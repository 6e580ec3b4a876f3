"""Playing lines through a sampled world, and asking the game's AI about it."""

from random import Random

from kitchentable.ai.deadlines import mind_the_time, until
from kitchentable.ai.game_ai import ai_of
from kitchentable.core.game import Game, play_unchecked, state_of
from kitchentable.core.steps import Action

MOST_DEFAULTS = 500


def candidates(world: Game) -> list[Action]:
    state = state_of(world)
    question = state.pending[-1]
    return ai_of(world).prior(question).candidates(state, question)


def shortlist(world: Game, most: int, chance: Random) -> list[Action]:
    """The default action first, then the other candidates, unless there are too many."""
    listed = candidates(world)
    if len(listed) == 1:
        return listed
    default = world.default_action()
    others = [action for action in listed if action != default]
    return [default, *(others if len(others) < most else chance.sample(others, most - 1))]


def scores(world: Game) -> dict[Action, float] | None:
    state = state_of(world)
    question = state.pending[-1]
    return ai_of(world).prior(question).scores(state, question)


def scores_until(world: Game, deadline: float) -> dict[Action, float] | None:
    """When time is short, a game leaves out the actions that take long to score."""
    with until(deadline):
        return scores(world)


def best_of(scored: dict[Action, float]) -> Action:
    return max(scored, key=scored.__getitem__)


def rollout_action(world: Game) -> Action:
    """The best action by the game's prior, with no look ahead."""
    scored = scores(world)
    return best_of(scored) if scored else world.default_action()


def is_quiet(world: Game) -> bool:
    state = state_of(world)
    return state.result is not None or ai_of(world).evaluator.is_quiet(state)


def can_pass(world: Game) -> bool:
    """Whether the default action would leave a quiet position as it is."""
    return is_quiet(world) and ai_of(world).prior(state_of(world).pending[-1]).default_is_pass


def is_pass(world: Game, action: Action) -> bool:
    return can_pass(world) and action == world.default_action()


def win_chance(world: Game, seat: int) -> float:
    state = state_of(world)
    if state.result or state.is_out(seat):
        return world.evaluate(seat)
    return ai_of(world).win_chance(state, seat)


def play(world: Game, action: Action) -> None:
    """Every line is played through here, so none can run on past the deadline."""
    mind_the_time()
    play_unchecked(world, action)


def play_out(world: Game, most: int = MOST_DEFAULTS) -> Game:
    """Play defaults until the position is quiet: an attack is worth nothing until it lands."""
    state, ai = state_of(world), ai_of(world)
    for _ in range(most):
        if state.result is not None or ai.evaluator.is_quiet(state):
            break
        play(world, ai.default(state))
    return world


def after(world: Game, action: Action) -> Game:
    copy = world.clone()
    play(copy, action)
    return copy
