"""Random play and cloning, for each game and for three other engines.

Ours and theirs take turns in short rounds, so that a busy machine slows both alike. A decision
counts only if it had two or more actions, and the time includes setting each game up.
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import cache
from itertools import count
from typing import NamedTuple

import kitchentable as kt
from benchmarks.peers import PEERS, Contender
from kitchentable.games import spec_of

ROUNDS = 11
ROUND_SECONDS = 0.4
CLONED_GAMES = range(1, 7)
VARIANTS: dict[str, dict[str, dict[str, object]]] = {
    "battles": {str(rules): {"rules": rules} for rules in spec_of("battles").choices["rules"]}
}


class Speed(NamedTuple):
    decisions: float
    games: float
    clone_us: float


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
    for clone in cloners * contender.clones:
        clone()
    clone_us = (time.process_time() - start) / (len(cloners) * contender.clones) * 1e6
    return Speed(decisions / seconds, games / seconds, clone_us)


def main() -> None:
    contenders = {name: peer() for name, peer in PEERS.items()}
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
        for peer in PEERS if name not in PEERS else ():
            pairs = list(zip(speeds, rounds[peer], strict=True))
            decisions = spread([a.decisions / b.decisions for a, b in pairs])
            clones = spread([a.clone_us / b.clone_us for a, b in pairs])
            print(f"{'':13}times {peer + ':':<12}decisions {decisions}, clone time {clones}")


def spread(ratios: list[float]) -> str:
    low, middle, high = statistics.quantiles(ratios, n=4)
    return f"{middle:.3g} ({low:.3g} to {high:.3g})"


if __name__ == "__main__":
    main()
