"""Fantasy Battles: a shot against the same shot simulated plainly, and a whole game between bots.

The plain simulation takes fixed steps of 0.1 ms from the muzzle, with nothing asleep. It has the
same scene and the same scatter, stops at rest as ours does, and takes turns with ours shot by shot.
"""

import statistics
import time

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.games.battles.rules.shooting import aimed, volley_of
from kitchentable.games.battles.shots.physics import simulate

SHOTS = 50
GAMES = 5
GUNS = ("bulldog", "bedbug")
WALLS = [[600, 150, 630, 330], [600, 670, 630, 850], [1000, 250, 1030, 430], [1000, 600, 1030, 780]]


def scene() -> kt.Game:
    """Two guns, 20 figures and 4 walls. The guns' ids are 0 and 1, and the targets' 12 to 21."""
    guns = [{"sheet": gun, "at": [300, 470 + 60 * index]} for index, gun in enumerate(GUNS)]
    own = [{"sheet": "falcon.1", "at": [255, 320 + 40 * index]} for index in range(10)]
    foe = [{"sheet": "skeletons.1", "at": [860 + 45 * (i % 2), 390 + 25 * i]} for i in range(10)]
    position = {
        "phase": "shooting",
        "battlefield": {"solids": [{"rect": rect, "top": 60} for rect in WALLS]},
        "sides": [{"pieces": guns + own}, {"pieces": foe}],
    }
    return kt.new_game("battles", seed=1, position=position)


def compare(gun: int) -> None:
    state = state_of(scene())
    seconds = {False: [], True: []}
    hits, toppled = dict.fromkeys(seconds, 0), dict.fromkeys(seconds, 0)
    for number in range(SHOTS):
        target = 12 + number % 10
        volley = volley_of(state, aimed(state, ("fire", gun, target)))
        for plain, times in seconds.items():
            start = time.process_time()
            result = simulate(volley, plain=plain)
            times.append(time.process_time() - start)
            hits[plain] += target in result.hit(target)
            toppled[plain] += bool(result.toppled)
    ours, plain = (statistics.mean(times) for times in seconds.values())
    print(
        f"  {GUNS[gun]:<8}{ours * 1000:>5.1f} ms (at worst {max(seconds[False]) * 1000:.0f}), "
        f"{plain / ours:.0f} times faster than plain\n"
        f"{'':10}hits the target {hits[False] / SHOTS:.0%} (plain {hits[True] / SHOTS:.0%}), "
        f"topples someone {toppled[False] / SHOTS:.0%} (plain {toppled[True] / SHOTS:.0%})"
    )


def play(rules: str) -> None:
    start, slowest, decisions = time.process_time(), 0.0, 0
    for seed in range(GAMES):
        game, bot = kt.new_game("battles", seed=seed, rules=rules), kt.bot("medium", seed=seed)
        while not game.over:
            asked = time.process_time()
            action = bot.choose(game)
            slowest = max(slowest, time.process_time() - asked)
            decisions += len(game.actions()) > 1
            game.apply(action)
    print(
        f"  {rules:<10}{(time.process_time() - start) / GAMES:>4.1f} s and {decisions // GAMES} "
        f"decisions a game, the slowest {slowest * 1000:.0f} ms"
    )


def main() -> None:
    print(f"A shot among 20 figures and 4 walls, the mean of {SHOTS}")
    for gun in range(len(GUNS)):
        compare(gun)
    print(f"Fantasy Battles between medium bots, the mean of {GAMES} games")
    for rules in ("tradition", "classic", "castle"):
        play(rules)


if __name__ == "__main__":
    main()
