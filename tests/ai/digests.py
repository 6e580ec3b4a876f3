"""Digests of whole seeded games between bots, which every Python must agree on.

    python -m tests.ai.digests berserk medium 40 heroes hard:20 2

plays each game, with that bot in every seat, from so many seeds, and prints a line for each seed.
It imports nothing but the package, so it runs in a bare installation.
"""

import sys
from hashlib import sha256

import kitchentable as kt

OPTIONS = {
    "battles": {"rules": "empire", "budget": 300, "victory": "turns", "turns": 3}
}  # Those that make a long game short.


def digest(game_id, name, seed):
    """Of every action and of how the game ended."""
    game, actions = kt.new_game(game_id, seed=seed, **OPTIONS.get(game_id, {})), []
    bots = [kt.bot(name, seed=seed * game.players + seat) for seat in range(game.players)]
    while not game.over:
        actions.append(bots[game.to_move].choose(game))
        game.apply(actions[-1])
    return sha256(repr((actions, game.result)).encode()).hexdigest()[:16]


def main(words):
    if not words or len(words) % 3:
        sys.exit(__doc__)
    for game_id, name, count in zip(words[::3], words[1::3], words[2::3], strict=True):
        for seed in range(int(count)):
            print(game_id, name, seed, digest(game_id, name, seed), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
