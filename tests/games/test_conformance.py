import pytest

import kitchentable as kt
from kitchentable.games import spec_of
from tests.conformance import check_game, check_redeal
from tests.effort import SHARE
from tests.games.large import LARGE_GAMES

# Its battlefields do not suit every rule set, and its games are long and their views large.
BATTLES = [
    {"rules": "tradition", "players": 2, "battlefield": "usual"},
    {"rules": "tradition", "players": 2, "battlefield": "two_forts"},
    {"rules": "classic", "players": 2, "battlefield": "siege"},
    {"rules": "classic", "players": 3, "battlefield": "usual"},
    {"rules": "classic", "players": 4, "battlefield": "crossroads"},
    {"rules": "castle", "players": 2, "battlefield": "dragon_mountain"},
    {"rules": "empire", "victory": "rout", "fortifications": "bought", "budget": 700},
    {"rules": "empire", "victory": "turns", "turns": 4, "budget": 1000, "command": False},
    {"rules": "empire", "victory": "time", "minutes": 5, "fortifications": "siege", "budget": 600},
    {"rules": "empire", "victory": "hold_the_ford", "deployment": "loser_first"},
    {"rules": "empire", "victory": "fell_the_leader", "crawling": False, "terrain": False},
    {"rules": "empire", "victory": "fallen_star", "battlefield": "marches", "budget": 300},
    {"rules": "ultra", "victory": "capture_the_flag", "battlefield": "heath"},
    {"rules": "ultra", "deployment": "loser_first", "battlefield": "ford", "budget": 1000},
]
# Overworld's views carry all of its tables, and Berserk's draft is slow to deal afresh.
PROBE_RATES = {"overworld": 0.25, "berserk": 0.4}


def every_option():
    for game in kt.game_ids():
        if game == "battles":
            continue
        choices = spec_of(game).choices
        # Each value of each option, though not in every combination.
        for place in range(max(map(len, choices.values()), default=1)):
            values = [offered[place % len(offered)] for offered in choices.values()]
            options = dict(zip(choices, values, strict=True))
            yield pytest.param(game, options, id="-".join(map(str, (game, *values))))


@pytest.mark.parametrize(("game", "options"), list(every_option()))
def test_a_random_game_conforms(game, options):
    # A larger table has a longer game, and more views to compare at each decision.
    probe_rate = (2 / options.get("players", 2)) ** 3 * PROBE_RATES.get(game, 1) * SHARE
    if game not in LARGE_GAMES:
        probe_rate = 1  # It may be over in a few decisions.
    assert check_game(kt.new_game(game, seed=0, **options), 0, probe_rate) > (
        3 if game in LARGE_GAMES else 0
    )


@pytest.mark.parametrize(
    ("game", "options"),
    [*every_option(), *(pytest.param("battles", BATTLES[n], id=f"battles-{n}") for n in (0, 5))],
)
def test_what_a_seat_keeps_secret_is_dealt_afresh_for_the_others(game, options):
    keepers = check_redeal(spec_of(game), 0, options)

    if game in LARGE_GAMES:
        assert bool(keepers) == (options.get("rules") != "castle"), "only Castle hides nothing"


@pytest.mark.parametrize(
    "options",
    [BATTLES[n] for n in (0, 3, 5, 7, 11, 12)],
    ids=lambda options: "-".join(map(str, options.values())),
)
def test_a_random_battle_conforms(options):
    assert check_game(kt.new_game("battles", seed=0, **options), 0, probe_rate=0.02 * SHARE) > 10


@pytest.mark.soak
@pytest.mark.parametrize("options", BATTLES)
def test_many_random_battles_conform(options):
    for seed in range(100, 110):
        check_game(kt.new_game("battles", seed=seed, **options), seed, probe_rate=0.05)


@pytest.mark.soak
@pytest.mark.parametrize(("game", "options"), list(every_option()))
def test_many_random_games_conform(game, options):
    for seed in range(100, 100 + 800 // options.get("players", 2) ** 2):
        check_game(kt.new_game(game, seed=seed, **options), seed, probe_rate=0.1)
