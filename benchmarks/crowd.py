"""Tragic's largest menu and `medium`'s slowest answer, as a combat grows."""

import time
from itertools import cycle, islice

import kitchentable as kt

UNITS = ("Tribal Hunter", "Khan Bruiser", "Vault Guard", "Desert Ranger", "Radscorpion", "Centaur")
HAND = ["Jet", "Psycho", "Buffout", "Scorpion Venom", "Super Stimpak", "Hunting Rifle", "Voodoo"]
SIZES = (3, 10, 30)
SEEDS = range(3)


def combat(size: int, seed: int) -> tuple[int, float]:
    """One turn in which every unit attacks, with `medium` thinking at each decision."""
    sides = [
        {
            "units": list(islice(cycle(UNITS), seed + seat, seed + seat + size)),
            "sources": ["Scrap Generator"] * 8,
            "hand": HAND,
            "deck": HAND * 3,
        }
        for seat in (0, 1)
    ]
    game = kt.new_game("tragic", seed=seed, position={"sides": sides})
    bot, menu, slowest = kt.bot("medium", seed=seed), 0, 0.0
    while not game.over and game.view(None)["active"] == 0:
        actions = game.actions()
        start = time.process_time()
        choice = bot.choose(game)
        menu, slowest = max(menu, len(actions)), max(slowest, time.process_time() - start)
        game.apply(next((action for action in actions if action[0] == "attack"), choice))
    return menu, slowest


def main() -> None:
    print(f"A turn of Tragic with full hands and every unit attacking, the worst of {len(SEEDS)}")
    baseline = 0.0
    for size in SIZES:
        menu, slowest = map(max, zip(*(combat(size, seed) for seed in SEEDS), strict=True))
        baseline = baseline or slowest
        print(
            f"  {size:>2} units a side: a menu of {menu:>2}; medium answers in {slowest:.3f} s, "
            f"{slowest / baseline:.1f} times that with {SIZES[0]}"
        )


if __name__ == "__main__":
    main()
