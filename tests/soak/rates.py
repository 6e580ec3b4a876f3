"""Measuring win rates, on seeds that nothing was tuned on.

Tuning uses seeds below 1000. After a failure, retune on those and move FIRST_SEED on.
"""

from itertools import combinations

from kitchentable.lab.intervals import win_rate
from kitchentable.lab.match import Match
from kitchentable.lab.simulation import simulate

FIRST_SEED = 1_000_000
WORKERS = 2
GAMES = 400


def report(label, wins, games):
    print(f"\n{label}, {games} games: {win_rate(wins, games)}", end="")
    return wins / games


def round_robin(game, decks, each=GAMES, first_seed=FIRST_SEED, **options):
    """Each deck's wins and games against the rest, between `medium` bots: `each` or a few more."""
    wins = dict.fromkeys(decks, 0)
    games = 2 * -(-each // (2 * (len(decks) - 1)))
    for seed, pair in enumerate(combinations(decks, 2), first_seed):
        tally = simulate(Match(game, ("medium", "medium"), seed, options, pair), games, WORKERS)
        for deck, won in zip(pair, tally.wins, strict=True):
            wins[deck] += won
        report(" against ".join(pair), tally.wins[0], games)
    return {deck: (won, games * (len(decks) - 1)) for deck, won in wins.items()}


def contest(game, bots, games=GAMES, seed=FIRST_SEED + 20, **options):
    """The wins of the first bot."""
    wins = simulate(Match(game, bots, seed, options), games, WORKERS).wins[0]
    report(f"{game} {options or ''}: {bots[0]} against {', '.join(bots[1:])}", wins, games)
    return wins
