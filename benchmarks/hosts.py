"""How the time for a decision of Empire grows with the figures, and `medium`'s slowest answer."""

import tempfile
import time
from math import log
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import kitchentable as kt

# Five warriors and a gun, so many times a side.
COMPANIES = (1, 2, 5, 10)
ARMIES = (("Falcon", "Bulldog"), ("Skeleton", "Wasp"))
COMPANY_COST = 300
ROUNDS = 2
SEEDS = range(3)


class Timing(NamedTuple):
    menu: float
    """To list a decision's actions, and play one."""
    medium: float
    """The same with the bot's thinking."""
    slowest: float


def timed(games: list[kt.Game], rounds: int) -> Timing:
    """Over the decisions that have two or more actions, deployment included."""
    menus, answers = [], []
    for seed, game in enumerate(games):
        bot = kt.bot("medium", seed=seed)
        while not game.over and game.view(None)["round"] <= rounds:
            start = time.process_time()
            choices = len(game.actions())
            listed = time.process_time()
            action = bot.choose(game)
            chosen = time.process_time()
            game.apply(action)
            if choices > 1:
                menus.append(listed - start + time.process_time() - chosen)
                answers.append((chosen - start, chosen - listed))
    thinking = mean(thought for _, thought in answers)
    return Timing(mean(menus), mean(menus) + thinking, max(whole for whole, _ in answers))


def hosts(companies: int, folder: Path) -> list[kt.Game]:
    files = [folder / f"{squad}.txt" for squad, _ in ARMIES]
    for file, names in zip(files, ARMIES, strict=True):
        file.write_text("".join(f"{companies} {name}\n" for name in names), encoding="utf-8")
    terms = {"rules": "empire", "decks": files, "budget": COMPANY_COST * companies}
    return [kt.new_game("battles", seed, **terms) for seed in SEEDS]


def main() -> None:
    print(f"Empire between medium bots: the mean decision of {ROUNDS} rounds in {len(SEEDS)} games")
    with tempfile.TemporaryDirectory() as folder:
        timed(hosts(1, Path(folder))[:1], 1)  # The first shot loads the physics.
        timings = {12 * count: timed(hosts(count, Path(folder)), ROUNDS) for count in COMPANIES}
    for figures, (menu, medium, _) in timings.items():
        print(
            f"  {figures:>3} figures: {menu * 1000:.1f} ms, and {medium * 1000:.1f} ms with medium"
        )
    (few, small), *_, (many, large) = timings.items()
    powers = [log(large[part] / small[part]) / log(many / few) for part in range(2)]
    print(
        f"  It grows as the figures to the power {powers[0]:.2f}, and {powers[1]:.2f} with medium"
    )
    terms = {"rules": "empire", "budget": 1000, "fortifications": "bought"}
    slowest = timed([kt.new_game("battles", seed, **terms) for seed in SEEDS], 80).slowest
    print(f"  At 1000 points, with fortifications, medium's slowest answer takes {slowest:.2f} s")


if __name__ == "__main__":
    main()
