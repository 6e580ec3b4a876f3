"""Random play and cloning, for each game and for catanatron.

Ours and the peer's take turns in short rounds, so that a busy machine slows both alike. A decision
counts only if it had two or more actions, and the time includes setting each game up.
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import cache
from itertools import count
from typing import NamedTuple

import catanatron
from catanatron.game import TURNS_LIMIT

import kitchentable as kt
from kitchentable.games import spec_of

ROUNDS = 15
ROUND_SECONDS = 0.5
CLONES = 200
CLONED_GAMES = range(1, 7)
VARIANTS: dict[str, dict[str, dict[str, object]]] = {
    "battles": {str(rules): {"rules": rules} for rules in spec_of("battles").choices["rules"]}
}


class Speed(NamedTuple):
    decisions: float
    games: float
    clone_us: float


class Contender(NamedTuple):
    play: Callable[[int], int]
    """Plays the game of a seed, and gives its number of decisions."""
    halfway: Callable[[int], Callable[[], object]]
    """Plays half of the game of a seed, and gives what clones it."""


def ours(game_id: str, options: dict[str, object]) -> Contender:
    def play(seed: int) -> int:
        choice = random.Random(seed).choice
        game, decisions = kt.new_game(game_id, seed=seed, **options), 0
        while not game.over:
            actions = game.actions()
            decisions += len(actions) > 1
            game.apply(choice(actions))
        return decisions

    def halfway(seed: int) -> Callable[[], object]:
        choice = random.Random(seed).choice
        game, past = kt.new_game(game_id, seed=seed, **options), []
        while not game.over:
            past.append(game.clone())
            game.apply(choice(game.actions()))
        return past[len(past) // 2].clone

    return Contender(play, halfway)


def peer() -> Contender:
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


@cache
def cloners_of(contender: Contender) -> list[Callable[[], object]]:
    return [contender.halfway(seed) for seed in CLONED_GAMES]


def one_round(contender: Contender, first_seed: int) -> Speed:
    decisions = games = 0
    start = time.process_time()
    for seed in count(first_seed):
        decisions += contender.play(seed)
        games += 1
        if (seconds := time.process_time() - start) > ROUND_SECONDS:
            break
    cloners = cloners_of(contender)
    start = time.process_time()
    for clone in cloners * CLONES:
        clone()
    clone_us = (time.process_time() - start) / (len(cloners) * CLONES) * 1e6
    return Speed(decisions / seconds, games / seconds, clone_us)


def main() -> None:
    contenders = {"catanatron": peer()}
    for game in kt.game_ids():
        for name, options in VARIANTS.get(game, {game: {}}).items():
            contenders[name] = ours(game, options)
    rounds: dict[str, list[Speed]] = {name: [] for name in contenders}
    for number in range(ROUNDS + 1):
        for name, contender in contenders.items():
            speed = one_round(contender, 1 + number * 10_000)
            if number:  # The first round warms both up.
                rounds[name].append(speed)
    print(f"Random play, the median of {ROUNDS} rounds (and the middle half of the ratios)")
    for name, speeds in rounds.items():
        median = Speed(*map(statistics.median, zip(*speeds, strict=True)))
        print(
            f"  {name:<11}{median.decisions:>8,.0f} decisions/s{median.games:>7,.1f} games/s"
            f"{median.clone_us:>7.1f} µs a clone"
        )
        if name != "catanatron":
            pairs = list(zip(speeds, rounds["catanatron"], strict=True))
            print(f"{'':13}decisions: {spread([a.decisions / b.decisions for a, b in pairs])}")
            print(f"{'':13}clone time: {spread([a.clone_us / b.clone_us for a, b in pairs])}")


def spread(ratios: list[float]) -> str:
    low, middle, high = statistics.quantiles(ratios, n=4)
    return f"{middle:.2f} times catanatron's ({low:.2f} to {high:.2f})"


if __name__ == "__main__":
    main()
