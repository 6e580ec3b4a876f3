"""How fast `hard` searches, in positions from games between `medium` bots."""

import statistics
import time

import kitchentable as kt
from kitchentable.bots.base import candidates
from kitchentable.bots.search import SearchBot
from kitchentable.bots.trials import contenders
from kitchentable.core.game import state_of

POSITIONS = 24
SEEDS = (1, 2)


class Counting(SearchBot):
    """It counts the lines that it has followed."""

    lines = 0

    def _grow(self, game, tree, deadline):
        tree = super()._grow(game, tree, deadline)
        self.lines += tree.root.visits
        return tree

    def _race(self, game, trials, deadline):
        trials = super()._race(game, trials, deadline)
        self.lines += sum(map(len, trials.results.values()))
        return trials


def positions(game_id: str) -> list[kt.Game]:
    found = []
    for seed in SEEDS:
        game, player = kt.new_game(game_id, seed=seed), kt.bot("medium", seed=seed)
        while not game.over:
            if len(contenders(game) if state_of(game).dicey else candidates(game)) > 1:
                found.append(game.clone())
            game.apply(player.choose(game))
    return found[:: max(len(found) // POSITIONS, 1)]


def seconds_for(bot: kt.Bot, game: kt.Game) -> float:
    start = time.process_time()
    bot.choose(game)
    return time.process_time() - start


def main() -> None:
    print("Plain `hard`, in positions that it searches")
    for game_id in kt.game_ids():
        hard, medium, games = Counting(0), kt.bot("medium", seed=0), positions(game_id)
        times = [seconds_for(hard, game) for game in games]
        baseline = sum(seconds_for(medium, game) for game in games)
        # Battles follows a few long lines, which are not comparable with iterations.
        rate = f"{hard.lines / sum(times):,.0f} iterations/s; " * (game_id != "battles")
        print(
            f"  {game_id:<10}{rate}a decision takes "
            f"{statistics.median(times):.2f} s, at most {max(times):.2f} s, "
            f"and {sum(times) / baseline:.0f} times medium's"
        )


if __name__ == "__main__":
    main()
