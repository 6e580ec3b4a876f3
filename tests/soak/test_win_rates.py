"""Balance and the order of the bots, on seeds that nothing was tuned on.

Tuning uses seeds below 1000. After a failure here, retune on those and move FIRST_SEED on.
"""

from itertools import combinations

import pytest

from kitchentable.lab.simulation import Match, interval, simulate, win_rate

pytestmark = pytest.mark.soak

FIRST_SEED = 1_000_000
WORKERS = 2
GAMES = 400
STARTERS = ("steppes", "mountains", "forest", "swamps", "darkness")
MEDIUMS = ("medium", "medium")


def report(label, wins, games):
    print(f"\n{label}, {games} games: {win_rate(wins, games)}", end="")
    return wins / games


@pytest.fixture(scope="module")
def starter_wins():
    """By deck, then by opponent."""
    wins = {deck: {} for deck in STARTERS}
    games = GAMES // (len(STARTERS) - 1)
    for seed, (one, other) in enumerate(combinations(STARTERS, 2), FIRST_SEED):
        tally = simulate(Match("heroes", MEDIUMS, seed, decks=(one, other)), games, WORKERS)
        wins[one][other], wins[other][one] = tally.wins
        report(f"{one} against {other}", tally.wins[0], games)
    return wins


@pytest.mark.parametrize("deck", STARTERS)
def test_a_starter_deck_is_even_with_the_rest(starter_wins, deck):
    assert 0.4 <= report(f"{deck} against the rest", sum(starter_wins[deck].values()), GAMES) <= 0.6


def test_the_training_decks_are_even():
    decks = ("caravan", "outlaws")
    match = Match("heroes", MEDIUMS, FIRST_SEED + 10, {"format": "training"}, decks)
    wins = simulate(match, GAMES, WORKERS).wins
    report("caravan against outlaws", wins[0], GAMES)
    assert all(0.4 <= won / GAMES <= 0.6 for won in wins)


def duel(stronger, weaker):
    wins = simulate(Match("heroes", (stronger, weaker), FIRST_SEED + 20), GAMES, WORKERS).wins[0]
    report(f"{stronger} against {weaker}", wins, GAMES)
    return wins


def test_medium_beats_random():
    assert duel("medium", "random") >= 0.9 * GAMES


@pytest.mark.parametrize(("stronger", "weaker"), [("easy", "random"), ("medium", "easy")])
def test_easy_lies_clearly_between_random_and_medium(stronger, weaker):
    low, _ = interval(duel(stronger, weaker), GAMES)
    assert low > 0.6


def test_hard_is_ahead_of_medium():
    assert duel("hard:200", "medium") > GAMES / 2
