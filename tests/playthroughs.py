"""Seeded games, recorded on one commit and compared on another, to show that play is the same.

    python -m tests.playthroughs record FOLDER [PATTERN…]
    python -m tests.playthroughs compare FOLDER [PATTERN…]

A pattern picks games by name, as in 'heroes-*' or '*-medium-0'. Each decision is recorded as its
action and a digest for each part of `observe`, so a difference is named by its step and part.
"""

import gzip
import json
import random
import sys
from fnmatch import fnmatch
from hashlib import blake2b
from pathlib import Path

import kitchentable as kt
from kitchentable.ai.lines import is_quiet
from tests.effects.awkward import awkward_game as awkward_heroes
from tests.games.test_conformance import BATTLES, every_option
from tests.games.tragic.awkward import awkward_game as awkward_tragic

SEEDS = {"random": 8, "easy": 1, "medium": 2, "hard:20": 1}
BATTLE_SEEDS = {"random": 2, "medium": 1}
AWKWARD_SEEDS = {"random": 40, "medium": 10}
MOST_STEPS = {"hard:20": 80}
MOST_BATTLE_STEPS = 250
LOOKS = {"battles": 12, "overworld": 5, "tragic": 2}  # Their views are large: one step in so many.
SAVES = 4
AFTER_A_SAVE = 6


def cases():
    """Each game's name, how to start it, who plays it and its seed."""

    def seeded(label, start, seeds):
        for bot, count in seeds.items():
            for seed in range(count):
                yield f"{label}-{bot}-{seed}", lambda seed=seed: start(seed), bot, seed

    def plain(game, options):
        return lambda seed: kt.new_game(game, seed=seed, **options)

    for case in every_option():
        yield from seeded(case.id, plain(*case.values), SEEDS)
    for number, options in enumerate(BATTLES):
        searched = {"hard:20": 1} if number in (0, 2, 7) else {"easy": int(number % 3 == 0)}
        label = f"battles-{options['rules']}{number}"
        yield from seeded(label, plain("battles", options), BATTLE_SEEDS | searched)
    yield from seeded("heroes-awkward", awkward_heroes, AWKWARD_SEEDS)
    yield from seeded("tragic-awkward", awkward_tragic, AWKWARD_SEEDS)


def digest(data):
    return blake2b(json.dumps(data, sort_keys=True).encode(), digest_size=6).hexdigest()


def refusal(game, action):
    try:
        game.clone().apply(action)
    except kt.IllegalAction as error:
        return str(error)
    return None


def observe(game, action, closely):
    """Play the action. Gives what could be seen before it, and what it did."""
    seen = {"menu": game.actions()}
    if closely:
        seats = range(game.players)
        misses = [action[:-1], (*action, 1), (*action[:-1], 0), (*action[:-1], 3), ("use", 2, 0)]
        seen["views"] = [game.view(seat) for seat in (*seats, None)]
        seen["words"] = game.describe(action)
        seen["refusals"] = [refusal(game, miss) for miss in misses]
        seen["resampled"] = game.resample(game.to_move, 1).view((game.to_move + 1) % game.players)
        seen["value"] = [round(game.evaluate(seat), 9) for seat in seats]
        seen["default"] = game.default_action()
        seen["settled"] = is_quiet(game)
    events = []
    game.apply(action, events)
    return seen | {"events": events, "result": game.result}


def digests(name, game, step, action):
    closely = step % LOOKS.get(name.split("-")[0], 1) == 0
    return {part: digest(data) for part, data in observe(game, action, closely).items()}


def record(name, start, bot, seed):
    game, player, steps, saves = start(), kt.bot(bot, seed=seed), [], {}
    slow = name.startswith("battles") and bot != "random"
    most = MOST_STEPS.get(bot, MOST_BATTLE_STEPS if slow else sys.maxsize)
    while not game.over and len(steps) < most:
        if not game.settled and len(saves) < 60:
            saves[len(steps)] = game.clone()
        action = player.choose(game)
        steps.append([action, digests(name, game, len(steps), action)])
    kept = random.Random(seed).sample(sorted(saves), min(len(saves), SAVES))
    return {"steps": steps, "saves": [[step, kt.dumps(saves[step])] for step in kept]}


def differences(name, start, bot, seed, recorded):
    """The first step at which each part differs."""
    found = {}

    def follow(game, first, last, player, where=""):
        for step in range(first, min(last, len(recorded["steps"]))):
            action, expected = recorded["steps"][step]
            if player and list(player.choose(game)) != action:
                found.setdefault("choice", step)
            try:
                parts = digests(name, game, step, tuple(action))
            except kt.IllegalAction:
                found[f"legality{where}"] = step
                return
            for part, value in parts.items():
                if value != expected[part] and not (where and part in found):
                    found.setdefault(part + where, step)

    follow(start(), 0, sys.maxsize, kt.bot(bot, seed=seed))
    for step, save in recorded["saves"]:
        follow(kt.loads(save), step, step + AFTER_A_SAVE, None, " after a save")
    return found


def main(command="", folder="", *patterns):
    if command not in ("record", "compare") or not folder:
        sys.exit(__doc__)
    Path(folder).mkdir(parents=True, exist_ok=True)
    games = steps = changed = 0
    for name, *case in cases():
        if patterns and not any(fnmatch(name, pattern) for pattern in patterns):
            continue
        file = Path(folder) / f"{name.replace(':', '')}.json.gz"
        if command == "record":
            file.write_bytes(gzip.compress(json.dumps(record(name, *case)).encode()))
        recorded = json.loads(gzip.decompress(file.read_bytes()))
        games, steps = games + 1, steps + len(recorded["steps"])
        if command == "compare" and (found := differences(name, *case, recorded)):
            changed += 1
            print(name, "differs:", found, flush=True)
    print(f"{games} games, {steps} decisions, {changed} games differ")
    sys.exit(changed > 0 or not games)


if __name__ == "__main__":
    main(*sys.argv[1:])
