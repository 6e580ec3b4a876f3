"""The games that weights are fitted to."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kitchentable.bots import bot
from kitchentable.bots.base import after, candidates
from kitchentable.core.game import Game, state_of
from kitchentable.games import new_game

Numbers = NDArray[np.float64]

SLIPS = 0.04  # The share of moves that are made at random, to show what bad moves lead to.
MOST_DECISIONS = 1500
MIDDLES = 0.15  # The share of positions within a turn that are kept. Each turn's first always is.

FORKED = 0.3  # The share of decisions at which another move is tried too.
FORK_TURNS = 4
OPEN = (0.06, 0.94)  # Beyond these the game is as good as over, and no move teaches much.
MOST_FORKED_DECISIONS = 220


class Story(NamedTuple):
    """One seat's side of a game."""

    names: list[str]
    signs: Numbers
    own_turn: NDArray[np.bool_]
    opens_turn: NDArray[np.bool_]
    result: float


class Moment(NamedTuple):
    """A turn's beginning as one seat sees it, or with no signs, the end of the game."""

    signs: tuple[float, ...]
    own_turn: bool = False
    result: float = 0.0


Fork = tuple[list[Moment], list[Moment]]
"""What followed two different moves from one position, with the same cards to come."""


def stories(game_id: str, seed: int) -> list[Story]:
    game, chance = new_game(game_id, seed), Random(seed)
    bots = [bot("medium", chance.getrandbits(32)) for _ in range(game.players)]
    state, seats = state_of(game), range(game.players)
    seen: list[list[dict[str, float]]] = []
    actives: list[int] = []
    for _ in range(MOST_DECISIONS):
        if game.over:
            break
        if game.settled and (actives[-1:] != [state.active] or chance.random() < MIDDLES):
            seen.append([state.signs(seat) for seat in seats])
            actives.append(state.active)
        slips = game.settled and chance.random() < SLIPS
        game.apply(chance.choice(game.actions()) if slips else bots[game.to_move].choose(game))
    if not (game.over and seen):
        return []
    active = np.array(actives)
    opens = np.r_[True, active[1:] != active[:-1]]
    return [
        Story(
            list(seen[0][seat]),
            np.array([list(signs[seat].values()) for signs in seen], float),
            active == seat,
            opens,
            game.evaluate(seat),
        )
        for seat in seats
    ]


def forks(game_id: str, seed: int) -> list[Fork]:
    chance = Random(seed)
    game, player = new_game(game_id, chance.getrandbits(64)), bot("medium", seed)
    turns: list[Game] = []
    branches: list[tuple[int, int, Game]] = []
    for _ in range(MOST_FORKED_DECISIONS):
        seat, action = game.to_move, player.choose(game)
        others = [other for other in candidates(game) if other != action]
        if (
            turns
            and others
            and chance.random() < FORKED
            and OPEN[0] < game.evaluate(seat) < OPEN[1]
        ):
            # Each kind of move is as likely as another, however many targets it has.
            verb = chance.choice(sorted({str(other[0]) for other in others}))
            other = chance.choice([other for other in others if other[0] == verb])
            branches.append((len(turns), seat, after(game, other)))
        game.apply(action)
        active = state_of(turns[-1]).active if turns else -1
        if game.over or (game.settled and state_of(game).active != active):
            turns.append(game.clone())
        if game.over:
            break
    found = []
    for place, seat, branch in branches:
        usual = [_moment(turn, seat) for turn in turns[place : place + FORK_TURNS]]
        if len(usual) == FORK_TURNS or (usual and not usual[-1].signs):
            later = _turns_of(branch, state_of(turns[place - 1]).active, seat, seed)
            if (first := next(later)) != usual[0]:
                found.append((usual, [first, *islice(later, FORK_TURNS - 1)]))
    return found


def _turns_of(game: Game, active: int, seat: int, seed: int) -> Iterator[Moment]:
    player = bot("medium", seed)
    while not game.over:
        if game.settled and state_of(game).active != active:
            active = state_of(game).active
            yield _moment(game, seat)
        game.apply(player.choose(game))
    yield _moment(game, seat)


def _moment(game: Game, seat: int) -> Moment:
    if game.over:
        return Moment((), result=game.evaluate(seat))
    state = state_of(game)
    return Moment(tuple(state.signs(seat).values()), state.active == seat)
