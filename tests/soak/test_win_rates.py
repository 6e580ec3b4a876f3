"""The balance of the card games' decks, and the order of their bots."""

import pytest

from kitchentable.games import spec_of
from kitchentable.lab.intervals import interval
from kitchentable.lab.match import Match
from kitchentable.lab.simulation import simulate
from tests.soak.rates import FIRST_SEED, GAMES, WORKERS, contest, report, round_robin

pytestmark = pytest.mark.soak

each_game = pytest.mark.parametrize("game", ["heroes", "tragic", "berserk"])


@each_game
def test_each_standard_deck_is_even_with_the_rest(game):
    library = spec_of(game).library
    decks = [deck.name for deck in library.decks.values() if deck.format == library.formats[0]]

    results = round_robin(game, decks)

    rates = {deck: report(f"{deck} against the rest", *results[deck]) for deck in decks}
    assert {deck: rate for deck, rate in rates.items() if not 0.4 <= rate <= 0.6} == {}


def test_the_training_decks_of_heroes_are_even():
    decks = ("caravan", "outlaws")
    match = Match("heroes", ("medium", "medium"), FIRST_SEED + 10, {"format": "training"}, decks)
    wins = simulate(match, GAMES, WORKERS).wins
    report("caravan against outlaws", wins[0], GAMES)
    assert all(0.4 <= won / GAMES <= 0.6 for won in wins)


@each_game
def test_medium_beats_random(game):
    assert contest(game, ("medium", "random")) >= 0.9 * GAMES


@each_game
@pytest.mark.parametrize("bots", [("easy", "random"), ("medium", "easy")], ids="-".join)
def test_easy_lies_clearly_between_random_and_medium(game, bots):
    low, _ = interval(contest(game, bots), GAMES)
    assert low > 0.6


def test_the_bots_keep_their_order_at_a_table_of_four_in_tragic():
    games = 100
    medium = contest("tragic", ("medium", *["random"] * 3), games, players=4)
    easy = contest("tragic", ("easy", *["random"] * 3), games, players=4)
    against_easy = contest("tragic", ("medium", *["easy"] * 3), games, players=4)

    assert medium >= 0.9 * games
    assert interval(easy, games)[0] > 1 / 4
    assert interval(against_easy, games)[0] > 1 / 4


@pytest.mark.parametrize(
    ("game", "bot", "games", "least", "seed"),
    [
        ("berserk", "hard:200", 200, 0.6, 20),
        ("overworld", "hard:100", 100, 0.55, 20),
        ("tragic", "hard:100", 100, 0.55, 21),
    ],
)
def test_hard_beats_medium(game, bot, games, least, seed):
    assert contest(game, (bot, "medium"), games, FIRST_SEED + seed) / games >= least


def test_hard_is_not_behind_medium_in_battles():
    _, high = interval(contest("battles", ("hard:100", "medium"), 40), 40)
    assert high > 0.5


def test_hard_beats_medium_in_heroes_and_by_more_with_more_iterations():
    few, some, many = (
        contest("heroes", (f"hard:{n}", "medium"), 200, FIRST_SEED + 22) for n in (2, 10, 200)
    )

    assert many >= 0.6 * 200
    assert many > max(few, some)
