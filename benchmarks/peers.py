"""Other engines, played at random as ours are. Only `make bench` installs them."""

import copy
import random
from collections.abc import Callable
from typing import NamedTuple

import catanatron
import pyspiel
from catanatron.game import TURNS_LIMIT
from rlcard.games.gin_rummy import Game as GinRummy


class Contender(NamedTuple):
    play: Callable[[int], int]
    """Plays the game of a seed, and gives its number of decisions."""
    halfway: Callable[[int], Callable[[], object]]
    """Plays half of the game of a seed, and gives what clones it."""
    clones: int = 200
    """Of each game, in a round."""


def catan() -> Contender:
    def new_game(seed: int) -> catanatron.Game:
        return catanatron.Game([catanatron.RandomPlayer(c) for c in catanatron.Color], seed=seed)

    def live(game: catanatron.Game) -> bool:
        return game.winning_color() is None and game.state.num_turns < TURNS_LIMIT

    def play(seed: int) -> int:
        game, decisions = new_game(seed), 0
        while live(game):
            decisions += len(game.state.playable_actions) > 1
            game.play_tick()
        return decisions

    def halfway(seed: int) -> Callable[[], object]:
        game, past = new_game(seed), []
        while live(game):
            past.append(game.copy())
            game.play_tick()
        return past[len(past) // 2].copy

    return Contender(play, halfway)


def rlcard_gin_rummy() -> Contender:
    """Its game, without the environment's encoding. It has no clone, so `deepcopy` stands in."""

    def run(seed: int, steps: float) -> tuple[GinRummy, int, int]:
        game, choice = GinRummy(), random.Random(seed).choice
        game.np_random.seed(seed)
        game.init_game()
        decisions = taken = 0
        while not game.is_over() and taken < steps:
            actions = game.judge.get_legal_actions()
            decisions += len(actions) > 1
            taken += 1
            game.step(choice(actions))
        return game, decisions, taken

    def halfway(seed: int) -> Callable[[], object]:
        game = run(seed, run(seed, float("inf"))[2] // 2)[0]
        return lambda: copy.deepcopy(game)

    return Contender(lambda seed: run(seed, float("inf"))[1], halfway, clones=3)


def open_spiel_gin_rummy() -> Contender:
    """It is C++, driven from Python. Its deals and draws are chance nodes, and not decisions."""
    rules = pyspiel.load_game("gin_rummy")

    def run(seed: int, keep: bool) -> tuple[int, list[pyspiel.State]]:
        state, choice = rules.new_initial_state(), random.Random(seed).choice
        decisions, past = 0, []
        while not state.is_terminal():
            actions = state.legal_actions()
            if not state.is_chance_node():
                decisions += len(actions) > 1
                if keep:
                    past.append(state.clone())
            state.apply_action(choice(actions))
        return decisions, past

    def halfway(seed: int) -> Callable[[], object]:
        _, past = run(seed, True)
        return past[len(past) // 2].clone

    return Contender(lambda seed: run(seed, False)[0], halfway)


PEERS = {"catanatron": catan, "rlcard": rlcard_gin_rummy, "OpenSpiel": open_spiel_gin_rummy}
