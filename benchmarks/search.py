"""How fast `hard` searches, in positions from games between `medium` bots."""

import statistics
import time
from math import inf
from unittest.mock import Mock, patch

import kitchentable as kt
from kitchentable.ai.bots import search_of
from kitchentable.ai.lines import candidates
from kitchentable.ai.race import Race, RolloutSearch, contenders
from kitchentable.ai.tree import Tree

POSITIONS = 24
SEEDS = (1, 2)


def lines_followed(walk: Mock, run: Mock) -> int:
    races = {call.args[0] for call in run.call_args_list}
    return walk.call_count + sum(len(ends) for race in races for ends in race.results.values())


def positions(game_id: str) -> list[kt.Game]:
    found = []
    for seed in SEEDS:
        game, player = kt.new_game(game_id, seed=seed), kt.bot("medium", seed=seed)
        while not game.over:
            races = isinstance(search_of(game), RolloutSearch)
            if len(contenders(game, inf) if races else candidates(game)) > 1:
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
        hard, medium, games = kt.bot("hard", seed=0), kt.bot("medium", seed=0), positions(game_id)
        times = [seconds_for(hard, game) for game in games]
        # The same decisions again, since counting would slow them.
        with (
            patch.object(Tree, "walk", autospec=True, side_effect=Tree.walk) as walk,
            patch.object(Race, "run", autospec=True, side_effect=Race.run) as run,
        ):
            again = kt.bot("hard", seed=0)
            for game in games:
                again.choose(game)
        baseline = sum(seconds_for(medium, game) for game in games)
        # Battles follows a few long lines, which are not comparable with iterations.
        lines = lines_followed(walk, run)
        rate = f"{lines / sum(times):,.0f} iterations/s; " * (game_id != "battles")
        print(
            f"  {game_id:<10}{rate}a decision takes "
            f"{statistics.median(times):.2f} s, at most {max(times):.2f} s, "
            f"and {sum(times) / baseline:.0f} times medium's"
        )


if __name__ == "__main__":
    main()
